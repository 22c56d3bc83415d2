//! What a strategy costs on a puzzle: the cycles to the first solution, and to the end.

use super::walk::Walk;
use crate::deduce::Pruner;
use crate::estimate::log_positions;
use crate::puzzle::Puzzle;

/// The steps of the probes behind an estimate, for each cycle of a batch. A batch with pruning has far fewer cycles, so
/// it gets more steps for each. The figures trade time for accuracy. To check them, compare `log_cycles` with the
/// length of searches that can be run to their end.
const PLAIN_PROBE_STEPS: u64 = 30;
const PRUNED_PROBE_STEPS: u64 = 600;

/// A search is run to its limit unless its estimate is past the limit by this many powers of ten. It is a margin for
/// the estimate's error: too small a one would show an estimate where the exact figure was within reach.
const MARGIN: f64 = 2.0;

/// A number of cycles, as far as it is known.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub enum CycleCount {
    Exact(u64),
    /// The search was cut off here.
    Beyond(u64),
    /// The base-10 logarithm of an estimate.
    About(f64),
    /// The search ended with no solution.
    Never,
}

impl CycleCount {
    pub fn log(self) -> Option<f64> {
        match self {
            Self::Exact(cycles) | Self::Beyond(cycles) => Some((cycles.max(1) as f64).log10()),
            Self::About(log) => Some(log),
            Self::Never => None,
        }
    }
}

/// The base-10 logarithm of Knuth's estimate of the cycles in a whole search.
pub(crate) fn log_cycles(puzzle: &Puzzle) -> f64 {
    let pruner = puzzle.strategy().prunes().then(|| Pruner::new(puzzle));
    let steps_per_cycle = if pruner.is_some() { PRUNED_PROBE_STEPS } else { PLAIN_PROBE_STEPS };
    let steps = Walk::new(puzzle).batch_size() * steps_per_cycle;
    // A dead position takes fewer cycles than this, but the difference is well within the estimate's error.
    log_positions(puzzle, pruner.as_ref(), steps) + ((puzzle.moves().len() + 1) as f64).log10()
}

/// Runs the puzzle's strategy for at most this many batches. Returns the cycles to the first solution, and to the end.
/// `solutions` is the base-10 logarithm of the number of solutions, where that is known.
pub(crate) fn measure_strategy(puzzle: &Puzzle, batches: u64, solutions: Option<f64>) -> [CycleCount; 2] {
    let mut walk = Walk::new(puzzle);
    let limit = batches * walk.batch_size();
    // Each solution is a position, so the estimate is never allowed below the cycles of that many positions.
    let least = solutions.map_or(0.0, |log| log + ((puzzle.moves().len() + 1) as f64).log10());
    let estimate = log_cycles(puzzle).max(least);
    let has_no_solution = solutions == Some(f64::NEG_INFINITY);
    let first = if has_no_solution {
        CycleCount::Never
    } else if walk.just_solved() || walk.run(limit) {
        CycleCount::Exact(walk.cycle())
    } else if walk.is_done() {
        CycleCount::Never
    } else {
        CycleCount::Beyond(limit)
    };
    let log_limit = (limit as f64).log10();
    if estimate < log_limit + MARGIN {
        // `run` stops at each solution, so it is called until it stops for another reason.
        while walk.run(limit - walk.cycle()) {}
    }
    let end = if walk.is_done() {
        CycleCount::Exact(walk.cycle())
    } else if estimate > log_limit {
        CycleCount::About(estimate)
    } else {
        CycleCount::Beyond(limit)
    };
    [first, end]
}

#[cfg(test)]
mod tests {
    use super::CycleCount::*;
    use super::*;

    #[test]
    fn no_figure_contradicts_the_number_of_solutions() {
        let puzzle = "w=9&h=9&start=2,1".parse().unwrap();
        assert!(matches!(measure_strategy(&puzzle, 1, Some(f64::NEG_INFINITY)), [Never, About(_)]));
        assert!(matches!(measure_strategy(&puzzle, 1, Some(90.0)), [_, About(90.0..)]));
    }

    #[test]
    fn a_figure_is_exact_only_where_the_search_got_there() {
        let measure_strategy = |link: &str, batches| measure_strategy(&link.parse().unwrap(), batches, None);
        assert_eq!(measure_strategy("", 10), [Exact(60), Exact(768_725)]);
        assert_eq!(measure_strategy("moves=diamond", 10), [Never, Exact(597_591)]);
        assert_eq!(measure_strategy("moves=diamond&strategy=prune", 10), [Never, Exact(1)]);
        assert_eq!(measure_strategy("w=1&h=1", 1), [Exact(0), Exact(5)]);
        assert!(matches!(measure_strategy("", 1), [Exact(60), About(5.8..5.95)]));
        assert!(matches!(measure_strategy("w=10&h=10&moves=knight", 1), [Beyond(100_000), About(_)]));
    }
}
