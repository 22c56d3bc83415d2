//! What the panels show of a mode, as plain values.

use super::solution_list::SolutionList;
use crate::deduce::Reason;
use crate::puzzle::{Cell, Index, Puzzle};
use crate::search::{Event, Outcome, Solutions};

pub(crate) struct BoardView<'a> {
    pub puzzle: &'a Puzzle,
    pub cycle: u64,
    pub done: bool,
    /// Each cell's number, or 0.
    pub matrix: Vec<i32>,
    /// The columns of L, X, Y: each level's cell, and its L where it has one.
    pub levels: Vec<(Cell, Option<i32>)>,
    pub event: Event,
    /// Why there is no use going on, to be pointed at on the board.
    pub reason: Option<Reason>,
    /// Whether the last step is bad news.
    pub trouble: bool,
    /// The cell that is being given as an answer.
    pub picked: Option<Cell>,
    pub solutions: &'a Solutions,
    pub list: &'a SolutionList,
}

impl<'a> BoardView<'a> {
    pub(super) fn blank(puzzle: &'a Puzzle, solutions: &'a Solutions, list: &'a SolutionList) -> Self {
        let (matrix, levels, event) = (Vec::new(), Vec::new(), Event::Started);
        Self {
            puzzle,
            cycle: 0,
            done: false,
            matrix,
            levels,
            event,
            reason: None,
            trouble: false,
            picked: None,
            solutions,
            list,
        }
    }

    pub fn head(&self) -> Option<Cell> {
        self.levels.last().map(|&(cell, _)| cell)
    }

    pub fn path(&self) -> Vec<Index> {
        self.levels.iter().filter_map(|&(cell, _)| self.puzzle.index(cell)).collect()
    }

    pub fn just_solved(&self) -> bool {
        matches!(self.event, Event::Tried { outcome: Outcome::Solved, .. })
    }
}

/// The event that marks a path's last move, if it is one of the puzzle's.
pub(super) fn arrival(puzzle: &Puzzle, path: &[Cell], outcome: Outcome) -> Event {
    let &[.., from, to] = path else { return Event::Started };
    let step = puzzle.moves().iter().position(|step| step.from(from) == to);
    step.map_or(Event::Started, |step| Event::Tried { step, from, to, outcome })
}
