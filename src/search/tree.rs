//! The search tree, as far as it is cheap to know. Nothing is recorded: a branch is measured by running it again.

use std::collections::BTreeMap;

use super::event::{Event, Outcome};
use super::walk::Walk;
use crate::puzzle::Index;

/// The strides spent on measuring the branches of one level, however many moves share them. At a millisecond each, they
/// make about one frame of a 60 Hz screen.
const STRIDES_FOR_A_LEVEL: u64 = 16;

/// The costs are forgotten once there are more than this. It is a round figure that only bounds memory.
const MOST_COSTS: usize = 1000;

/// What a finished branch took, from the cycle that entered it to the one that left it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cost {
    pub cycles: u64,
    pub solutions: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Branch {
    Blocked(Outcome),
    /// Explored and left, at this cost if it is small enough to measure.
    Finished(Option<Cost>),
    /// The path goes through it.
    Current,
    ToCome,
    /// Never tried: the level is dead, or its move is fixed.
    Skipped,
}

/// The costs of branches lately in view, by their paths.
#[derive(Clone, Debug, Default)]
pub(crate) struct Costs(BTreeMap<Vec<Index>, Option<Cost>>);

/// A position of a tree small enough to draw whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Node {
    pub level: usize,
    pub entered: u64,
    pub left: u64,
    pub solved: bool,
}

impl Walk {
    /// Each move of a level, in the order tried, with what became of it.
    pub fn branches(&self, level: usize, costs: &mut Costs) -> Vec<(usize, Branch)> {
        let tried = usize::from(self.stack[level - 1].next);
        let mut here = self.clone();
        while here.stack.len() > level {
            here.pop();
        }
        let branch = |turn: usize| {
            let mut walk = here.clone();
            walk.set_next(turn as u8);
            let step = walk.move_at(level, turn as u8);
            if turn + 1 == tried && level < self.stack.len() {
                return (step, Branch::Current);
            } else if level < self.puzzle.opening().len() || here.dead().is_some() {
                return (step, Branch::Skipped);
            } else if turn >= tried {
                return (step, Branch::ToCome);
            }
            walk.step();
            match walk.last_event() {
                Event::Tried { outcome, .. } if walk.stack.len() == level => (step, Branch::Blocked(outcome)),
                _ => (step, Branch::Finished(costs.of(walk))),
            }
        };
        (0..self.puzzle.moves().len()).map(branch).collect()
    }

    /// Every position from here on in the order visited, if there are at most `limit`.
    pub fn whole_tree(mut self, limit: usize) -> Option<Vec<Node>> {
        let node =
            |walk: &Self| Node { level: walk.stack.len(), entered: walk.cycle, left: 0, solved: walk.just_solved() };
        let (mut nodes, mut open) = (vec![node(&self)], vec![0]);
        while !self.is_done() && nodes.len() <= limit {
            let level = self.stack.len();
            self.step();
            if self.stack.len() > level {
                open.push(nodes.len());
                nodes.push(node(&self));
            } else if self.stack.len() < level {
                nodes[open.pop()?].left = self.cycle;
            }
        }
        (nodes.len() <= limit).then_some(nodes)
    }
}

impl Costs {
    /// The cost of the branch that a walk has just entered.
    fn of(&mut self, mut walk: Walk) -> Option<Cost> {
        if self.0.len() > MOST_COSTS {
            self.0.clear();
        }
        *self.0.entry(walk.path()).or_insert_with(|| {
            let (level, first) = (walk.stack.len(), walk.cycle - 1);
            let end = first + walk.stride() * STRIDES_FOR_A_LEVEL / walk.puzzle.moves().len() as u64;
            let mut solutions = u64::from(walk.just_solved());
            while walk.run_within(end.saturating_sub(walk.cycle), level) {
                solutions += 1;
            }
            (walk.stack.len() < level).then_some(Cost { cycles: walk.cycle - first, solutions })
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::Search;
    use crate::support::{check, games_with_any_strategy};

    #[test]
    fn the_branches_beside_the_path_account_for_every_cycle_and_solution() {
        check(1000, (games_with_any_strategy(), 0..3000_u64, 1..20_u64), |((game, link), forth, back)| {
            let mut search = Search::new(&link.parse().unwrap());
            search.advance(forth);
            search.rewind(back);
            let (walk, mut costs) = (search.walk(), Costs::default());
            let (mut cycles, mut solutions) = (0, 0);
            for (_, branch) in (1..=walk.stack.len()).flat_map(|level| walk.branches(level, &mut costs)) {
                match branch {
                    Branch::Finished(cost) => {
                        cycles += cost.unwrap().cycles;
                        solutions += cost.unwrap().solutions;
                    }
                    Branch::Blocked(_) | Branch::Current => cycles += 1,
                    Branch::ToCome | Branch::Skipped => {}
                }
            }
            let on_solution = walk.stack.len() == walk.puzzle.size() && walk.puzzle.may_end_on(walk.top().cell);
            let fixed = game.path.len() as u64;
            assert_eq!((cycles - fixed, solutions + u64::from(on_solution)), (search.cycle(), search.solution_count()));
        });
    }

    #[test]
    fn the_whole_tree_of_three_by_three() {
        let walk = Search::new(&"w=3&h=3".parse().unwrap()).walk().clone();
        let nodes = walk.clone().whole_tree(79).unwrap();
        assert_eq!((nodes.len(), nodes[0].left, nodes.iter().filter(|node| node.solved).count()), (79, 395, 8));
        assert_eq!(walk.whole_tree(78), None);
    }
}
