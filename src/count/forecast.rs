//! Predicts how much work a sweep has left, so that a count that cannot fit is given up before it takes the memory.
//! The predictions are low on purpose: a count that would fit should not be refused.

use super::plan::SweepPlan;

/// A later step with at least as many estimated states as the present one is assumed to cost this share of it. The rest
/// is a margin for error. Nearer 1, a count that would just fit is refused. Nearer 0, a hopeless one is given up later.
const LATER_STEP_COST: f64 = 0.75;

/// The plan's estimated cost can be several times too high. So a sweep is given up on that estimate only if:
///
/// - the estimate is more than `CLEARLY_OVER` times the budget,
/// - the sweep is still in its first `EARLY` share of steps, where the number of states is still growing, and
/// - one step has already taken the `LARGE_STEP` share of the budget.
///
/// The figures are chosen to refuse the knight on 7×7, and to accept the largest counts that fit.
const CLEARLY_OVER: f64 = 1.25;
const EARLY: f64 = 1.0 / 3.0;
const LARGE_STEP: f64 = 0.01;

/// With both ends fixed there are fewer states for the same estimate, so the factor is larger.
const CLEARLY_OVER_WITH_FIXED_ENDS: f64 = 10.0;

/// A low estimate of the edges that the steps after step `at` will make, given that it made `edges`.
pub(super) fn edges_to_come(plan: &SweepPlan, at: usize, edges: f64) -> f64 {
    let later_steps = &plan.steps[at + 1..];
    let as_large = later_steps.iter().filter(|later| later.estimated_states >= plan.steps[at].estimated_states).count();
    edges * as_large as f64 * LATER_STEP_COST
}

/// Whether the sweep should be given up, given that step `at` took `work`.
pub(super) fn is_hopeless(plan: &SweepPlan, at: usize, work: f64, budget: f64) -> bool {
    let factor = if plan.free_ends == 0 { CLEARLY_OVER_WITH_FIXED_ENDS } else { CLEARLY_OVER };
    let is_clearly_over = plan.cost > budget * factor;
    let is_early = (at as f64) < plan.steps.len() as f64 * EARLY;
    let is_large_step = work > budget * LARGE_STEP;
    is_clearly_over && is_early && is_large_step
}
