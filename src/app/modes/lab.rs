//! A pupil's program. A trial is always of the text in the boxes: any change to that text ends it.

use std::rc::Rc;

use super::activity::{Activity, Halt};
use super::draft::Draft;
use super::sandbox::{ProgramOrder, SandboxReport, Setup};
use super::snapshot::{Snapshot, arrival};
use super::solution_list::SolutionList;
use crate::app::clock::Deadline;
use crate::app::programs::Store;
use crate::app::refusal::Refusal;
use crate::lab::{Change, Exercise, Stage, Trial};
use crate::puzzle::{Cell, Move, Order, Puzzle};
use crate::search::{Event, Outcome};
use crate::wording::Lang;

/// The judge's first go, in strides: enough to answer on the original at the moment that the program ends.
const FIRST_AUDIT: u64 = 20;

/// The batches of writes to keep queued: more than one slice plays flat out.
const BACKLOG: usize = 12;

pub(crate) struct LabMode {
    pub draft: Draft,
    pub trial: Trial,
    /// What the worker runs, for as long as it has more to report.
    setup: Option<Rc<Setup>>,
    trials: u32,
    /// The cycle that single steps have asked for.
    wanted: u64,
    list: SolutionList,
}

impl LabMode {
    pub fn new(puzzle: &Puzzle, store: Store) -> Self {
        let (draft, trial) = (Draft::new(puzzle, store), Trial::new(puzzle));
        Self { draft, trial, setup: None, trials: 0, wanted: 0, list: SolutionList::default() }
    }

    pub fn follow(&mut self, puzzle: &Puzzle) {
        self.draft.puzzle = puzzle.clone();
        self.reset();
    }

    /// A program that is left while it runs is given up. A verdict waits for the pupil to come back.
    pub fn leave(&mut self) {
        if self.trial.is_playing() {
            self.reset();
        }
    }

    pub fn choose(&mut self, exercise: Exercise, lang: Lang) {
        self.draft.choose(exercise);
        self.reset();
        self.load(lang);
    }

    /// Fills the boxes. A starting program that is on trial stays in the language that it had.
    pub fn load(&mut self, lang: Lang) {
        if self.trial.stage == Stage::Idle {
            self.reset();
            self.draft.load(self.draft.starting_boxes(lang));
        } else {
            let is_own = self.draft.written_for.is_some();
            self.edit(|draft| draft.load(if is_own { draft.starting_boxes(lang) } else { draft.boxes.clone() }));
        }
    }

    pub fn edit(&mut self, change: impl FnOnce(&mut Draft)) {
        let before = self.draft.boxes.clone();
        change(&mut self.draft);
        if self.draft.boxes != before {
            self.reset();
        }
    }

    pub fn order(&self) -> Option<ProgramOrder> {
        let setup = self.setup.clone().filter(|_| self.trial.is_playing())?;
        Some(ProgramOrder { trial: self.trials, hungry: self.trial.backlog() < BACKLOG, setup })
    }

    /// Queues what the worker of a trial has reported, and tells whether that changed what is on show.
    pub fn hear(&mut self, trial: u32, writes: Vec<i32>, report: SandboxReport, deadline: Deadline) -> bool {
        if self.order().is_none_or(|order| order.trial != trial) {
            return false;
        }
        if report.ended || report.fault.is_some() {
            self.setup = None;
        }
        let before = (self.trial.cycle, self.trial.stage.clone());
        if let Some(moves) = report.moves {
            self.trial.adopt(moves.into_iter().map(|(dx, dy)| Move::new(dx, dy)).collect());
        }
        self.trial.ended_in_setup = report.in_setup;
        self.trial.feed(writes);
        report.fault.into_iter().for_each(|fault| self.trial.fail(fault));
        self.catch_up(deadline);
        before != (self.trial.cycle, self.trial.stage.clone())
    }

    /// Plays what is owed without the timer: Inizializza, and the steps asked for.
    fn catch_up(&mut self, deadline: Deadline) {
        self.advance(self.wanted.saturating_sub(self.trial.cycle), deadline, false);
    }

