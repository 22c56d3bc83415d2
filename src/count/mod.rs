//! Exact counts, without running the search. `docs/performance.md` tells how they are made.

mod diagram;
mod enumerate;
mod frontier;
mod graph;
mod meter;
mod plan;
mod state;
mod table;

use num_bigint::BigUint;

use graph::Graph;
pub(crate) use graph::Side;
pub use meter::TooLarge;
pub(crate) use meter::{Budget, MEMORY, Meter};
use plan::Plan;

use crate::deduce::why_hopeless;
use crate::puzzle::{Index, Puzzle};

/// How many solutions a puzzle has, exactly. The numbers are decimal text, since they outgrow every integer type.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Count {
    puzzle: Puzzle,
    cells: Vec<BigUint>,
}

/// Counts a puzzle's solutions, and how many end on each cell.
///
/// # Errors
///
/// [`TooLarge`] when that would take more than 768 MiB, or than about a minute.
pub fn count(puzzle: &Puzzle) -> Result<Count, TooLarge> {
    count_by(puzzle, Side::Last, &mut Meter::new(Budget::FULL, &mut |_| true))
}

pub(crate) fn total(puzzle: &Puzzle, meter: &mut Meter) -> Result<BigUint, TooLarge> {
    Ok(count_by(puzzle, Side::Neither, meter)?.cells.iter().sum())
}

/// Counts solutions by their first or last cell, in whichever way looks cheaper, and then in the other.
pub(crate) fn count_by(puzzle: &Puzzle, side: Side, meter: &mut Meter) -> Result<Count, TooLarge> {
    let roots: Vec<Puzzle> = match side {
        Side::Last | Side::Neither => vec![puzzle.clone()],
        Side::First => {
            puzzle.indices().filter(|&cell| puzzle.is_open(cell)).map(|cell| puzzle.with_opening(&[cell])).collect()
        }
    };
    let roots: Vec<Puzzle> = roots.into_iter().filter(|root| why_hopeless(root, root.opening()).is_none()).collect();
    let search = enumerate::Task::new(puzzle, &roots, side);
    // With nothing left to choose there is no graph to sweep.
    let plan = roots.first().filter(|root| root.opening().len() < puzzle.size());
    let plan = plan.and_then(|_| Plan::best(&Graph::new(puzzle, side)));
    let cells = match plan {
        None => search.run(f64::INFINITY, meter),
        Some(plan) => search
            .run(plan.cost, meter)
            .or_else(|_| frontier::count(&plan, meter))
            .or_else(|_| search.run(f64::INFINITY, meter)),
    }?;
    Ok(Count { puzzle: puzzle.clone(), cells })
}

impl Count {
    /// The number of solutions.
    pub fn total(&self) -> String {
        self.sum(|_| true)
    }

    /// How many solutions end on each cell, by rows.
    pub fn finals(&self) -> Vec<Vec<String>> {
        self.puzzle.rows(&self.cells())
    }

    pub(crate) fn cells(&self) -> Vec<String> {
        self.cells.iter().map(BigUint::to_string).collect()
    }

    /// The number of closed tours: solutions that end one move from the start.
    pub(crate) fn closed(&self) -> String {
        self.sum(|last| self.puzzle.move_between(last, self.puzzle.start()).is_some())
    }

    fn sum(&self, include: impl Fn(Index) -> bool) -> String {
        let chosen = (0..).zip(&self.cells).filter(|&(cell, _)| include(cell));
        chosen.map(|(_, count)| count).sum::<BigUint>().to_string()
    }
}

#[cfg(test)]
mod tests;
