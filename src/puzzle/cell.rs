//! Places on the board and steps between them.

/// A place on the board. Columns and rows count from 1, from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell {
    /// The column.
    pub x: i32,
    /// The row.
    pub y: i32,
}

/// A step of the piece: `dx` columns to the right and `dy` rows down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Move {
    pub dx: i32,
    pub dy: i32,
}

impl Cell {
    pub(crate) const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }
}

impl Move {
    pub const fn new(dx: i32, dy: i32) -> Self {
        Self { dx, dy }
    }

    /// The step that leads from one cell to another.
    pub fn between(from: Cell, to: Cell) -> Self {
        Self::new(to.x - from.x, to.y - from.y)
    }

    /// The longer of the step's two sides.
    pub fn reach(self) -> i32 {
        self.dx.saturating_abs().max(self.dy.saturating_abs())
    }

    /// Where the step leads from `cell`, on the board or off it.
    pub fn from(self, cell: Cell) -> Cell {
        Cell::new(cell.x + self.dx, cell.y + self.dy)
    }
}