    fn start(&mut self) {
        self.reset();
        self.trials += 1;
        self.trial.stage = Stage::Starting;
        self.setup = Some(Rc::new(Setup::new(self.draft.boxes.clone(), &self.trial.puzzle)));
    }

    /// The last change that the program made, as the event that the engine would have had.
    fn event(&self, path: &[Cell]) -> Event {
        let puzzle = &self.trial.puzzle;
        match (self.trial.change, path.last()) {
            _ if self.trial.is_over() => Event::Finished,
            (Change::Wrote(..), _) => arrival(puzzle, path, Outcome::Placed),
            (Change::Solution, _) => arrival(puzzle, path, Outcome::Solved),
            (Change::Freed(cell), Some(&to)) if to != puzzle.cell(cell) => {
                Event::Returned { from: puzzle.cell(cell), to, pruned: false }
            }
            (Change::NextMove { level, value }, Some(&from)) if level == path.len() => {
                self.failed_try(from, (value - 1) as usize).unwrap_or(Event::Started)
            }
            (Change::Nothing | Change::Freed(_) | Change::NextMove { .. }, _) => Event::Started,
        }
    }

    /// The event of a program that has only moved L on, if the move that it passed over is indeed blocked.
    fn failed_try(&self, from: Cell, step: usize) -> Option<Event> {
        let puzzle = &self.trial.puzzle;
        let to = puzzle.moves().get(step).filter(|_| puzzle.strategy().order() == Order::Listed)?.from(from);
        let outcome = match puzzle.index(to) {
            None => Outcome::Outside,
            Some(cell) if self.trial.matrix()[usize::from(cell)] != 0 => Outcome::Taken,
            Some(_) => return None,
        };
        Some(Event::Tried { step, from, to, outcome })
    }
}

impl Activity for LabMode {
    fn prepare(&mut self) {
        if !self.trial.is_playing() {
            self.start();
        }
    }

    fn advance(&mut self, cycles: u64, deadline: Deadline, stop_on_solution: bool) -> Halt {
        let trial = &mut self.trial;
        let (first, solutions) = (trial.cycle, trial.solutions.count());
        for round in 1_u32.. {
            let due = trial.cycle - first < cycles || trial.stage == Stage::Starting || trial.backlog() == 0;
            if !due || !trial.play() {
                break;
            }
            if stop_on_solution && trial.solutions.count() > solutions && !trial.is_over() {
                return Halt::Solution;
            }
            // Reading the clock costs more than playing a step.
            if round % 64 == 0 && deadline.passed() && !trial.is_over() {
                return Halt::OutOfTime;
            }
        }
        trial.audit(FIRST_AUDIT);
        match trial.is_playing() {
            true if trial.cycle - first < cycles => Halt::Waiting,
            true => Halt::Reached,
            false => Halt::End,
        }
    }

    /// The step is played as soon as the program has made it.
    fn step(&mut self, deadline: Deadline) {
        if self.trial.stage == Stage::Idle {
            self.start();
        }
        self.wanted = self.wanted.max(self.trial.cycle) + 1;
        self.catch_up(deadline);
    }

    fn back(&mut self) -> Result<(), Refusal> {
        self.allow_jumps()
    }

    fn reset(&mut self) {
        self.trial = Trial::new(&self.draft.exercise.puzzle(&self.draft.puzzle));
        (self.setup, self.wanted, self.list) = (None, 0, SolutionList::default());
    }

    fn allow_jumps(&self) -> Result<(), Refusal> {
        Err(Refusal::NoRewindInLab)
    }

    fn snapshot(&self) -> Snapshot<'_> {
        let (trial, levels) = (&self.trial, self.trial.levels());
        Snapshot {
            cycle: trial.cycle,
            done: trial.is_over(),
            matrix: trial.matrix().to_vec(),
            event: self.event(&levels.iter().map(|&(cell, _)| cell).collect::<Vec<_>>()),
            levels,
            ..Snapshot::blank(&trial.puzzle, &trial.solutions, &self.list)
        }
    }

    fn narrate(&self, lang: Lang) -> String {
        lang.narrate_trial(&self.trial)
    }

    fn list_mut(&mut self) -> &mut SolutionList {
        &mut self.list
    }
}
