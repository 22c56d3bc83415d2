//! Chooses how to count. The method that looks cheapest is tried first, and the others if it runs out of budget.

use num_bigint::BigUint;

use super::brackets::{self, SweepGrid};
use super::diagram::Diagram;
use super::graph::{Breakdown, Graph};
use super::monitor::{CountResult, Limit, Monitor, check_budget};
use super::plan::SweepPlan;
use super::{enumerate, mates};
use crate::deduce::why_hopeless;
use crate::puzzle::Puzzle;

/// Probing the search takes time too. It is skipped if the whole sweep is estimated to cost less than this many times
/// the probing.
const WORTH_PROBING: f64 = 20.0;

/// The bracket builder is used from this many estimated states per step. Below it, the mate builder is as quick.
const LEAST_STATES_FOR_BRACKETS: f64 = 5000.0;

/// If the bracket builder has failed, the mate builder gets only this share of its budget. It can do better only on a
/// board with many holes, where few of the states that brackets describe can occur, and there it needs little work.
const MATES_AFTER_BRACKETS: f64 = 0.05;

/// The share of the progress bar that goes to making each kind of diagram. They are rough figures.
const BRACKETS_SHARE: f64 = 0.15;
const MATES_SHARE: f64 = 0.75;

/// What a method of counting produces.
pub(super) enum MethodResult {
    /// Each cell's count.
    Enumerated(Vec<BigUint>),
    /// A diagram whose passes fit in the budget.
    Swept { graph: Box<Graph>, diagram: Diagram, estimated_cost: f64 },
}

/// Whether a diagram keeps its layers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Layers {
    /// They are kept, so that the diagram can be counted many times.
    Keep,
    /// They may be dropped where one forward pass gives the answer.
    KeepIfNeeded,
}

/// Counts by enumeration, or builds a diagram to count with.
pub(super) fn apply(
    puzzle: &Puzzle,
    breakdown: Breakdown,
    layers: Layers,
    monitor: &mut Monitor,
) -> CountResult<MethodResult> {
    let roots = roots(puzzle, breakdown);
    let enumerator = enumerate::Enumerator::new(puzzle, &roots, breakdown);
    let enumerate = |limit: f64, monitor: &mut Monitor| enumerator.run(limit, monitor).map(MethodResult::Enumerated);
    let by_enumeration = |monitor: &mut Monitor| enumerate(f64::INFINITY, monitor);

    // With no move left to choose there is no graph to sweep.
    let has_moves_to_choose = roots.first().is_some_and(|root| root.opening().len() < puzzle.size());
    if !has_moves_to_choose {
        return by_enumeration(monitor);
    }
    let graph = Graph::new(puzzle, breakdown);
    let Some(plan) = SweepPlan::best(&graph) else { return by_enumeration(monitor) };
    let states_per_step = plan.cost / plan.steps.len() as f64;
    let grid = if states_per_step >= LEAST_STATES_FOR_BRACKETS { SweepGrid::new(&graph, &plan) } else { None };

    let swept = |diagram: Diagram, monitor: &Monitor| {
        monitor.check_memory(diagram.bytes_with(0.0))?;
        Ok(MethodResult::Swept { graph: Box::new(graph.clone()), diagram, estimated_cost: plan.cost })
    };
    let by_brackets = |monitor: &mut Monitor| {
        let grid = grid.as_ref().ok_or(Limit::Budget)?;
        let diagram =
            monitor.subtask(BRACKETS_SHARE, |monitor| brackets::build(grid, Diagram::new(&graph), monitor))?;
        swept(diagram, monitor)
    };
    let by_mates = |monitor: &mut Monitor| {
        let needs_layers = layers == Layers::Keep || graph.total_cell().is_none();
        let empty = if needs_layers { Diagram::new(&graph) } else { Diagram::total_only(&graph) };
        let share_of_budget = if grid.is_some() { MATES_AFTER_BRACKETS } else { 1.0 };
        let budget = monitor.budget.sweep * share_of_budget;
        let diagram = monitor.subtask(MATES_SHARE, |monitor| mates::build(&plan, empty, budget, monitor))?;
        swept(diagram, monitor)
    };
    let by_enumeration_if_cheaper = |monitor: &mut Monitor| {
        check_budget(plan.cost > enumerator.cost_of_probing() * WORTH_PROBING)?;
        enumerate(plan.cost, monitor)
    };
    let methods: [Method; 4] = [&by_enumeration_if_cheaper, &by_brackets, &by_mates, &by_enumeration];
    first_that_fits(&methods, monitor)
}

/// The puzzle from each start that is to be counted, but for the starts that plainly have no solution.
fn roots(puzzle: &Puzzle, breakdown: Breakdown) -> Vec<Puzzle> {
    let mut roots = match breakdown {
        Breakdown::ByLastCell | Breakdown::TotalOnly => vec![puzzle.clone()],
        Breakdown::ByFirstCell => {
            let starts = puzzle.indices().filter(|&cell| puzzle.is_open(cell));
            starts.map(|start| puzzle.with_opening(&[start])).collect()
        }
    };
    roots.retain(|root| why_hopeless(root, root.opening()).is_none());
    roots
}

type Method<'a> = &'a dyn Fn(&mut Monitor) -> CountResult<MethodResult>;

fn first_that_fits(methods: &[Method], monitor: &mut Monitor) -> CountResult<MethodResult> {
    let mut limit = Limit::Budget;
    for method in methods {
        match method(monitor).map_err(|refusal| refusal.limit) {
            Ok(outcome) => return Ok(outcome),
            Err(Limit::Budget) => {}
            // Another method may need less memory. If all of them fail, the device is reported as the cause.
            Err(Limit::Device) => limit = Limit::Device,
            Err(last @ (Limit::Allowance | Limit::Stopped)) => return Err(last.into()),
        }
    }
    Err(limit.into())
}
