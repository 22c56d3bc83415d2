//! The public search: a walk over the tree, and the solutions that it has found.

use super::solutions::Solutions;
use super::walk::Walk;
use crate::puzzle::{Cell, Puzzle};

/// How far back to look for a solution that was not kept, in batches. It bounds the wait after a jump. If the latest
/// solution is further back it is not shown, but the counts are still right.
const LOOK_BACK_BATCHES: u64 = 20;

/// A search for every path that fills a puzzle's board.
///
/// Each cycle tries one move from the current cell or, when none is left, goes back one level.
/// The puzzle may have a smarter [`Strategy`](crate::Strategy), which finds the same solutions in fewer cycles.
#[derive(Clone, Debug)]
pub struct Search {
    pub(super) walk: Walk,
    solutions: Solutions,
}

impl Search {
    /// Puts the piece on the start cell and along any fixed path, at cycle 0.
    pub fn new(puzzle: &Puzzle) -> Self {
        let mut search = Self { walk: Walk::new(puzzle), solutions: Solutions::new(puzzle) };
        if search.walk.just_solved() {
            search.record();
        }
        search
    }

    /// Runs up to `cycles` cycles, and tells whether the search goes on.
    pub fn advance(&mut self, cycles: u64) -> bool {
        let goal = self.cycle().saturating_add(cycles);
        while self.advance_to_solution(goal - self.cycle()) {}
        !self.is_done()
    }

    /// Runs up to `cycles` cycles, but stops on a solution. Tells whether it found one.
    pub fn advance_to_solution(&mut self, cycles: u64) -> bool {
        let solved = self.walk.run(cycles);
        if solved {
            self.record();
        }
        solved
    }

    /// Undoes up to `cycles` cycles, and stops at cycle 0. It needs no history, so any number can be undone.
    pub fn rewind(&mut self, cycles: u64) {
        self.undo_until(cycles, false);
        self.recover_latest();
    }

    /// How many cycles have run.
    pub fn cycle(&self) -> u64 {
        self.walk.cycle()
    }

    /// Whether every combination has been tried.
    pub fn is_done(&self) -> bool {
        self.walk.is_done()
    }

    /// The cells filled now, from the start: X and Y for each level.
    pub fn path(&self) -> Vec<Cell> {
        self.walk.stack().iter().map(|entry| self.puzzle().cell(entry.cell)).collect()
    }

    /// L for each level: how many moves have been tried there, and so which is next.
    pub fn next_moves(&self) -> Vec<usize> {
        self.walk.stack().iter().map(|entry| usize::from(entry.next)).collect()
    }

    /// The board by rows: each cell's place in the path, or 0.
    pub fn matrix(&self) -> Vec<Vec<usize>> {
        let numbers = self.puzzle().numbering(&self.walk.path());
        self.puzzle().rows(&numbers.into_iter().map(|number| number as usize).collect::<Vec<_>>())
    }

    /// How many solutions have been found.
    pub fn solution_count(&self) -> u64 {
        self.solutions.count()
    }

    /// How many of the solutions found end on each cell, by rows.
    pub fn finals(&self) -> Vec<Vec<u64>> {
        self.puzzle().rows(self.solutions.finals())
    }

    /// The same search, at cycle 0.
    pub(crate) fn restarted(&self) -> Self {
        Self::new(self.puzzle())
    }

    pub(crate) fn puzzle(&self) -> &Puzzle {
        self.walk.puzzle()
    }

    pub(crate) fn walk(&self) -> &Walk {
        &self.walk
    }

    pub(crate) fn solutions(&self) -> &Solutions {
        &self.solutions
    }

    pub(super) fn record(&mut self) {
        self.solutions.push(self.walk.path(), self.walk.cycle());
    }

    /// Undoes up to `cycles` cycles. With `to_solution`, it stops on a solution and says so.
    pub(super) fn undo_until(&mut self, cycles: u64, to_solution: bool) -> bool {
        for _ in 0..cycles.min(self.cycle()) {
            if self.walk.just_solved() {
                self.solutions.pop(self.walk.top().cell);
            }
            self.walk.undo();
            if to_solution && self.walk.just_solved() {
                return true;
            }
        }
        false
    }

    /// Going back loses the latest solution if it was not among those kept. This finds it again, by undoing a copy.
    pub(super) fn recover_latest(&mut self) {
        if self.solution_count() == 0 || self.solutions.latest().is_some() {
            return;
        }
        let mut earlier = self.walk.clone();
        for _ in 0..earlier.batch_size() * LOOK_BACK_BATCHES {
            if earlier.just_solved() {
                self.solutions.restore_latest(earlier.path(), earlier.cycle());
                return;
            }
            earlier.undo();
        }
    }
}
