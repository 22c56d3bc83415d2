//! The solution that the plain search finds in a given place, without searching.
//!
//! The search finds every solution that begins with its first move before any that begins with its second. So counting
//! those tells whether the wanted one is among them, or how many to skip; and likewise at every later move.

use num_bigint::BigUint;

use super::constrained::ConstrainedDiagram;
use super::graph::{Breakdown, Graph};
use super::method::{self, Layers, MethodResult};
use super::monitor::{CountResult, Limit, Monitor};
use super::plan::SweepPlan;
use super::total;
use crate::deduce::{CellSet, Pruner};
use crate::puzzle::{Index, Puzzle};

/// Every `MOVES_BETWEEN_PLANS` moves, the free cells get a new diagram if its estimated cost is at most the
/// `WORTH_A_NEW_SWEEP` share of the one in use. Both were chosen by timing boards from 10×10 to 14×14.
const MOVES_BETWEEN_PLANS: usize = 8;
const WORTH_A_NEW_SWEEP: f64 = 0.1;

/// A position can cost more to count than its puzzle, since the piece may stand where the frontier is widest. So it is
/// given this many times the budget.
const BUDGET_OF_A_POSITION: f64 = 8.0;

/// The solutions of a puzzle, in the order of the plain search.
pub(crate) struct NumberedSolutions {
    puzzle: Puzzle,
    pub total: BigUint,
    /// The solutions that begin with the moves made so far. Without it, each position is counted from scratch.
    kept: Option<KeptDiagram>,
}

struct KeptDiagram {
    diagram: ConstrainedDiagram,
    estimated_cost: f64,
}

impl NumberedSolutions {
    pub fn new(puzzle: &Puzzle, monitor: &mut Monitor) -> CountResult<Self> {
        monitor.subtask(0.2, |monitor| {
            let result =
                monitor.subtask(0.5, |monitor| method::apply(puzzle, Breakdown::TotalOnly, Layers::Keep, monitor));
            let mut kept = None;
            let total = match result {
                Ok(MethodResult::Enumerated(cells)) => cells.iter().sum(),
                Ok(MethodResult::Swept { diagram, estimated_cost, .. }) => {
                    let mut diagram = ConstrainedDiagram::new(diagram, monitor);
                    let total = diagram.count(None, monitor)?;
                    kept = Some(KeptDiagram { diagram, estimated_cost });
                    total
                }
                Err(refusal) if refusal.limit == Limit::Stopped => return Err(refusal),
                // A count that keeps no layers may still fit.
                Err(_) => total(puzzle, monitor)?,
            };
            Ok(Self { puzzle: puzzle.clone(), total, kept })
        })
    }

    /// The cells of the solution with this number, if there is one. The first is number 1.
    pub fn solution(mut self, number: &BigUint, monitor: &mut Monitor) -> CountResult<Option<Vec<Index>>> {
        if *number == BigUint::ZERO || *number > self.total {
            return Ok(None);
        }
        monitor.budget = monitor.budget.times(BUDGET_OF_A_POSITION);
        let pruner = Pruner::new(&self.puzzle);
        let mut path = self.puzzle.opening().to_vec();
        let mut number = number.clone();
        while path.len() < self.puzzle.size() {
            // The early moves cost the most.
            let share = 3.0 / (self.puzzle.size() - path.len()) as f64;
            let next = monitor.subtask(share, |monitor| {
                if path.len().is_multiple_of(MOVES_BETWEEN_PLANS) {
                    monitor.subtask(0.0, |monitor| self.rebuild_if_much_smaller(&path, monitor))?;
                }
                self.next_cell(&path, &pruner, &mut number, monitor)
            })?;
            if let Some(kept) = &mut self.kept {
                kept.diagram.require([path[path.len() - 1], next]);
            }
            path.push(next);
        }
        Ok(Some(path))
    }

    /// Finds the cell after `path` in the wanted solution. On entry, `number` is that solution's place among those that
    /// begin with `path`. On return, it is its place among those that go on to the cell.
    fn next_cell(
        &mut self,
        path: &[Index],
        pruner: &Pruner,
        number: &mut BigUint,
        monitor: &mut Monitor,
    ) -> CountResult<Index> {
        let head = path[path.len() - 1];
        let free = CellSet::free(&self.puzzle, path);
        let is_alive = |&next: &Index| {
            let rest = free.minus(CellSet::of([next]));
            free.contains(next) && (rest.is_empty() || pruner.why_dead(&rest, next).is_none())
        };
        let mut open: Vec<Index> = self.puzzle.neighbours(head).filter(is_alive).collect();
        // If the solution takes none of the other moves it takes the last, so the last needs no count.
        let last = open.pop().unwrap_or(head);
        for next in open {
            let solutions = monitor.subtask(0.5, |monitor| match &mut self.kept {
                Some(kept) => kept.diagram.count(Some([head, next]), monitor),
                None => total(&self.puzzle.with_opening(&[path, &[next]].concat()), monitor),
            })?;
            if *number <= solutions {
                return Ok(next);
            }
            *number -= solutions;
        }
        Ok(last)
    }

    /// Changes to a diagram of the free cells alone, if that is much smaller.
    fn rebuild_if_much_smaller(&mut self, path: &[Index], monitor: &mut Monitor) -> CountResult<()> {
        let Some(KeptDiagram { estimated_cost, .. }) = self.kept else { return Ok(()) };
        let position = self.puzzle.with_opening(path);
        let plan = SweepPlan::best(&Graph::new(&position, Breakdown::TotalOnly));
        if plan.is_some_and(|plan| plan.cost <= estimated_cost * WORTH_A_NEW_SWEEP) {
            // The old diagram is freed first, so that the two are never in memory together.
            self.kept = None;
            self.kept = Self::new(&position, monitor)?.kept;
        }
        Ok(())
    }
}

/// A number from 1 to `total`, each as likely as any other if the bits that `random` gives are. `total` is not 0.
pub(crate) fn random_number(total: &BigUint, random: &mut dyn FnMut() -> u32) -> BigUint {
    let words = total.bits().div_ceil(32);
    loop {
        // Taking a remainder would favour the low numbers, so a draw that is too large is made again.
        let random_words = BigUint::new((0..words).map(|_| random()).collect());
        let drawn = random_words >> (32 * words - total.bits());
        if drawn < *total {
            return drawn + 1_u8;
        }
    }
}
