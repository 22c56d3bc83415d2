//! The part of the search tree that Albero shows.

use std::cell::RefCell;
use std::ops::RangeInclusive;

use crate::search::{Branch, Costs, Node, Search};

/// The levels in view: as many as fit a window 650 pixels high.
const ROWS: usize = 5;

/// The most positions of a tree that is drawn whole: twice those of 3×3, past which the dots touch.
const WHOLE: usize = 160;

pub(crate) struct TreeWindow {
    pub whole: Option<Vec<Node>>,
    costs: RefCell<Costs>,
    /// How many levels above the current one the window ends.
    lift: usize,
}

impl TreeWindow {
    /// The search must be at cycle 0.
    pub fn new(search: &Search) -> Self {
        Self { costs: RefCell::default(), whole: search.walk().clone().whole_tree(WHOLE), lift: 0 }
    }

    pub fn lift(&mut self, levels: i32, depth: usize) {
        let most = depth.saturating_sub(ROWS);
        self.lift = self.lift.min(most).saturating_add_signed(levels as isize).min(most);
    }

    pub fn levels(&self, depth: usize) -> RangeInclusive<usize> {
        let last = depth - self.lift.min(depth.saturating_sub(ROWS));
        last.saturating_sub(ROWS) + 1..=last
    }

    pub fn branches(&self, search: &Search, level: usize) -> Vec<(usize, Branch)> {
        search.walk().branches(level, &mut self.costs.borrow_mut())
    }
}
