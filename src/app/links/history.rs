//! The puzzles visited, which Back and Forward go through.

use crate::app::common::Arrival;
use crate::puzzle::Puzzle;

/// How many puzzles "Problema precedente" can go back through.
const REMEMBERED: usize = 500;

#[derive(Default)]
pub(crate) struct History {
    /// How many entries the browser's history has been asked to add.
    pub(super) entries_added: u32,
    /// The place before the last of those entries.
    pub(super) previous_place: Option<String>,
    /// The puzzles before the current one, the latest last.
    earlier: Vec<Puzzle>,
    /// Whether the last change of puzzle was an edit, so that another edit adds no entry.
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
                self.add_entry(place);
            }
            Arrival::PreviousPuzzle => self.add_entry(place),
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

    fn add_entry(&mut self, place: String) {
        self.entries_added += 1;
        self.previous_place = Some(place);
    }
}
