//! Which of a mode's solutions the solutions box shows.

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
    /// The place in the list of a solution on the page in view, from 0.
    pub place: usize,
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

    /// The place of the first solution on the page in view, in a list of this length.
    pub fn first(&self, puzzle: &Puzzle, listed: usize) -> usize {
        self.place.min(listed.saturating_sub(1)) / page_size(puzzle) * page_size(puzzle)
    }

    pub fn turned(&self, pages: f64, puzzle: &Puzzle, solutions: &Solutions) -> Self {
        let listed = self.listed(solutions).count();
        let place = self.first(puzzle, listed) as f64 + pages * page_size(puzzle) as f64;
        Self { place: place.clamp(0.0, listed.saturating_sub(1) as f64) as usize, ..self.clone() }
    }

    pub fn enlarging(&self, number: Option<u64>, solutions: &Solutions) -> Self {
        let enlarged = number.and_then(|number| {
            let kept = usize::try_from(number.checked_sub(1)?).ok().and_then(|at| solutions.get(at));
            // Past those that are kept there is only the latest, which a run may have replaced since the click.
            kept.map(|solution| (number, solution)).or_else(|| Some((solutions.count(), solutions.latest()?.clone())))
        });
        Self { enlarged, ..self.clone() }
    }
}
