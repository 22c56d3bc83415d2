//! The solution that the plain search finds in a given place, without searching.
//!
//! The search finds every solution that begins with its first move before any that begins with its second. So counting
//! those tells whether the wanted one is among them, or how many to skip; and likewise at every later move.

use num_bigint::BigUint;

use super::graph::{Graph, Side};
use super::meter::{Counted, Limit, Meter};
use super::method::{self, Outcome};
use super::narrowing::Narrowing;
use super::plan::Plan;
use super::total;
use crate::deduce::{CellSet, Pruner};
use crate::puzzle::{Index, Puzzle};

/// Every so many moves, the rest of the board is swept afresh if that is guessed to cost at most this share of the sweep
/// in use. They are round figures, chosen by timing boards from 10×10 to 14×14.
const MOVES_BETWEEN_PLANS: usize = 8;
const WORTH_A_NEW_SWEEP: f64 = 0.1;

/// A position can be dearer to count than its puzzle, since the piece may stand where the frontier is widest. It is
/// given this many times the budget.
const BUDGET_OF_A_POSITION: f64 = 8.0;

/// The solutions of a puzzle, in the order of the plain search.
pub(crate) struct Numbered {
    puzzle: Puzzle,
    pub total: BigUint,
    /// A diagram of the solutions that begin with the moves made, and its guessed cost. Without one, each position is
    /// counted afresh.
    sweep: Option<(Narrowing, f64)>,
}

impl Numbered {
    pub fn new(puzzle: &Puzzle, meter: &mut Meter) -> Counted<Self> {
        meter.part(0.2, |meter| {
            let (total, sweep) = match meter.part(0.5, |meter| method::apply(puzzle, Side::Neither, true, meter)) {
                Ok(Outcome::Enumerated(cells)) => (cells.iter().sum(), None),
                Ok(Outcome::Swept(_, diagram, cost)) => {
                    let mut narrowing = Narrowing::new(diagram, meter);
                    (narrowing.count(None, meter)?, Some((narrowing, cost)))
                }
                Err(refusal) if refusal.limit == Limit::Stopped => return Err(refusal),
                // A count that keeps no layers may still fit.
                Err(_) => (total(puzzle, meter)?, None),
            };
            Ok(Self { puzzle: puzzle.clone(), total, sweep })
        })
    }

    /// The cells of the solution with this number, if there is one. The first is number 1.
    pub fn solution(mut self, number: &BigUint, meter: &mut Meter) -> Counted<Option<Vec<Index>>> {
        if *number == BigUint::ZERO || *number > self.total {
            return Ok(None);
        }
        meter.budget = meter.budget.times(BUDGET_OF_A_POSITION);
        let (pruner, mut path, mut number) =
            (Pruner::new(&self.puzzle), self.puzzle.opening().to_vec(), number.clone());
        while path.len() < self.puzzle.size() {
            // The early moves cost the most.
            let share = 3.0 / (self.puzzle.size() - path.len()) as f64;
            let next = meter.part(share, |meter| {
                if path.len().is_multiple_of(MOVES_BETWEEN_PLANS) {
                    meter.part(0.0, |meter| self.sweep_afresh(&path, meter))?;
                }
                self.next_cell(&path, &pruner, &mut number, meter)
            })?;
            if let Some((narrowing, _)) = &mut self.sweep {
                narrowing.require([path[path.len() - 1], next]);
            }
            path.push(next);
        }
        Ok(Some(path))
    }

    /// The cell after `path` in the solution that has this number among those that begin so. The number becomes that
    /// among the solutions which go on to the cell.
    fn next_cell(
        &mut self,
        path: &[Index],
        pruner: &Pruner,
        number: &mut BigUint,
        meter: &mut Meter,
    ) -> Counted<Index> {
        let (head, free) = (path[path.len() - 1], CellSet::free(&self.puzzle, path));
        let is_alive = |&next: &Index| {
            let rest = free.minus(CellSet::of([next]));
            free.contains(next) && (rest.is_empty() || pruner.objection(&rest, next).is_none())
        };
        let mut open: Vec<Index> = self.puzzle.neighbours(head).filter(is_alive).collect();
        // If it begins with none of the others, it begins with the last, which so needs no count.
        let last = open.pop().unwrap_or(head);
        for next in open {
            let solutions = meter.part(0.5, |meter| match &mut self.sweep {
                Some((narrowing, _)) => narrowing.count(Some([head, next]), meter),
                None => total(&self.puzzle.with_opening(&[path, &[next]].concat()), meter),
            })?;
            if *number <= solutions {
                return Ok(next);
            }
            *number -= solutions;
        }
        Ok(last)
    }

    /// Changes to a diagram of the free cells alone, if that is much smaller.
    fn sweep_afresh(&mut self, path: &[Index], meter: &mut Meter) -> Counted<()> {
        let Some(&(_, cost)) = self.sweep.as_ref() else { return Ok(()) };
        let position = self.puzzle.with_opening(path);
        let plan = Plan::best(&Graph::new(&position, Side::Neither));
        if plan.is_some_and(|plan| plan.cost <= cost * WORTH_A_NEW_SWEEP) {
            // The old one goes first, so that the two are never in memory together.
            self.sweep = None;
            self.sweep = Self::new(&position, meter)?.sweep;
        }
        Ok(())
    }
}

/// A number from 1 to `total`, each as likely as any other if the bits that `random` gives are. `total` is not 0.
pub(crate) fn draw(total: &BigUint, random: &mut dyn FnMut() -> u32) -> BigUint {
    let words = total.bits().div_ceil(32);
    loop {
        // Taking a remainder would favour the low numbers, so a draw that is too large is made again.
        let drawn = BigUint::new((0..words).map(|_| random()).collect()) >> (32 * words - total.bits());
        if drawn < *total {
            return drawn + 1_u8;
        }
    }
}
