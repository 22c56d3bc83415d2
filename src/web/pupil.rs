//! A pupil's run as the page drives it: in slices, and with steps that wait for the worker.

use super::deadline::Deadline;
use super::session::Halt;
use crate::lab::{Exercise, Run, Stage};
use crate::puzzle::Puzzle;

/// The judge's first go, in strides: enough to answer on small puzzles at the moment the run ends.
const FIRST_AUDIT: u64 = 20;

pub struct Pupil {
    pub run: Run,
    pub exercise: Exercise,
    /// The cycle that single steps have asked for.
    wanted: u64,
}

impl Pupil {
    pub fn new(puzzle: &Puzzle, exercise: Exercise) -> Self {
        Self { run: Run::new(&exercise.puzzle(puzzle)), exercise, wanted: 0 }
    }

    /// Plays up to `cycles` steps of what is queued.
    pub fn advance(&mut self, cycles: u64, deadline: Deadline, stop_on_solution: bool) -> Halt {
        let run = &mut self.run;
        let (goal, solutions) = (run.cycle.saturating_add(cycles), run.solutions.count());
        for round in 1_u32.. {
            let due = run.cycle < goal || run.stage == Stage::Starting || run.backlog() == 0;
            if !due || !run.play() {
                break;
            }
            if stop_on_solution && run.solutions.count() > solutions && !run.is_over() {
                return Halt::Solution;
            }
            if round % 64 == 0 && deadline.passed() && !run.is_over() {
                return Halt::OutOfTime;
            }
        }
        run.audit(FIRST_AUDIT);
        if run.is_over() { Halt::End } else { Halt::Reached }
    }

    /// Asks for one more step, to be played as soon as the program has made it.
    pub fn ask_step(&mut self) {
        self.wanted = self.wanted.max(self.run.cycle) + 1;
    }

    /// Plays what is owed without the clock: Inizializza, and the steps asked for.
    pub fn catch_up(&mut self, deadline: Deadline) {
        self.advance(self.wanted.saturating_sub(self.run.cycle), deadline, false);
    }
}
