//! The jobs that the session has asked for: at most one of each kind.

use super::messages::{JobKind, JobOrder, Report};
use crate::count::{Limit, MEMORY, MODEST_MEMORY};
use crate::puzzle::Puzzle;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum JobState {
    Running,
    Done,
    Cancelled,
    Failed,
}

pub(crate) struct Job {
    pub kind: JobKind,
    pub state: JobState,
    pub progress: f64,
    /// The number of the solution that it is to find.
    pub solution: Option<String>,
    number: u32,
    puzzle: Puzzle,
    reports: Vec<Report>,
}

#[derive(Default)]
pub(crate) struct Jobs {
    all: Vec<Job>,
    issued: u32,
    /// Whether someone has agreed to let counts take more than [`MODEST_MEMORY`].
    pub may_take_much: bool,
}

impl Jobs {
    pub fn get(&self, kind: JobKind) -> Option<&Job> {
        self.all.iter().find(|job| job.kind == kind)
    }

    pub fn state(&self, kind: JobKind) -> Option<JobState> {
        Some(self.get(kind)?.state)
    }

    pub fn reports(&self, kind: JobKind) -> impl Iterator<Item = &Report> {
        self.get(kind).into_iter().flat_map(|job| &job.reports)
    }

    /// The limit that left a job without an answer.
    pub fn limit(&self, kind: JobKind) -> Option<Limit> {
        self.reports(kind).find_map(|report| if let Report::Refused(limit) = report { Some(*limit) } else { None })
    }

    /// The jobs that should have a worker now.
    pub fn orders(&self) -> Vec<JobOrder> {
        let running = self.all.iter().filter(|job| job.state == JobState::Running);
        let memory = if self.may_take_much { MEMORY } else { MODEST_MEMORY };
        let order = |Job { number, kind, puzzle, solution, .. }: &Job| JobOrder {
            number: *number,
            kind: *kind,
            link: puzzle.to_string(),
            solution: solution.clone(),
            memory,
        };
        running.map(order).collect()
    }

    /// Starts a job, unless there is one of that kind already.
    pub fn ask(&mut self, kind: JobKind, puzzle: &Puzzle) {
        if self.get(kind).is_none() {
            self.start(kind, puzzle, None);
        }
    }

    /// Starts a job, in the place of any of its kind.
    pub fn start(&mut self, kind: JobKind, puzzle: &Puzzle, solution: Option<String>) {
        self.retain(|job| job.kind != kind);
        self.issued += 1;
        let (number, puzzle, state) = (self.issued, puzzle.clone(), JobState::Running);
        self.all.push(Job { number, kind, puzzle, solution, state, progress: 0.0, reports: Vec::new() });
    }

    /// Makes the job of a kind the one for this puzzle, or none.
    pub fn keep_to(&mut self, kind: JobKind, puzzle: Option<&Puzzle>) {
        self.retain(|job| job.kind != kind || Some(&job.puzzle) == puzzle);
        puzzle.into_iter().for_each(|puzzle| self.ask(kind, puzzle));
    }

    /// Forgets the jobs that fail a test, and so stops their workers.
    pub fn retain(&mut self, keep: impl Fn(&Job) -> bool) {
        self.all.retain(keep);
    }

    pub fn cancel(&mut self, kind: JobKind) {
        for job in self.all.iter_mut().filter(|job| job.kind == kind && job.state == JobState::Running) {
            job.state = JobState::Cancelled;
        }
    }

    pub fn receive(&mut self, number: u32, report: Report) {
        let Some(job) = self.all.iter_mut().find(|job| job.number == number && job.state == JobState::Running) else {
            return;
        };
        match report {
            Report::Progress(share) => job.progress = share,
            Report::Done => job.state = JobState::Done,
            Report::Failed => job.state = JobState::Failed,
            answer => job.reports.push(answer),
        }
    }
}
