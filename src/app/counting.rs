//! Which counted table Conta shows, and the cell picked in it.

use super::jobs::{CountTable, JobKind, JobState, Jobs, Report};
use crate::puzzle::{Index, Puzzle};

pub(super) struct Counting {
    /// [`JobKind::Finals`] or [`JobKind::Starts`].
    pub kind: JobKind,
    pub picked: Option<Index>,
    /// The puzzle that "E su 5×5" has just made into a plain square.
    pub dropped: Option<Puzzle>,
}

impl Counting {
    pub fn new() -> Self {
        Self { kind: JobKind::Finals, picked: None, dropped: None }
    }

    /// Starts a job, unless it is under way or done.
    pub fn start(&mut self, kind: JobKind, jobs: &mut Jobs, puzzle: &Puzzle) {
        jobs.retain(|job| job.kind != kind || matches!(job.state, JobState::Running | JobState::Done));
        if matches!(kind, JobKind::Finals | JobKind::Starts) && kind != self.kind {
            // Each count may take all the memory that is allowed, so only one runs.
            jobs.retain(|job| job.kind != self.kind || job.state == JobState::Done);
            self.kind = kind;
        }
        jobs.ask(kind, puzzle);
    }

    pub fn table<'a>(&self, jobs: &'a Jobs) -> Option<&'a CountTable> {
        jobs.reports(self.kind).find_map(|report| if let Report::Table(table) = report { Some(table) } else { None })
    }
}
