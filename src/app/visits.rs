//! The puzzles visited, which Back and Forward go through.

use crate::puzzle::Puzzle;

/// How many puzzles "Problema precedente" can go back through.
const REMEMBERED: usize = 500;

/// How one puzzle comes to follow another.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Arrival {
    Opened,
    /// A run of edits is one step.
    Edited,
    /// The browser has moved through its history by itself.
    Navigated,
}

#[derive(Default)]
pub(super) struct Visits {
    /// The puzzles before the current one, the latest last.
    pub earlier: Vec<Puzzle>,
    /// How many steps the browser's history has been asked to take.
    pub steps: u32,
    /// The place that the last of those steps left.
    pub left: Option<String>,
    /// Whether the next edit goes on from the last.
    pub editing: bool,
}

impl Visits {
    pub fn leave(&mut self, puzzle: &Puzzle, place: String, arrival: Arrival) {
        let goes_on = std::mem::replace(&mut self.editing, arrival == Arrival::Edited) && arrival == Arrival::Edited;
        if !goes_on {
            self.earlier.push(puzzle.clone());
            self.earlier.drain(..self.earlier.len().saturating_sub(REMEMBERED));
            (self.steps, self.left) = (self.steps + u32::from(arrival != Arrival::Navigated), Some(place));
        }
    }
}
