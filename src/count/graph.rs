//! A count as a question about a graph: which cells are joined, and where a path may begin and end.

use crate::deduce::{CellSet, may_be_last};
use crate::puzzle::{Index, Puzzle};

/// How a count is broken down by cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Breakdown {
    /// By the cell on which a solution starts. Any cell may be the start, and the fixed path is ignored.
    ByFirstCell,
    /// By the cell on which a solution ends.
    ByLastCell,
    /// Only the total is wanted, which takes less memory. It is the sum over the cells, whose own counts mean nothing.
    TotalOnly,
}

/// Where one end of the path lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum PathEnd {
    At(Index),
    Among(CellSet),
}

#[derive(Clone)]
pub(super) struct Graph {
    pub puzzle: Puzzle,
    pub breakdown: Breakdown,
    /// The cells still to join: the free ones, and the one where the piece stands.
    pub cells: CellSet,
    /// For each cell, the cells that a move leads to.
    pub successors: Vec<CellSet>,
    /// For each cell, the cells that a move leads to or comes from.
    pub adjacent: Vec<CellSet>,
    pub first: PathEnd,
    pub last: PathEnd,
}

impl Graph {
    pub fn new(puzzle: &Puzzle, breakdown: Breakdown) -> Self {
        // The fixed path is left out of the graph, but for its last cell.
        let left_out = if breakdown == Breakdown::ByFirstCell { 0 } else { puzzle.opening().len() - 1 };
        let cells = CellSet::free(puzzle, &puzzle.opening()[..left_out]);
        let mut successors = vec![CellSet::EMPTY; puzzle.area()];
        let mut adjacent = successors.clone();
        for from in cells.cells() {
            for to in puzzle.neighbours(from).filter(|&to| cells.contains(to)) {
                successors[usize::from(from)].insert(to);
                adjacent[usize::from(from)].insert(to);
                adjacent[usize::from(to)].insert(from);
            }
        }
        let first = match breakdown {
            Breakdown::ByFirstCell => PathEnd::Among(cells.minus(CellSet::of(puzzle.end()))),
            Breakdown::ByLastCell | Breakdown::TotalOnly => PathEnd::At(puzzle.head()),
        };
        let last = match (puzzle.end(), breakdown) {
            (Some(end), _) => PathEnd::At(end),
            (None, Breakdown::ByFirstCell) => PathEnd::Among(cells),
            (None, Breakdown::ByLastCell | Breakdown::TotalOnly) => {
                let free = CellSet::free(puzzle, puzzle.opening()).cells();
                PathEnd::Among(CellSet::of(free.filter(|&cell| may_be_last(puzzle, cell))))
            }
        };
        Self { puzzle: puzzle.clone(), breakdown, cells, successors, adjacent, first, last }
    }

    /// Whether a move leads from one cell to the other.
    pub fn has_move(&self, from: Index, to: Index) -> bool {
        self.successors[usize::from(from)].contains(to)
    }

    /// Whether some move between two of the cells has no reverse.
    pub fn is_one_way(&self) -> bool {
        self.successors != self.adjacent
    }

    /// How many of the path's two ends are to be chosen.
    pub fn free_ends(&self) -> u8 {
        u8::from(self.first.cell().is_none()) + u8::from(self.last.cell().is_none())
    }

    /// If the total is all that is needed, the cell under which it is recorded.
    pub fn total_cell(&self) -> Option<Index> {
        match self.breakdown {
            Breakdown::ByFirstCell => None,
            Breakdown::ByLastCell => self.last.cell(),
            Breakdown::TotalOnly => self.first.cell(),
        }
    }

    /// An estimate of the bytes that one count of paths takes. A cell with `d` neighbours multiplies the number of
    /// paths by about `d / e`. A tenth more bits are added as a margin.
    pub fn bytes_of_a_count(&self) -> f64 {
        let cells = self.cells.len() as f64;
        let neighbours = self.successors.iter().map(CellSet::len).sum::<usize>() as f64 / cells;
        let bits = 1.1 * cells * (neighbours / std::f64::consts::E).log2();
        8.0 * (bits / 64.0).ceil().max(1.0)
    }
}

impl PathEnd {
    /// Whether this end is still to be chosen, and may be this cell.
    pub fn may_be(self, cell: Index) -> bool {
        matches!(self, Self::Among(cells) if cells.contains(cell))
    }

    /// The cell, if this end is fixed.
    pub fn cell(self) -> Option<Index> {
        match self {
            Self::At(cell) => Some(cell),
            Self::Among(_) => None,
        }
    }
}
