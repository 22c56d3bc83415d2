//! What is before the laboratory's judge.

use crate::lab::{Debugger, Evaluation, Printout, plain_positions};
use crate::puzzle::Puzzle;
use crate::search::{Solutions, Survey};

pub(crate) enum Case {
    /// Nothing yet, on this puzzle.
    Idle(Puzzle, Solutions),
    Program(Box<DebugRun>),
    Printout(Box<Printout>),
}

pub(crate) struct DebugRun {
    pub debugger: Debugger,
    pub evaluation: Evaluation,
    /// The plain search of the same puzzle, to compare with.
    pub(super) original: Option<Survey>,
}

impl DebugRun {
    /// How many positions the page's own program visits, once that is known.
    pub fn original_positions(&self) -> Option<u64> {
        Some(plain_positions(self.debugger.run.puzzle(), self.original.as_ref()?.length()?))
    }
}
