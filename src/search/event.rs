//! What one cycle did.

use crate::puzzle::Cell;

/// The last thing that happened in a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    /// The piece is on its start cell and no cycle has run.
    Started,
    /// Move number `step` was tried, from one cell towards another.
    Tried { step: usize, from: Cell, to: Cell, outcome: Outcome },
    /// The piece freed `from` and went back to `to`: because it was dead, or else had no move left.
    Returned { from: Cell, to: Cell, pruned: bool },
    /// The piece went back from the level where it began.
    Finished,
}

/// What a move found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Outside,
    Hole,
    Taken,
    Placed,
    /// The last cell is filled, but the puzzle asks for another end.
    WrongEnd,
    Solved,
}
