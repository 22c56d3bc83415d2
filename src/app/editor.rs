//! The fields that describe the puzzle. Text that was refused stays in its field, to be mended.

use serde::Deserialize;

use crate::puzzle::{Cell, Edit, Move, Puzzle};

/// How far the grid of moves reaches from the piece: as far as the gioco del 100 does. Longer moves are typed.
pub(super) const REACH: i32 = 3;

/// The move that a cell of that grid stands for.
pub(super) fn move_at(cell: Cell) -> Move {
    Move::between(Cell::new(REACH + 1, REACH + 1), cell)
}

/// What a click on the matrix sets, while the puzzle is being edited.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Brush {
    #[default]
    Start,
    End,
    Hole,
}

/// A field with no text of its own shows the puzzle's value.
#[derive(Default)]
pub(super) struct Editor {
    pub width: Option<String>,
    pub height: Option<String>,
    pub moves: Option<String>,
    pub brush: Brush,
    /// The puzzle before someone began typing in a field. Text applies as it is typed, and 12 is 1 on its way, so each
    /// change starts from this puzzle, and text that is refused goes back to it.
    pub before_typing: Option<Puzzle>,
}

impl Editor {
    pub fn width(&self, puzzle: &Puzzle) -> String {
        self.width.clone().unwrap_or_else(|| puzzle.width().to_string())
    }

    pub fn height(&self, puzzle: &Puzzle) -> String {
        self.height.clone().unwrap_or_else(|| puzzle.height().to_string())
    }

    pub fn mark(&self, cell: Cell) -> Edit {
        match self.brush {
            Brush::Start => Edit::Start(cell),
            Brush::End => Edit::ToggleEnd(cell),
            Brush::Hole => Edit::ToggleHole(cell),
        }
    }
}
