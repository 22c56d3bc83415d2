//! The size of a branch of the search tree. Nothing is recorded as a search runs: a branch is measured by running it again.

use std::collections::BTreeMap;

use super::walk::Walk;
use crate::estimate::log_positions;
use crate::puzzle::{Index, Puzzle, Strategy};

/// Measures are forgotten when there are this many: several screens of them.
const REMEMBERED: usize = 2000;

/// The strides spent on what a cut saved, and the steps of the estimate that takes over past them: a few milliseconds each.
const SAVING: (u64, u64) = (4, 30_000);

/// A position and all that lies under it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Size {
    /// From its arrival to the cycle that leaves it.
    pub cycles: u64,
    pub positions: u64,
    pub solutions: u64,
}

/// The positions that the plain search visits under one that pruning cuts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Saving {
    Exactly(u64),
    /// The base-10 logarithm of an estimate.
    About(f64),
}

/// What has been measured lately, by path.
#[derive(Clone, Debug, Default)]
pub(crate) struct Sizes {
    /// An error is a number of cycles within which the branch did not end.
    branches: BTreeMap<Vec<Index>, Result<Size, u64>>,
    saving: Option<(Vec<Index>, Saving)>,
}

impl Sizes {
    /// The size of the branch that a walk has just entered, if it takes no more than `budget` cycles, which it spends.
    /// A remembered one is charged too, so that what is known never depends on what was looked at before.
    pub(super) fn measure(&mut self, walk: &Walk, budget: &mut u64) -> Option<Size> {
        if self.branches.len() > REMEMBERED {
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

    /// What a cut at the end of this path saves.
    pub fn saving(&mut self, puzzle: &Puzzle, path: &[Index]) -> Saving {
        if let Some((_, saving)) = self.saving.as_ref().filter(|(known, _)| known == path) {
            return *saving;
        }
        let plain = puzzle.with_opening(path).with_strategy(Strategy::Plain);
        let walk = Walk::new(&plain);
        let budget = SAVING.0 * walk.stride();
        // A branch that outlasted the budget has at least the positions that were visited in it.
        let least = ((budget / (puzzle.moves().len() as u64 + 1)) as f64).log10();
        let estimate = || Saving::About(log_positions(&plain, None, SAVING.1).max(least));
        let saving = run_branch(walk, budget).map_or_else(estimate, |size| Saving::Exactly(size.positions - 1));
        self.saving.insert((path.to_vec(), saving)).1
    }
}

fn run_branch(mut walk: Walk, budget: u64) -> Option<Size> {
    let (level, first, end) = (walk.stack.len(), walk.cycle, walk.cycle + budget);
    let (mut positions, mut solutions) = (1, u64::from(walk.just_solved()));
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
    (walk.stack.len() < level).then_some(Size { cycles: walk.cycle - first, positions, solutions })
}
