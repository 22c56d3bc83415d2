//! Judges many hand-ins against the teacher's task, a few at a time.

use std::rc::Rc;

use super::{Mark, Received, Standing, Task, Work};
use crate::app::files::{FileError, Program};
use crate::lab::{Evaluation, Judge, Requirements, Run, RunId, RunReport, RunRequest};
use crate::practice::Round;

pub(crate) const MOST_HAND_INS: usize = 200;

/// The programs that run at once, so that a slow one holds up no other.
const AT_ONCE: usize = 3;

/// The laboratory's own run numbers stay below this.
const FIRST_RUN_NUMBER: u32 = 1 << 24;

pub(crate) struct Entry {
    pub file: String,
    pub standing: Standing,
    arrived: Received,
}

#[derive(Default)]
pub(crate) struct Marking {
    /// With none, a saved program is judged on its own exercise and puzzle.
    pub task: Option<Rc<Task>>,
    /// Whether the teacher has picked that. Until then it follows the hand-ins.
    pub is_chosen: bool,
    pub entries: Vec<Entry>,
    /// Each with the place of its entry.
    running: Vec<(usize, Evaluation, Run)>,
    last_run_number: u32,
}

impl Entry {
    /// A saved program has none but its file's.
    pub fn name(&self) -> &str {
        match &self.arrived {
            Received::HandIn(hand_in) => &hand_in.name,
            Received::BrokenHandIn(caption) => caption,
            _ => self.file.trim_end_matches(".json").trim_end_matches(".percorsi"),
        }
    }

    pub fn task_id(&self) -> Option<&str> {
        if let Received::HandIn(hand_in) = &self.arrived { Some(&hand_in.task) } else { None }
    }

    pub fn restarts(&self) -> Option<u32> {
        if let Received::HandIn(hand_in) = &self.arrived { hand_in.restarts } else { None }
    }

    fn repeats(&self, other: &Self) -> bool {
        match (&self.arrived, &other.arrived) {
            (Received::HandIn(one), Received::HandIn(other)) => one == other,
            (Received::Program(one), Received::Program(two)) => one == two && self.file == other.file,
            _ => false,
        }
    }
}

impl Marking {
    pub fn add(&mut self, file: String, arrived: Received) {
        self.entries.push(Entry { file, standing: Standing::Waiting, arrived });
        self.sort_out(self.entries.len() - 1);
    }

    /// Starts again, against a task.
    pub fn judge_by(&mut self, task: Option<Rc<Task>>) {
        if task.as_ref().map(|task| &task.id) != self.task.as_ref().map(|task| &task.id) {
            (self.task, self.running) = (task, Vec::new());
            (0..self.entries.len()).for_each(|at| self.sort_out(at));
        }
    }

    pub fn clear(&mut self) {
        (self.entries, self.running) = (Vec::new(), Vec::new());
    }

    /// Cancels those that wait, or else takes up those that were cancelled.
    pub fn toggle(&mut self) {
        let was_busy = self.left() > 0;
        self.running.clear();
        for entry in
            self.entries.iter_mut().filter(|entry| matches!(entry.standing, Standing::Waiting | Standing::Cancelled))
        {
            entry.standing = if was_busy { Standing::Cancelled } else { Standing::Waiting };
        }
    }

    pub fn left(&self) -> usize {
        self.entries.iter().filter(|entry| matches!(entry.standing, Standing::Waiting)).count()
    }

    /// Says of an entry all that can be said without running it.
    fn sort_out(&mut self, at: usize) {
        let (entry, task) = (&self.entries[at], self.task.as_deref());
        let is_twin = self.entries[..at].iter().any(|earlier| earlier.repeats(entry));
        self.entries[at].standing = match (&entry.arrived, is_twin, self.round(at)) {
            (Received::Unreadable(error), ..) => Standing::Unreadable(error.clone()),
            (_, true, _) => Standing::Repeated(entry.name().into()),
            (Received::HandIn(one), ..) if task.is_none_or(|task| task.id != one.task) => {
                Standing::Foreign(Some(one.title.clone()))
            }
            (.., Some(round)) => Standing::Marked(Mark::of_round(&round)),
            _ if self.program(at).is_some_and(|program| program.puzzle().is_ok()) => Standing::Waiting,
            (Received::Program(_), ..) if task.is_some() => Standing::Foreign(None),
            _ => Standing::Unreadable(FileError::Garbled),
        };
    }

