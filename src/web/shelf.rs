//! Which solutions the solutions box shows.

use crate::puzzle::{Index, Puzzle};
use crate::search::Solutions;

#[derive(Clone, Copy, Default)]
pub struct Shelf {
    /// The place in the list of a solution on the page in view, from 0.
    pub place: usize,
    /// Only the solutions that end on this cell are listed.
    pub ending: Option<Index>,
}

/// How many boards make a page: fewer as they grow, so that a page always costs about the same.
pub fn page_size(puzzle: &Puzzle) -> usize {
    (600 / puzzle.area()).clamp(3, 24)
}

impl Shelf {
    /// The numbers, from 0, of the solutions listed.
    pub fn listed(self, solutions: &Solutions) -> impl Iterator<Item = usize> {
        let ends = solutions.ends().iter().enumerate();
        ends.filter(move |&(_, &end)| self.ending.is_none_or(|ending| ending == end)).map(|(number, _)| number)
    }

    /// The place of the first solution on the page in view, in a list of this length.
    pub fn first(self, puzzle: &Puzzle, listed: usize) -> usize {
        self.place.min(listed.saturating_sub(1)) / page_size(puzzle) * page_size(puzzle)
    }
}
