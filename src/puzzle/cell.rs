//! Cells of the board, and moves between them.

/// A place on the board. Columns and rows count from 1, from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell {
    /// The column.
    pub x: i32,
    /// The row.
    pub y: i32,
}

/// A step of the piece: `dx` columns to the right and `dy` rows down.
///
/// The usual lists of moves are constants, such as [`Move::KNIGHT`]. Each goes clockwise from the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// Columns to the right. A negative number goes left.
    pub dx: i32,
    /// Rows down. A negative number goes up.
    pub dy: i32,
}

impl Cell {
    /// The cell in column `x` and row `y`.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }
}

impl Move {
    /// The step of `dx` columns to the right and `dy` rows down.
    pub const fn new(dx: i32, dy: i32) -> Self {
        Self { dx, dy }
    }

    /// The step that leads from one cell to another.
    pub(crate) fn between(from: Cell, to: Cell) -> Self {
        Self::new(to.x - from.x, to.y - from.y)
    }

    /// The longer of the step's two sides.
    pub(crate) fn reach(self) -> i32 {
        self.dx.saturating_abs().max(self.dy.saturating_abs())
    }

    /// Where the step leads from `cell`, on the board or off it.
    pub(crate) fn from(self, cell: Cell) -> Cell {
        Cell::new(cell.x + self.dx, cell.y + self.dy)
    }
}
