//! Counting by visiting every solution, for puzzles whose frontier is wide but whose pruned search is small.

use std::cell::OnceCell;

use num_bigint::BigUint;

use super::graph::Side;
use super::meter::{Counted, Limit, Meter, within};
use crate::deduce::{CellSet, Pruner};
use crate::estimate::log_positions;
use crate::puzzle::{Index, Puzzle};

/// The steps of the probes that size up the search. It is a round figure, kept small since most counts pay for it,
/// and the estimate serves only to choose a method or to give up.
const PROBING: u64 = 1500;

/// How many positions are visited between two reports of progress. It bounds the delay before a count can be stopped.
const REPORT_EVERY: u64 = 1 << 14;

/// The work of testing one position, in the units of a budget. The test passes over the free cells with sets as long as
/// the board, so it grows as the square of the area, from a floor that holds up to 40 cells. The two figures are rough.
/// To fit them afresh, divide the time of a position on boards of several sizes by the time of one edge of the diagram.
fn position_weight(puzzle: &Puzzle) -> f64 {
    (puzzle.area().pow(2) as f64 / 400.0).max(4.0)
}

pub(super) struct Task<'a> {
    puzzle: &'a Puzzle,
    /// The puzzle, from each start that is to be searched.
    roots: &'a [Puzzle],
    side: Side,
    pruner: Pruner,
    /// The work of one position, and the estimated work of all.
    weight: f64,
    cost: OnceCell<f64>,
}

impl<'a> Task<'a> {
    pub fn new(puzzle: &'a Puzzle, roots: &'a [Puzzle], side: Side) -> Self {
        Self {
            puzzle,
            roots,
            side,
            pruner: Pruner::new(puzzle),
            weight: position_weight(puzzle),
            cost: OnceCell::new(),
        }
    }

    /// The work of sizing up the search.
    pub fn cost_of_probing(&self) -> f64 {
        PROBING as f64 * self.weight
    }

    fn cost(&self) -> f64 {
        *self.cost.get_or_init(|| {
            let positions = |root| 10_f64.powf(log_positions(root, Some(&self.pruner), PROBING));
            self.roots.get(self.roots.len() / 2).map_or(0.0, positions) * self.roots.len() as f64 * self.weight
        })
    }

    /// Counts, unless that looks like more work than `limit` or than the budget, or proves to be.
    pub fn run(&self, limit: f64, meter: &mut Meter) -> Counted<Vec<BigUint>> {
        let limit = limit.min(meter.budget.search);
        within(self.cost() <= limit)?;
        let counts = vec![0; self.puzzle.area()];
        let mut enumeration =
            Enumeration { task: self, meter, counts, first: 0, left: (limit / self.weight) as u64, done: 0.0 };
        for root in self.roots {
            enumeration.first = root.start();
            enumeration.visit(&mut CellSet::free(root, root.opening()), root.head(), 1.0 / self.roots.len() as f64)?;
        }
        Ok(enumeration.counts.into_iter().map(BigUint::from).collect())
    }
}

struct Enumeration<'a, 'b> {
    task: &'a Task<'a>,
    meter: &'a mut Meter<'b>,
    counts: Vec<u64>,
    first: Index,
    /// The positions that may still be visited.
    left: u64,
    /// The share of the tree that is behind, were sibling branches all alike.
    done: f64,
}

impl Enumeration<'_, '_> {
    fn visit(&mut self, free: &mut CellSet, head: Index, share: f64) -> Counted<()> {
        self.left = self.left.checked_sub(1).ok_or(Limit::Budget)?;
        if self.left.is_multiple_of(REPORT_EVERY) {
            self.meter.progress(self.done)?;
        }
        let Task { puzzle, pruner, side, .. } = self.task;
        if free.is_empty() {
            let cell = if *side == Side::First { self.first } else { head };
            self.counts[usize::from(cell)] += u64::from(puzzle.may_end_on(head));
        } else if pruner.objection(free, head).is_none() {
            let targets = puzzle.targets(head);
            let mut open = targets.iter().rev().fold(0, |open, &to| open << 1 | u32::from(free.contains(to)));
            let share = share / f64::from(open.count_ones());
            while open != 0 {
                let next = targets[open.trailing_zeros() as usize];
                open &= open - 1;
                free.remove(next);
                self.visit(free, next, share)?;
                free.insert(next);
            }
            return Ok(());
        }
        self.done += share;
        Ok(())
    }
}
