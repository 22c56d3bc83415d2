//! Which of an activity's solutions the solutions box shows.

use crate::puzzle::{Index, Puzzle};
use crate::search::{Solution, Solutions};

/// The cells on one page of solutions: those of 24 boards of the original.
const CELLS_PER_PAGE: usize = 600;

/// How many boards make a page: fewer as they grow, so that a page always costs about the same.
pub(crate) fn page_size(puzzle: &Puzzle) -> usize {
    (CELLS_PER_PAGE / puzzle.area()).clamp(3, 24)
}

#[derive(Clone, Default)]
pub(crate) struct SolutionList {
    /// The index in the list of any solution on the page in view.
    pub index: usize,
    /// Only the solutions that end on this cell are listed.
    pub ending: Option<Index>,
    /// The solution that was asked for by its number, from 1.
    pub marked: Option<u64>,
    /// The solution shown large, with its number from 1.
    pub enlarged: Option<(u64, Solution)>,
}

impl SolutionList {
    /// The numbers, from 0, of the solutions listed.
    pub fn listed(&self, solutions: &Solutions) -> impl Iterator<Item = usize> {
        let ends = solutions.ends().iter().enumerate();
        ends.filter(|&(_, &end)| self.ending.is_none_or(|ending| ending == end)).map(|(number, _)| number)
    }

    /// The index of the first solution on the page in view, in a list of this length.
    pub fn first(&self, puzzle: &Puzzle, length: usize) -> usize {
        let page = self.index.min(length.saturating_sub(1)) / page_size(puzzle);
        page * page_size(puzzle)
    }

    pub fn turned(&self, pages: f64, puzzle: &Puzzle, solutions: &Solutions) -> Self {
        let length = self.listed(solutions).count();
        let index = self.first(puzzle, length) as f64 + pages * page_size(puzzle) as f64;
        Self { index: index.clamp(0.0, length.saturating_sub(1) as f64) as usize, ..self.clone() }
    }

    pub fn enlarging(&self, number: Option<u64>, solutions: &Solutions) -> Self {
        Self { enlarged: number.and_then(|number| numbered(number, solutions)), ..self.clone() }
    }
}

fn numbered(number: u64, solutions: &Solutions) -> Option<(u64, Solution)> {
    let index = number.checked_sub(1)?;
    if let Some(solution) = usize::try_from(index).ok().and_then(|index| solutions.get(index)) {
        return Some((number, solution));
    }
    // Past those that are kept there is only the latest, which a run may have replaced since the click.
    Some((solutions.count(), solutions.latest()?.clone()))
}
