//! How much a sweep has still to do, by the plan's guesses and what the sweep has met so far. It serves to give up a
//! hopeless count before that has taken the memory, and so it leans to the low side.

use super::plan::Plan;

/// A later step that looks at least as large as the present one is taken to cost at least this share of it. It is a
/// margin for the plan's guesses: nearer 1, a count that would just fit is refused; nearer 0, a hopeless one is given
/// up later.
const LATER_STEP_COST: f64 = 0.75;

/// The plan's guess at the whole can be several times too high, so it is believed only when it passes the budget by this
/// factor, and a step within this share of the sweep has already taken this share of the budget. The states go on
/// multiplying well past that point. The figures part the knight on 7×7 from the largest counts that fit.
const CLEARLY_OVER: f64 = 1.25;
const EARLY: f64 = 1.0 / 3.0;
const LARGE_STEP: f64 = 0.01;

/// With both ends fixed there are fewer states for the same guess, so the factor is larger.
const CLEARLY_OVER_WITH_FIXED_ENDS: f64 = 10.0;

/// The least that the steps after the one at `at` will take of something, if that one took `amount`.
pub(super) fn still_to_come(plan: &Plan, at: usize, amount: f64) -> f64 {
    let as_large = plan.steps[at + 1..].iter().filter(|later| later.weight >= plan.steps[at].weight).count();
    amount * as_large as f64 * LATER_STEP_COST
}

/// Whether the work of the step at `at` bears out a guess that the sweep is beyond its budget.
pub(super) fn is_hopeless(plan: &Plan, at: usize, work: f64, budget: f64) -> bool {
    let factor = if plan.free_ends == 0 { CLEARLY_OVER_WITH_FIXED_ENDS } else { CLEARLY_OVER };
    plan.cost > budget * factor && (at as f64) < plan.steps.len() as f64 * EARLY && work > budget * LARGE_STEP
}
