//! The description of a puzzle, and what can be wrong with one.

use super::cell::{Cell, Move};
use super::strategy::Strategy;

// Links promise these limits, so they may grow but never shrink.

/// The most columns, and the most rows. A move must be shorter.
pub(crate) const MAX_SIDE: i32 = 32;
/// The most cells, as on 20×20. It sets the size of the bit sets of cells, and must stay below `WALL`.
pub(crate) const MAX_AREA: usize = 400;
/// The most moves: enough for every cell within two columns and two rows. The search keeps a bit for each in a `u32`.
pub(crate) const MAX_MOVES: usize = 24;

/// A puzzle as someone describes it, not yet checked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Spec {
    pub width: i32,
    pub height: i32,
    pub start: Cell,
    pub end: Option<Cell>,
    pub holes: Vec<Cell>,
    pub moves: Vec<Move>,
    /// The cells after the start that are fixed.
    pub path: Vec<Cell>,
    pub strategy: Strategy,
}

/// Why the piece cannot go to a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Obstacle {
    Outside,
    Hole,
    Taken,
    /// No move leads there from this cell.
    NoMove(Cell),
}

/// What a cell is in the puzzle, for a message about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Start,
    End,
    Hole,
}

/// Why a description is not a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum SpecError {
    Width(i32),
    Height(i32),
    Area {
        width: i32,
        height: i32,
    },
    OffBoard(Role, Cell),
    OnHole(Role, Cell),
    NoMoves,
    TooManyMoves(usize),
    /// The move with this number is 0,0.
    StillMove(usize),
    RepeatedMove(usize, Move),
    /// The move with this number is longer than any board.
    FarMove(usize, Move),
    /// The first bad move of the fixed path, counting from 1.
    BadPath(usize, Cell, Obstacle),
}

impl Default for Spec {
    fn default() -> Self {
        Self {
            width: 5,
            height: 5,
            start: Cell::new(1, 1),
            end: None,
            holes: Vec::new(),
            moves: Move::ORTHOGONAL.to_vec(),
            path: Vec::new(),
            strategy: Strategy::default(),
        }
    }
}

impl Spec {
    pub fn covers(&self, cell: Cell) -> bool {
        (1..=self.width).contains(&cell.x) && (1..=self.height).contains(&cell.y)
    }

    /// Every cell in reading order, holes included.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        (1..=self.height).flat_map(|y| (1..=self.width).map(move |x| Cell::new(x, y)))
    }

    pub(super) fn check(&self) -> Result<(), SpecError> {
        self.check_size()?;
        if let Some(&hole) = self.holes.iter().find(|&&hole| !self.covers(hole)) {
            return Err(SpecError::OffBoard(Role::Hole, hole));
        }
        self.check_open(Role::Start, self.start)?;
        if let Some(end) = self.end {
            self.check_open(Role::End, end)?;
        }
        self.check_moves()?;
        let cells = self.opening();
        for at in 1..cells.len() {
            if let Some(obstacle) = self.obstacle(&cells[..at], cells[at]) {
                return Err(SpecError::BadPath(at, cells[at], obstacle));
            }
        }
        Ok(())
    }

    /// The start, and the fixed path after it.
    pub fn opening(&self) -> Vec<Cell> {
        [&[self.start], &self.path[..]].concat()
    }

    /// What keeps a path from going on to a cell, if anything does.
    pub fn obstacle(&self, path: &[Cell], to: Cell) -> Option<Obstacle> {
        if !self.covers(to) {
            Some(Obstacle::Outside)
        } else if self.holes.contains(&to) {
            Some(Obstacle::Hole)
        } else if path.contains(&to) {
            Some(Obstacle::Taken)
        } else {
            let from = *path.last()?;
            if self.moves.contains(&Move::between(from, to)) { None } else { Some(Obstacle::NoMove(from)) }
        }
    }

    fn check_size(&self) -> Result<(), SpecError> {
        let Self { width, height, .. } = *self;
        if !(1..=MAX_SIDE).contains(&width) {
            Err(SpecError::Width(width))
        } else if !(1..=MAX_SIDE).contains(&height) {
            Err(SpecError::Height(height))
        } else if (width * height) as usize > MAX_AREA {
            Err(SpecError::Area { width, height })
        } else {
            Ok(())
        }
    }

    fn check_open(&self, role: Role, cell: Cell) -> Result<(), SpecError> {
        if !self.covers(cell) {
            Err(SpecError::OffBoard(role, cell))
        } else if self.holes.contains(&cell) {
            Err(SpecError::OnHole(role, cell))
        } else {
            Ok(())
        }
    }

    fn check_moves(&self) -> Result<(), SpecError> {
        if self.moves.is_empty() {
            return Err(SpecError::NoMoves);
        }
        if self.moves.len() > MAX_MOVES {
            return Err(SpecError::TooManyMoves(self.moves.len()));
        }
        for (number, &step) in self.moves.iter().enumerate() {
            if step.reach() == 0 {
                return Err(SpecError::StillMove(number));
            }
            if step.reach() >= MAX_SIDE {
                return Err(SpecError::FarMove(number, step));
            }
            if self.moves[..number].contains(&step) {
                return Err(SpecError::RepeatedMove(number, step));
            }
        }
        Ok(())
    }
}
