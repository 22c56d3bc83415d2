//! The steps that a program gets when it is marked, with nobody there to stop it.

use crate::estimate::log_positions;
use crate::puzzle::Puzzle;

/// A program gets this many steps for each cycle of the plain search. The page's own program takes about five.
const STEPS_PER_CYCLE: f64 = 10.0;

/// The bounds on the steps that a program gets in all.
const FEWEST_STEPS: f64 = 3e8;
const MOST_STEPS: f64 = 3e9;

/// The steps spent on estimating the size of the plain search.
const ESTIMATE_STEPS: u64 = 100_000;

/// The limits that have been worked out so far. Each takes some milliseconds, and a class's programs share a puzzle.
#[derive(Default)]
pub(crate) struct StepLimits(Vec<(Puzzle, u64)>);

impl StepLimits {
    /// The most steps for a program that solves this puzzle.
    pub fn of(&mut self, puzzle: &Puzzle) -> u64 {
        if let Some((_, limit)) = self.0.iter().find(|(known, _)| known == puzzle) {
            return *limit;
        }
        let limit = steps_needed(puzzle).clamp(FEWEST_STEPS, MOST_STEPS) as u64;
        self.0.push((puzzle.clone(), limit));
        limit
    }
}

/// Whether a right program ends within the steps that it would be given.
pub(crate) fn can_be_marked(puzzle: &Puzzle) -> bool {
    steps_needed(puzzle) <= MOST_STEPS
}

/// An estimate of the steps that are ample for a plain search of the puzzle.
fn steps_needed(puzzle: &Puzzle) -> f64 {
    let positions = 10_f64.powf(log_positions(puzzle, None, ESTIMATE_STEPS));
    let cycles = positions * (puzzle.moves().len() + 1) as f64;
    cycles * STEPS_PER_CYCLE
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_puzzle_keeps_its_own_limit() {
        let small: Puzzle = "w=3&h=3".parse().unwrap();
        let large: Puzzle = "w=9&h=9".parse().unwrap();
        let mut limits = StepLimits::default();
        let found = [&small, &large, &small, &large].map(|puzzle| limits.of(puzzle));
        assert_eq!(found, [300_000_000, 3_000_000_000, 300_000_000, 3_000_000_000]);
    }
}
