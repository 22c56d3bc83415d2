//! The size of a branch of the search tree. Nothing is recorded as a search runs: a branch is measured by running it
//! again.

use std::collections::BTreeMap;

use super::walk::Walk;
use crate::estimate::log_positions;
use crate::puzzle::{Index, Puzzle, Strategy};

/// The cache is cleared when it holds more sizes than this, which is enough for several screens.
const MAX_CACHED: usize = 2000;

/// The batches spent on counting the positions that a cut saved.
const SAVING_BATCHES: u64 = 4;

/// If those are not enough, the steps spent on estimating them instead. Each takes a few milliseconds.
const SAVING_PROBE_STEPS: u64 = 30_000;

/// The size of a branch: a position and all the positions under it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct BranchSize {
    /// From its arrival to the cycle that leaves it.
    pub cycles: u64,
    pub positions: u64,
    pub solutions: u64,
}

/// The positions that the plain search visits under one that pruning cuts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum SavedPositions {
    Exactly(u64),
    /// The base-10 logarithm of an estimate.
    About(f64),
}

/// A cache of the branches that were measured lately, by their path.
#[derive(Clone, Debug, Default)]
pub(crate) struct BranchSizeCache {
    /// `Err(n)` means that the branch was run for n cycles and did not end.
    branches: BTreeMap<Vec<Index>, Result<BranchSize, u64>>,
    saving: Option<(Vec<Index>, SavedPositions)>,
}

impl BranchSizeCache {
    /// The size of the branch that a walk has just entered, unless it has more than `budget` cycles. Its cycles are
    /// taken from the budget even if the size was cached, so that the result never depends on what was measured before.
    pub(super) fn measure(&mut self, walk: &Walk, budget: &mut u64) -> Option<BranchSize> {
        if self.branches.len() > MAX_CACHED {
            self.branches.clear();
        }
        let known = self.branches.entry(walk.path()).or_insert(Err(0));
        if known.is_err_and(|tried| tried < *budget) {
            *known = run_branch(walk.clone(), *budget).ok_or(*budget);
        }
        let size = known.ok().filter(|size| size.cycles <= *budget);
        *budget = size.map_or(0, |size| *budget - size.cycles);
        size
    }

    /// The positions that pruning saves by cutting at the end of this path.
    pub fn saving(&mut self, puzzle: &Puzzle, path: &[Index]) -> SavedPositions {
        if let Some((_, saving)) = self.saving.as_ref().filter(|(known, _)| known == path) {
            return *saving;
        }
        let plain = puzzle.with_opening(path).with_strategy(Strategy::Plain);
        let walk = Walk::new(&plain);
        let budget = SAVING_BATCHES * walk.batch_size();
        let saving = match run_branch(walk, budget) {
            Some(size) => SavedPositions::Exactly(size.positions - 1),
            None => {
                // The branch has at least the positions that were visited before the budget ran out.
                let visited = budget / (puzzle.moves().len() as u64 + 1);
                let estimate = log_positions(&plain, None, SAVING_PROBE_STEPS);
                SavedPositions::About(estimate.max((visited as f64).log10()))
            }
        };
        self.saving = Some((path.to_vec(), saving));
        saving
    }
}

/// Runs the branch that a walk has just entered, and gives its size if it ends within `budget` cycles.
fn run_branch(mut walk: Walk, budget: u64) -> Option<BranchSize> {
    let level = walk.stack.len();
    let first = walk.cycle;
    let end = walk.cycle + budget;
    let mut positions = 1;
    let mut solutions = u64::from(walk.just_solved());
    if walk.puzzle.strategy().prunes() {
        while walk.stack.len() >= level && walk.cycle < end {
            let before = walk.stack.len();
            walk.step();
            positions += u64::from(walk.stack.len() > before);
            solutions += u64::from(walk.just_solved());
        }
    } else {
        while walk.run_within(end - walk.cycle, level) {
            solutions += 1;
        }
        // With no pruning, every position costs the same.
        positions = (walk.cycle - first) / (walk.puzzle.moves().len() as u64 + 1);
    }
    (walk.stack.len() < level).then_some(BranchSize { cycles: walk.cycle - first, positions, solutions })
}
