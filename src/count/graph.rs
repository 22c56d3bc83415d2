//! A count as a question about a graph: which cells are joined, and where a path may begin and end.

use crate::deduce::{CellSet, may_be_last};
use crate::puzzle::{Index, Puzzle};

/// The end of a solution by which it is counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    /// Any cell may be the start, and the fixed path is left aside.
    First,
    Last,
    /// Only the total is wanted, which takes less memory. It may stand on any cell.
    Neither,
}

/// Where one end of the path lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum End {
    At(Index),
    Among(CellSet),
}

#[derive(Clone)]
pub(super) struct Graph {
    pub puzzle: Puzzle,
    pub side: Side,
    /// The cells still to join: the free ones, and the one where the piece stands.
    pub cells: CellSet,
    /// For each cell, those that a move leads to, and those joined to it either way.
    pub after: Vec<CellSet>,
    pub around: Vec<CellSet>,
    pub first: End,
    pub last: End,
}

impl Graph {
    pub fn new(puzzle: &Puzzle, side: Side) -> Self {
        let behind = if side == Side::First { 0 } else { puzzle.opening().len() - 1 };
        let cells = CellSet::free(puzzle, &puzzle.opening()[..behind]);
        let mut after = vec![CellSet::EMPTY; puzzle.area()];
        let mut around = after.clone();
        for from in cells.cells() {
            for to in puzzle.neighbours(from).filter(|&to| cells.contains(to)) {
                after[usize::from(from)].insert(to);
                around[usize::from(from)].insert(to);
                around[usize::from(to)].insert(from);
            }
        }
        let (first, last) = match side {
            Side::First => (End::Among(cells.minus(CellSet::of(puzzle.end()))), cells),
            Side::Last | Side::Neither => {
                let free = CellSet::free(puzzle, puzzle.opening()).cells();
                (End::At(puzzle.head()), CellSet::of(free.filter(|&cell| may_be_last(puzzle, cell))))
            }
        };
        let last = puzzle.end().map_or(End::Among(last), End::At);
        Self { puzzle: puzzle.clone(), side, cells, after, around, first, last }
    }

    /// Whether a move leads from one cell to the other.
    pub fn leads(&self, from: Index, to: Index) -> bool {
        self.after[usize::from(from)].contains(to)
    }

    pub fn is_one_way(&self) -> bool {
        self.after != self.around
    }

    /// How many of the path's two ends are to be chosen.
    pub fn free_ends(&self) -> u8 {
        u8::from(self.first.cell().is_none()) + u8::from(self.last.cell().is_none())
    }

    /// The cell that gets the whole count, where there is no need to tell cells apart.
    pub fn only(&self) -> Option<Index> {
        match self.side {
            Side::First => None,
            Side::Last => self.last.cell(),
            Side::Neither => self.first.cell(),
        }
    }

    /// A guess at the bytes that a number of paths takes. A cell with `d` neighbours multiplies the paths by about
    /// `d / e`; a tenth more bits is the margin.
    pub fn bytes_of_a_count(&self) -> f64 {
        let cells = self.cells.len() as f64;
        let neighbours = self.after.iter().map(CellSet::len).sum::<usize>() as f64 / cells;
        let bits = 1.1 * cells * (neighbours / std::f64::consts::E).log2();
        8.0 * (bits / 64.0).ceil().max(1.0)
    }
}

impl End {
    pub fn may_be(self, cell: Index) -> bool {
        matches!(self, Self::Among(cells) if cells.contains(cell))
    }

    pub fn cell(self) -> Option<Index> {
        match self {
            Self::At(cell) => Some(cell),
            Self::Among(_) => None,
        }
    }
}
