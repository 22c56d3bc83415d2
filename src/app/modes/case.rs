//! What is before the laboratory's judge.

use crate::lab::{Exam, Printout, Replay, plain_positions};
use crate::puzzle::Puzzle;
use crate::search::{Solutions, Survey};

pub(crate) enum Case {
    /// Nothing yet, on this puzzle.
    Idle(Puzzle, Solutions),
    Program(Box<Run>),
    Printout(Box<Printout>),
}

pub(crate) struct Run {
    pub replay: Replay,
    pub exam: Exam,
    /// The plain search of the same puzzle, to compare with.
    pub(super) original: Option<Survey>,
}

impl Run {
    /// How many positions the page's own program visits, once that is known.
    pub fn original_positions(&self) -> Option<u64> {
        Some(plain_positions(self.replay.trial.puzzle(), self.original.as_ref()?.length()?))
    }
}
