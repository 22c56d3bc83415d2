//! Which counted table Conta shows, the cell picked in it, and the solution found by its number.

use super::jobs::{CountTable, JobKind, JobState, Jobs, Report};
use crate::count::Limit;
use crate::puzzle::{Index, Puzzle};

pub(super) struct Counting {
    /// [`JobKind::Finals`] or [`JobKind::Starts`].
    pub kind: JobKind,
    pub picked: Option<Index>,
    /// The puzzle that "E su 5×5" has just made into a plain square.
    pub dropped: Option<Puzzle>,
    /// How many cells of the solution are to be handed to the search, if not all.
    pub level: Option<usize>,
}

impl Counting {
    pub fn new() -> Self {
        Self { kind: JobKind::Finals, picked: None, dropped: None, level: None }
    }

    /// Starts a job, unless it is under way or done.
    pub fn start(&mut self, kind: JobKind, jobs: &mut Jobs, puzzle: &Puzzle) {
        // A device that refused memory may have more by now.
        let holds = jobs.limit(kind) != Some(Limit::Device);
        jobs.retain(|job| job.kind != kind || holds && matches!(job.state, JobState::Running | JobState::Done));
        if matches!(kind, JobKind::Finals | JobKind::Starts) && kind != self.kind {
            // Each count may take all the memory that is allowed, so only one runs.
            jobs.retain(|job| ![self.kind, JobKind::Solution].contains(&job.kind) || job.state == JobState::Done);
            self.kind = kind;
        }
        jobs.ask(kind, puzzle);
    }

    pub fn table<'a>(&self, jobs: &'a Jobs) -> Option<&'a CountTable> {
        jobs.reports(self.kind).find_map(|report| if let Report::Table(table) = report { Some(table) } else { None })
    }

    /// The solution that was asked for, and the level up to which it is shown.
    pub fn solution<'a>(&self, jobs: &'a Jobs) -> Option<(&'a [Index], usize)> {
        let Report::Solution(path) = jobs.reports(JobKind::Solution).next()? else { return None };
        Some((path, self.level.map_or(path.len(), |level| level.min(path.len()))))
    }
}
