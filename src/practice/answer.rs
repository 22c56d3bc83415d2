//! What a pupil says that a cycle does.

use serde::{Deserialize, Serialize};

use crate::puzzle::Cell;

/// The names are those of hand-ins, and never change.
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
    /// That of the piece's level after a try, and of the level before it after going back.
    pub l: u8,
}
