//! The puzzles visited, which Back and Forward go through.

use crate::app::common::Arrival;
use crate::puzzle::Puzzle;

/// How many puzzles "Problema precedente" can go back through.
const REMEMBERED: usize = 500;

#[derive(Default)]
pub(crate) struct History {
    /// How many steps the browser's history has been asked to take.
    pub(super) steps: u32,
    /// The place that the last of those steps left.
    pub(super) left: Option<String>,
    /// The puzzles before the current one, the latest last.
    earlier: Vec<Puzzle>,
    /// Whether the last change of puzzle was an edit, so that another edit takes no new step.
    is_editing: bool,
}

impl History {
    /// The page is about to go from this puzzle and this place to another puzzle.
    pub fn leave(&mut self, puzzle: &Puzzle, place: String, arrival: Arrival) {
        let was_editing = self.is_editing;
        self.is_editing = arrival == Arrival::Edited;
        match arrival {
            Arrival::Loaded => {}
            Arrival::Edited if was_editing => {}
            Arrival::Opened | Arrival::Edited => {
                self.remember(puzzle);
                self.take_step(place);
            }
            Arrival::Undone => self.take_step(place),
            Arrival::Navigated => self.remember(puzzle),
        }
    }

    pub fn has_earlier_puzzle(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub(super) fn take_earlier_puzzle(&mut self) -> Option<Puzzle> {
        self.earlier.pop()
    }

    pub(super) fn end_run_of_edits(&mut self) {
        self.is_editing = false;
    }

    fn remember(&mut self, puzzle: &Puzzle) {
        self.earlier.push(puzzle.clone());
        if self.earlier.len() > REMEMBERED {
            self.earlier.remove(0);
        }
    }

    fn take_step(&mut self, left: String) {
        self.steps += 1;
        self.left = Some(left);
    }
}
