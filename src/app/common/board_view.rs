//! What the stage's panels show of an activity, as plain values.

use super::solution_list::SolutionList;
use crate::deduce::Reason;
use crate::play::Remaining;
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
    pub solutions: &'a Solutions,
    pub list: &'a SolutionList,
    /// Whether it is the page's own search, which follows the puzzle's strategy and finds every solution.
    pub is_search: bool,
    /// Whether the solutions were made by hand.
    pub is_by_hand: bool,
    /// Why the puzzle has no solution.
    pub hopeless: Option<Reason>,
    /// Why there is no use going on from here. Its cells are marked on the board.
    pub reason: Option<Reason>,
    /// Whether something that the page says is about the chessboard's colours.
    pub shows_colours: bool,
    /// Whether the last step is bad news.
    pub is_trouble: bool,
    /// The cell that is being given as an answer.
    pub picked: Option<Cell>,
    /// The legal moves of a game.
    pub hints: Vec<MoveHint<'a>>,
    /// The level with which a game was lost.
    pub fatal_level: Option<usize>,
}

pub(crate) struct MoveHint<'a> {
    pub cell: Index,
    /// What the coach has said of the move.
    pub remaining: Option<&'a Remaining>,
    /// Whether the coach is still at work.
    pub is_awaited: bool,
}

impl<'a> BoardView<'a> {
    pub fn empty(puzzle: &'a Puzzle, solutions: &'a Solutions, list: &'a SolutionList) -> Self {
        Self {
            puzzle,
            cycle: 0,
            done: false,
            matrix: vec![0; puzzle.area()],
            levels: Vec::new(),
            event: Event::Started,
            solutions,
            list,
            is_search: false,
            is_by_hand: false,
            hopeless: None,
            reason: None,
            shows_colours: false,
            is_trouble: false,
            picked: None,
            hints: Vec::new(),
            fatal_level: None,
        }
    }

    /// The cell of the piece.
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
pub(crate) fn last_move(puzzle: &Puzzle, path: &[Cell], outcome: Outcome) -> Event {
    let &[.., from, to] = path else { return Event::Started };
    let step = puzzle.moves().iter().position(|step| step.from(from) == to);
    step.map_or(Event::Started, |step| Event::Tried { step, from, to, outcome })
}
