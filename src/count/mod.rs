//! Exact counts, without running the search. `docs/counter.md` explains the method and defines the words used here.

mod brackets;
mod checkpoints;
mod constrained;
mod diagram;
mod enumerate;
mod forecast;
mod graph;
mod layer;
mod mate_array;
mod mates;
mod method;
mod monitor;
mod numbered;
mod numbering;
mod pairs;
mod plan;
mod table;

use num_bigint::BigUint;

use diagram::Diagram;
pub(crate) use graph::Breakdown;
use graph::Graph;
use method::{Layers, MethodResult};
pub use monitor::TooLarge;
pub(crate) use monitor::{Budget, CountResult, Limit, MAX_MEMORY, MEMORY_WITHOUT_ASKING, Monitor};
pub(crate) use numbered::{NumberedSolutions, random_number};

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
/// [`TooLarge`] when that would take more than 768 MiB, or than about a minute, or the device refuses memory.
pub fn count(puzzle: &Puzzle) -> Result<Count, TooLarge> {
    let mut never_stop = |_| true;
    let mut monitor = Monitor::new(Budget::FULL, &mut never_stop);
    count_by(puzzle, Breakdown::ByLastCell, &mut monitor)
}

/// Counts a puzzle's solutions, without telling where they end.
pub(crate) fn total(puzzle: &Puzzle, monitor: &mut Monitor) -> CountResult<BigUint> {
    let count = count_by(puzzle, Breakdown::TotalOnly, monitor)?;
    Ok(count.cells.iter().sum())
}

/// Counts solutions by their first or last cell.
pub(crate) fn count_by(puzzle: &Puzzle, breakdown: Breakdown, monitor: &mut Monitor) -> CountResult<Count> {
    let cells = match method::apply(puzzle, breakdown, Layers::KeepIfNeeded, monitor)? {
        MethodResult::Enumerated(cells) => cells,
        MethodResult::Swept { graph, diagram, .. } => by_cell(&graph, diagram, monitor)?,
    };
    Ok(Count { puzzle: puzzle.clone(), cells })
}

/// Each cell's count, from a diagram.
fn by_cell(graph: &Graph, diagram: Diagram, monitor: &mut Monitor) -> CountResult<Vec<BigUint>> {
    let Some(only) = graph.total_cell() else { return diagram.counts(graph, monitor) };
    let mut cells = vec![BigUint::ZERO; graph.puzzle.area()];
    cells[usize::from(only)] = diagram.total(monitor)?;
    Ok(cells)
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
