//! Chooses how to count: in whichever way looks cheapest, and then in the others.

use num_bigint::BigUint;

use super::brackets::{self, Grid};
use super::diagram::Diagram;
use super::graph::{Graph, Side};
use super::meter::{Counted, Limit, Meter, within};
use super::plan::Plan;
use super::{enumerate, mates};
use crate::deduce::why_hopeless;
use crate::puzzle::Puzzle;

/// A sweep that is guessed to cost less than this many probings of the search is made without one.
const WORTH_PROBING: f64 = 20.0;

/// Where a step is guessed to have fewer states than this, on average, mates are as quick as brackets.
const LEAST_STATES_FOR_BRACKETS: f64 = 5000.0;

/// Where brackets have failed, mates get this share of their budget. They can only do better in a maze of holes, whose
/// few states brackets multiply into many, and then they need little.
const MATES_AFTER_BRACKETS: f64 = 0.05;

/// The share of the progress bar that goes to making each kind of diagram. They are rough figures.
const BRACKETS_SHARE: f64 = 0.15;
const MATES_SHARE: f64 = 0.75;

/// What a method leaves.
pub(super) enum Outcome {
    /// Each cell's count.
    Enumerated(Vec<BigUint>),
    /// A diagram whose passes fit in the budget, and the cost that was guessed for it.
    Swept(Box<Graph>, Diagram, f64),
}

/// If `reusable`, a diagram keeps its layers even where one pass would give the count.
pub(super) fn apply(puzzle: &Puzzle, side: Side, reusable: bool, meter: &mut Meter) -> Counted<Outcome> {
    let roots: Vec<Puzzle> = match side {
        Side::Last | Side::Neither => vec![puzzle.clone()],
        Side::First => {
            puzzle.indices().filter(|&cell| puzzle.is_open(cell)).map(|cell| puzzle.with_opening(&[cell])).collect()
        }
    };
    let roots: Vec<Puzzle> = roots.into_iter().filter(|root| why_hopeless(root, root.opening()).is_none()).collect();
    let search = enumerate::Task::new(puzzle, &roots, side);
    let enumerate = |limit: f64, meter: &mut Meter| search.run(limit, meter).map(Outcome::Enumerated);

    // With nothing left to choose there is no graph to sweep.
    let graph = roots.first().filter(|root| root.opening().len() < puzzle.size()).map(|_| Graph::new(puzzle, side));
    let Some((plan, graph)) = graph.and_then(|graph| Some((Plan::best(&graph)?, graph))) else {
        return enumerate(f64::INFINITY, meter);
    };
    let swept = |diagram: Diagram, meter: &Meter| {
        meter.hold(diagram.bytes_with(0.0))?;
        Ok(Outcome::Swept(Box::new(graph.clone()), diagram, plan.cost))
    };
    let grid = Grid::new(&graph, &plan).filter(|_| plan.cost / plan.steps.len() as f64 >= LEAST_STATES_FOR_BRACKETS);
    let by_brackets = |meter: &mut Meter| {
        let grid = grid.as_ref().ok_or(Limit::Budget)?;
        swept(meter.part(BRACKETS_SHARE, |meter| brackets::build(grid, Diagram::new(&graph), meter))?, meter)
    };
    let by_mates = |meter: &mut Meter| {
        let diagram = if reusable || graph.only().is_none() { Diagram::new(&graph) } else { Diagram::fleeting(&graph) };
        let budget = meter.budget.frontier * if grid.is_some() { MATES_AFTER_BRACKETS } else { 1.0 };
        swept(meter.part(MATES_SHARE, |meter| mates::build(&plan, diagram, budget, meter))?, meter)
    };
    let by_short_search = |meter: &mut Meter| {
        within(plan.cost > search.cost_of_probing() * WORTH_PROBING)?;
        enumerate(plan.cost, meter)
    };
    let methods: [Method; 4] = [&by_short_search, &by_brackets, &by_mates, &|meter| enumerate(f64::INFINITY, meter)];
    first_that_fits(&methods, meter)
}

type Method<'a> = &'a dyn Fn(&mut Meter) -> Counted<Outcome>;

fn first_that_fits(methods: &[Method], meter: &mut Meter) -> Counted<Outcome> {
    let mut limit = Limit::Budget;
    for method in methods {
        match method(meter).map_err(|refusal| refusal.limit) {
            Ok(outcome) => return Ok(outcome),
            Err(Limit::Budget) => {}
            // Another method may do with less. If none does, the device was what stood in the way.
            Err(Limit::Device) => limit = Limit::Device,
            Err(last @ (Limit::Allowance | Limit::Stopped)) => return Err(last.into()),
        }
    }
    Err(limit.into())
}