    /// An entry's answers, to the teacher's questions.
    pub fn round(&self, at: usize) -> Option<Round> {
        let Received::HandIn(hand_in) = &self.entries.get(at)?.arrived else { return None };
        let Work::Answers(answers) = &hand_in.work else { return None };
        Some(self.task.as_ref()?.round()?.with_answers(answers))
    }

    /// An entry's text, with the teacher's exercise and puzzle.
    pub fn program(&self, at: usize) -> Option<Program> {
        let boxes = match (&self.entries.get(at)?.arrived, &self.task) {
            (Received::Program(program), None) => return Some(program.clone()),
            (Received::Program(program), Some(_)) => program.boxes.clone(),
            (Received::HandIn(hand_in), _) => match &hand_in.work {
                Work::Program(lines) => lines.clone().into(),
                Work::Answers(_) => return None,
            },
            (Received::Task(_) | Received::Unreadable(_) | Received::BrokenHandIn(_), _) => return None,
        };
        let task = self.task.as_ref()?;
        Some(Program { exercise: task.exercise()?, link: task.puzzle.to_string(), boxes, file: None })
    }

    pub fn requests(&self) -> impl Iterator<Item = &RunRequest> {
        self.running.iter().flat_map(|(_, evaluation, run)| run.background.iter().chain(evaluation.requests()))
    }

    /// Takes a worker's report, and tells whether it was its last.
    pub fn receive(&mut self, number: u64, solutions: &[f64], report: &RunReport) -> bool {
        let heard = |(_, evaluation, run): &mut (_, Evaluation, Run)| {
            run.receive_background(number, solutions, report) || evaluation.receive(number, solutions, report)
        };
        self.running.iter_mut().any(heard) && report.done
    }

    pub fn judges(&mut self) -> impl Iterator<Item = &mut Judge> {
        self.running.iter_mut().flat_map(|(_, evaluation, run)| [&mut run.judge].into_iter().chain(evaluation.judges()))
    }

    pub fn has_work(&self) -> bool {
        self.running.iter().any(|(_, evaluation, run)| run.judge.has_work() || evaluation.has_work())
    }

    /// Does a few milliseconds' work, and tells whether there is more.
    pub fn work(&mut self) -> bool {
        self.judges().for_each(|judge| judge.work(1));
        self.has_work()
    }

    /// Notes the verdicts that have come, and starts the programs that are next.
    pub fn start_due_runs(&mut self, time: u64) {
        self.running.retain_mut(|(at, evaluation, run)| {
            evaluation.start_due_runs(run);
            let mark = evaluation.assess(run).map(|assessment| Mark::of_program(&assessment, evaluation));
            mark.map(|mark| self.entries[*at].standing = Standing::Marked(mark)).is_none()
        });
        for at in 0..self.entries.len() {
            let is_next = matches!(self.entries[at].standing, Standing::Waiting)
                && self.running.iter().all(|(known, ..)| *known != at);
            if is_next && self.running.len() < AT_ONCE {
                self.start(at, time);
            }
        }
    }

    fn start(&mut self, at: usize, time: u64) -> Option<()> {
        let program = self.program(at)?;
        let is_untouched =
            self.task.as_ref().map_or_else(|| program.is_untouched(), |task| task.is_untouched(&program.boxes));
        let requirements = Requirements {
            exercise: program.exercise,
            puzzle: program.puzzle().ok()?,
            is_untouched,
            is_homework: self.task.is_some(),
        };
        self.last_run_number += Evaluation::MOST_RUNS;
        let (mut evaluation, mut run) = Evaluation::start(
            requirements,
            &program.boxes,
            RunId { number: FIRST_RUN_NUMBER + self.last_run_number, time },
        );
        evaluation.run_unattended(&mut run);
        self.running.push((at, evaluation, run));
        Some(())
    }
}
