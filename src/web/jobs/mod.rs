//! Work that is too long for the page's thread. The session lists the jobs that it wants, the page keeps a worker for
//! each, and their reports come back by the job's number, so that a late one can never pass for a newer job's.

mod report;
mod work;

pub use report::{Report, Tally};
pub use work::work;

use crate::puzzle::Puzzle;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Solutions by their last cell.
    Finals,
    /// Solutions from each start.
    Starts,
    /// The three strategies, side by side.
    Race,
    /// The total that the laboratory's judge needs.
    Truth,
    /// Advice on a position of the game.
    Coach,
}

impl Kind {
    const ALL: [Self; 5] = [Self::Finals, Self::Starts, Self::Race, Self::Truth, Self::Coach];

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| format!("{kind:?}").eq_ignore_ascii_case(name))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Running,
    Done,
    Cancelled,
    /// The browser could not run the worker to its end.
    Failed,
}

pub struct Job {
    pub number: u32,
    pub kind: Kind,
    pub puzzle: Puzzle,
    pub status: Status,
    pub progress: f64,
    pub reports: Vec<Report>,
}

/// At most one job of each kind.
#[derive(Default)]
pub struct Jobs {
    all: Vec<Job>,
    issued: u32,
}

impl Jobs {
    pub fn get(&self, kind: Kind) -> Option<&Job> {
        self.all.iter().find(|job| job.kind == kind)
    }

    pub fn running(&self) -> impl Iterator<Item = &Job> {
        self.all.iter().filter(|job| job.status == Status::Running)
    }

    /// Starts a job, unless there is one of that kind already.
    pub fn ask(&mut self, kind: Kind, puzzle: &Puzzle) {
        if self.get(kind).is_none() {
            self.issued += 1;
            let (number, puzzle) = (self.issued, puzzle.clone());
            self.all.push(Job { number, kind, puzzle, status: Status::Running, progress: 0.0, reports: Vec::new() });
        }
    }

    /// Makes the job of a kind the one for this puzzle, or none.
    pub fn keep_to(&mut self, kind: Kind, puzzle: Option<&Puzzle>) {
        self.retain(|job| job.kind != kind || Some(&job.puzzle) == puzzle);
        puzzle.into_iter().for_each(|puzzle| self.ask(kind, puzzle));
    }

    /// Forgets the jobs that fail a test, and so stops their workers.
    pub fn retain(&mut self, keep: impl Fn(&Job) -> bool) {
        self.all.retain(keep);
    }

    pub fn cancel(&mut self, kind: Kind) {
        for job in self.all.iter_mut().filter(|job| job.kind == kind && job.status == Status::Running) {
            job.status = Status::Cancelled;
        }
    }

    pub fn hear(&mut self, number: u32, report: Report) {
        let Some(job) = self.all.iter_mut().find(|job| job.number == number && job.status == Status::Running) else {
            return;
        };
        match report {
            Report::Progress(share) => job.progress = share,
            Report::Done => job.status = Status::Done,
            Report::Failed => job.status = Status::Failed,
            report => job.reports.push(report),
        }
    }
}
