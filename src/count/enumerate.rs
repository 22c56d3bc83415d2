//! Counting by visiting every solution, for puzzles whose frontier is wide but whose pruned search is small.

use std::cell::OnceCell;

use num_bigint::BigUint;

use super::graph::Breakdown;
use super::monitor::{CountResult, Limit, Monitor, check_budget};
use crate::deduce::{CellSet, Pruner};
use crate::estimate::log_positions;
use crate::puzzle::{Index, Puzzle};

/// The steps of the random probes that estimate the size of the search. It is small, because most counts pay for it and
/// the estimate is only used to choose a method or to give up.
const PROBE_STEPS: u64 = 1500;

/// How many positions are visited between two reports of progress. It bounds the delay before a count can be stopped.
const REPORT_EVERY: u64 = 1 << 14;

/// The work of testing one position, in the units of a budget. The test passes over the free cells with sets as long as
/// the board, so it grows as the square of the area, from a floor that holds up to 40 cells. The two figures are rough.
/// To fit them afresh, divide the time of a position on boards of several sizes by the time of one edge of the diagram.
fn position_cost(puzzle: &Puzzle) -> f64 {
    (puzzle.area().pow(2) as f64 / 400.0).max(4.0)
}

/// Estimates the cost of an enumeration, and runs it.
pub(super) struct Enumerator<'a> {
    puzzle: &'a Puzzle,
    /// The puzzle, from each start that is to be searched.
    roots: &'a [Puzzle],
    breakdown: Breakdown,
    pruner: Pruner,
    /// The work of one position.
    position_cost: f64,
    /// The estimated work of all the positions, computed when first needed.
    cost: OnceCell<f64>,
}

impl<'a> Enumerator<'a> {
    pub fn new(puzzle: &'a Puzzle, roots: &'a [Puzzle], breakdown: Breakdown) -> Self {
        Self {
            puzzle,
            roots,
            breakdown,
            pruner: Pruner::new(puzzle),
            position_cost: position_cost(puzzle),
            cost: OnceCell::new(),
        }
    }

    /// The work of estimating the size of the search.
    pub fn cost_of_probing(&self) -> f64 {
        PROBE_STEPS as f64 * self.position_cost
    }

    fn cost(&self) -> f64 {
        *self.cost.get_or_init(|| {
            // Only the middle root is probed, and the others are assumed to be like it.
            let Some(root) = self.roots.get(self.roots.len() / 2) else { return 0.0 };
            let positions = 10_f64.powf(log_positions(root, Some(&self.pruner), PROBE_STEPS));
            positions * self.roots.len() as f64 * self.position_cost
        })
    }

    /// Each cell's count. It fails if the work, as estimated or as done, is more than `limit` or than the budget.
    pub fn run(&self, limit: f64, monitor: &mut Monitor) -> CountResult<Vec<BigUint>> {
        let limit = limit.min(monitor.budget.enumeration);
        check_budget(self.cost() <= limit)?;
        let counts = vec![0; self.puzzle.area()];
        let left = (limit / self.position_cost) as u64;
        let mut enumeration = Enumeration { enumerator: self, monitor, counts, first: 0, left, done: 0.0 };
        let share = 1.0 / self.roots.len() as f64;
        for root in self.roots {
            let mut free = CellSet::free(root, root.opening());
            enumeration.first = root.start();
            enumeration.visit(&mut free, root.head(), share)?;
        }
        Ok(enumeration.counts.into_iter().map(BigUint::from).collect())
    }
}

/// An enumeration while it runs.
struct Enumeration<'a, 'b> {
    enumerator: &'a Enumerator<'a>,
    monitor: &'a mut Monitor<'b>,
    counts: Vec<u64>,
    /// The start cell of the root that is being searched.
    first: Index,
    /// The positions that may still be visited.
    left: u64,
    /// The share of the tree that has been visited, assuming that sibling branches are of equal size.
    done: f64,
}

impl Enumeration<'_, '_> {
    /// Counts the solutions below a position, which stands for `share` of the progress bar.
    fn visit(&mut self, free: &mut CellSet, head: Index, share: f64) -> CountResult<()> {
        self.left = self.left.checked_sub(1).ok_or(Limit::Budget)?;
        if self.left.is_multiple_of(REPORT_EVERY) {
            self.monitor.progress(self.done)?;
        }
        let Enumerator { puzzle, pruner, breakdown, .. } = self.enumerator;
        if free.is_empty() {
            let cell = if *breakdown == Breakdown::ByFirstCell { self.first } else { head };
            self.counts[usize::from(cell)] += u64::from(puzzle.may_end_on(head));
        } else if pruner.why_dead(free, head).is_none() {
            let targets = puzzle.targets(head);
            // Bit n is set if move n leads to a free cell.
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
