//! The proofs that a position has no solution.

use super::set::CellSet;
use crate::puzzle::Index;

/// A proof that a position cannot be completed, with its evidence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    /// No move changes colour, and these cells have the other one.
    ColourKept(CellSet),
    /// Every move changes colour, but this many cells have the start's and this many do not.
    ColourCount { same: usize, other: usize },
    /// Every move changes colour, and the required end has the wrong one.
    EndColour(Index),
    /// Every move changes colour, and this cell, which could only come last, has the wrong one.
    LastColour(Index),
    /// The required end is filled while other cells are not.
    EndTaken(Index),
    /// No moves lead to these cells.
    Unreachable(CellSet),
    /// These cells are cut off from the other free ones: the piece can fill one side only.
    Split(CellSet),
    /// Each of these cells would have to be the last.
    ForcedEnds(CellSet),
}

impl Reason {
    /// The cells to point at.
    pub fn evidence(self) -> CellSet {
        match self {
            Self::ColourCount { .. } => CellSet::EMPTY,
            Self::EndColour(cell) | Self::LastColour(cell) | Self::EndTaken(cell) => CellSet::of([cell]),
            Self::ColourKept(cells) | Self::Unreachable(cells) | Self::Split(cells) | Self::ForcedEnds(cells) => cells,
        }
    }

    pub fn is_about_colours(self) -> bool {
        matches!(self, Self::ColourKept(_) | Self::ColourCount { .. } | Self::EndColour(_) | Self::LastColour(_))
    }
}
