//! What the chessboard's colours tell about a path.

use super::reason::Reason;
use super::set::CellSet;
use crate::puzzle::{Index, Puzzle};

/// What a puzzle's moves do to the piece's colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Colouring {
    Alternating,
    Kept,
    Mixed,
}

impl Colouring {
    pub fn of(puzzle: &Puzzle) -> Self {
        match puzzle.moves().iter().filter(|step| (step.dx + step.dy) % 2 != 0).count() {
            0 => Self::Kept,
            changing if changing == puzzle.moves().len() => Self::Alternating,
            _ => Self::Mixed,
        }
    }
}

/// The top left corner is dark.
pub(crate) fn is_dark(puzzle: &Puzzle, index: Index) -> bool {
    let cell = puzzle.cell(index);
    (cell.x + cell.y) % 2 == 0
}

/// With alternating moves, whether every solution ends on a dark cell.
pub(crate) fn ends_on_dark(puzzle: &Puzzle) -> bool {
    is_dark(puzzle, puzzle.start()) == (puzzle.size() % 2 == 1)
}

/// Whether the colours allow a solution to end on a cell.
pub(crate) fn may_be_last(puzzle: &Puzzle, cell: Index) -> bool {
    Colouring::of(puzzle) != Colouring::Alternating || is_dark(puzzle, cell) == ends_on_dark(puzzle)
}

/// Why the colours forbid every solution, if they do.
pub(super) fn why_impossible(puzzle: &Puzzle) -> Option<Reason> {
    let starts_dark = is_dark(puzzle, puzzle.start());
    let open_cells = CellSet::free(puzzle, &[]).cells();
    let others = CellSet::of(open_cells.filter(|&cell| is_dark(puzzle, cell) != starts_dark));
    let same = puzzle.size() - others.len();
    let other = others.len();
    match Colouring::of(puzzle) {
        Colouring::Kept if other > 0 => Some(Reason::ColourKept(others)),
        Colouring::Alternating if other != puzzle.size() / 2 => Some(Reason::ColourCount { same, other }),
        Colouring::Kept | Colouring::Alternating | Colouring::Mixed => {
            puzzle.end().filter(|&end| !may_be_last(puzzle, end)).map(Reason::EndColour)
        }
    }
}
