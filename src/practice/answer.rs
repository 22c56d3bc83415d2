//! What a pupil says that a cycle does.

use serde::{Deserialize, Serialize};

use crate::puzzle::Cell;

/// What the pupil says that the piece does. These names are written in hand-ins, so they must never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Choice {
    Cell(u8, u8),
    Outside,
    Back,
}

impl Choice {
    pub(crate) fn cell(self) -> Option<Cell> {
        if let Self::Cell(x, y) = self { Some(Cell::new(x.into(), y.into())) } else { None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Answer {
    pub does: Choice,
    /// The value of L afterwards: at the level that tried the move, or at the level that the piece went back to.
    pub l: u8,
}
