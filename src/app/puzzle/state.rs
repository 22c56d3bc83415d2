//! The fields that describe the puzzle. Text that was refused stays in its field, to be mended.

use serde::Deserialize;

use crate::app::common::Refusals;
use crate::puzzle::{Cell, Marks, Move, Puzzle};

/// How far the grid of moves reaches from the piece: as far as the gioco del 100 does. Longer moves are typed.
pub(super) const REACH: i32 = 3;

/// The move that a cell of that grid stands for.
pub(super) fn move_at(cell: Cell) -> Move {
    Move::between(Cell::new(REACH + 1, REACH + 1), cell)
}

/// What a click on the matrix sets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Brush {
    #[default]
    Start,
    End,
    Hole,
}

#[derive(Clone, Copy, PartialEq, strum::VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum PuzzleField {
    Width,
    Height,
    Brush,
    Moves,
}

/// A field with no text of its own shows the puzzle's value.
#[derive(Default)]
pub(crate) struct PuzzleEditor {
    pub(super) width: Option<String>,
    pub(super) height: Option<String>,
    pub(super) moves: Option<String>,
    pub(super) brush: Brush,
    pub(super) typing: Option<Typing>,
    pub(super) cut_off: Option<CutOff>,
    pub(super) refusals: Refusals<PuzzleField>,
}

/// Text applies as it is typed, and 12 is 1 on its way. So each key starts from the puzzle that was there before the
/// first key, and text that is refused goes back to that puzzle.
pub(super) struct Typing {
    pub before: Puzzle,
    /// The puzzle that the last key made.
    pub result: Puzzle,
}

/// The marks that a smaller board has no room for. They come back when it grows again.
pub(super) struct CutOff {
    pub marks: Marks,
    /// The puzzle that the last edit made. On any other, the marks are forgotten.
    pub from: Puzzle,
}

impl PuzzleEditor {
    pub(super) fn width_text(&self, puzzle: &Puzzle) -> String {
        self.width.clone().unwrap_or_else(|| puzzle.width().to_string())
    }

    pub(super) fn height_text(&self, puzzle: &Puzzle) -> String {
        self.height.clone().unwrap_or_else(|| puzzle.height().to_string())
    }
}
