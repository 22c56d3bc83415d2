//! The part of the search tree that fits in a picture: the path to the piece, the branches near it in full, and the
//! other branches folded into one node each. Making it costs about the same on any search.

use super::jump::Goal;
use super::sizes::{BranchSize, BranchSizeCache};
use super::walk::Walk;
use crate::deduce::Reason;
use crate::puzzle::Index;

/// The batches spent on measuring branches: enough for the whole of the original search, and quick enough for a frame.
const MEASURING_BATCHES: u64 = 9;

/// A finished search is shown from its root, this many levels deep. Each of them measures the whole tree once.
const TOP_LEVELS: usize = 3;

/// The levels kept in view below the piece, for the branches that it has just left.
const BELOW: usize = 6;

/// The most positions that are drawn one by one.
const MOST_UNFOLDED: u64 = 260;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum NodeKind {
    OnPath,
    Visited,
    /// It stands for its whole branch, which has this size if that could be measured.
    Folded(Option<BranchSize>),
    /// A free cell that has yet to be tried.
    ToCome,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Node {
    pub cell: Index,
    pub level: usize,
    pub kind: NodeKind,
    /// The jump to the moment at which the piece arrives here, where there is one.
    pub goal: Option<Goal>,
    pub solved: bool,
    /// Why pruning goes no further.
    pub cut: Option<Reason>,
    /// In the order tried.
    pub children: Vec<Node>,
}

/// What a picture has room for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct TreeLimits {
    pub levels: usize,
    /// The most leaves that the unfolded branches may have in all.
    pub leaves: usize,
}

#[derive(Debug)]
pub(crate) struct VisibleTree {
    /// The cells of the path above the top, for which there is no room.
    pub trunk: Vec<Index>,
    pub top: Node,
}

/// Builds the nodes, and keeps track of what is left of the limits.
struct TreeBuilder<'a> {
    sizes: &'a mut BranchSizeCache,
    /// The cycles that may still be spent on measuring.
    budget: u64,
    last_level: usize,
    /// The leaves and the positions that may still be unfolded.
    leaves: usize,
    positions: u64,
}

impl Node {
    /// The position on which a walk has just arrived.
    fn of(walk: &Walk, kind: NodeKind, goal: Option<Goal>) -> Self {
        let cell = walk.top().cell;
        let level = walk.stack.len();
        let solved = level == walk.puzzle.size() && walk.puzzle.may_end_on(cell);
        Self { cell, level, kind, goal, solved, cut: walk.dead(), children: Vec::new() }
    }
}

impl Walk {
    pub fn visible_tree(&self, limits: TreeLimits, sizes: &mut BranchSizeCache) -> VisibleTree {
        let focus = if self.is_done() { self.puzzle.opening().len() } else { self.stack.len() };
        let last_level = (focus + BELOW.min(limits.levels / 2)).max(limits.levels).min(self.puzzle.size());
        let first_level = (last_level + 1).saturating_sub(limits.levels).max(1);
        let budget = MEASURING_BATCHES * self.batch_size();
        let mut builder = TreeBuilder { sizes, budget, last_level, leaves: limits.leaves, positions: MOST_UNFOLDED };

        let mut here;
        let mut top;
        if self.is_done() {
            builder.budget *= TOP_LEVELS as u64;
            // Each level has about three times as many leaves as the one above.
            let depth = (limits.leaves.max(3).ilog(3) as usize).min(TOP_LEVELS);
            here = Self::new(&self.puzzle);
            top = builder.unfold(here.clone(), 0).unwrap_or_else(|| builder.top_levels(&here, Some(0), depth));
        } else {
            here = self.clone();
            top = builder.path_node(self, None, Some(self.cycle));
        }
        // Climb the path, making each node the parent of the one before.
        while here.stack.len() > first_level {
            here.pop();
            let arrived = if let Some(Goal::Cycle(cycle)) = top.goal { cycle.checked_sub(1) } else { None };
            top = builder.path_node(&here, Some(top), arrived);
        }
        VisibleTree { trunk: here.path()[..here.stack.len() - 1].to_vec(), top }
    }

    /// The walk just after the current level has tried the move for L = `turn`, if that move leads to a free cell.
    fn after_turn(&self, turn: u8) -> Option<Self> {
        let mut walk = self.clone();
        walk.set_next(turn);
        walk.step();
        (walk.stack.len() > self.stack.len()).then_some(walk)
    }
}

impl TreeBuilder<'_> {
    /// The node of the path at which `here` stands, with its branches. `onward` is the child that the path goes on to,
    /// and `cycle` is the cycle just before it did. The earlier moves are gone through backwards, and subtracting the
    /// size of each one's branch gives the cycle at which it began.
    fn path_node(&mut self, here: &Walk, onward: Option<Node>, mut cycle: Option<u64>) -> Node {
        let level = here.stack.len();
        let tried = here.top().next;
        if level < here.puzzle.opening().len() {
            return Node { children: Vec::from_iter(onward), ..Node::of(here, NodeKind::OnPath, Some(Goal::Cycle(0))) };
        }
        let mut children = Vec::new();
        for turn in (0..tried - u8::from(onward.is_some())).rev() {
            if let Some(branch) = here.after_turn(turn) {
                let size = self.sizes.measure(&branch, &mut self.budget);
                cycle = cycle.zip(size).map(|(left, size)| left - size.cycles);
                let goal = cycle.map_or(Goal::Branch { level, turn }, Goal::Cycle);
                children.insert(0, self.branch(branch, size, Some(goal)));
            }
            cycle = cycle.map(|cycle| cycle - 1);
        }
        children.extend(onward);
        for turn in tried..here.puzzle.moves().len() as u8 {
            if let Some(branch) = here.after_turn(turn) {
                let node = Node::of(&branch, NodeKind::ToCome, Some(Goal::Branch { level, turn }));
                // A move that is yet to be tried does not show whether it solves the puzzle or is pruned.
                children.push(Node { solved: false, cut: None, ..node });
            }
        }
        let goal = if level == here.puzzle.opening().len() {
            Goal::Cycle(0)
        } else if let Some(cycle) = cycle {
            Goal::Cycle(cycle)
        } else {
            Goal::Branch { level: level - 1, turn: here.stack[level - 2].next - 1 }
        };
        Node { children, ..Node::of(here, NodeKind::OnPath, Some(goal)) }
    }

    /// A visited position with its branches, `depth` levels down.
    fn top_levels(&mut self, here: &Walk, mut cycle: Option<u64>, depth: usize) -> Node {
        let mut node = Node::of(here, NodeKind::Visited, cycle.map(Goal::Cycle));
        for turn in 0..here.puzzle.moves().len() as u8 {
            cycle = cycle.map(|cycle| cycle + 1);
            let Some(branch) = here.after_turn(turn) else { continue };
            let size = self.sizes.measure(&branch, &mut self.budget);
            let is_single = size.is_some_and(|size| size.positions == 1);
            let has_room_below = depth > 1 && branch.stack.len() < self.last_level;
            let child = if is_single {
                Node::of(&branch, NodeKind::Visited, cycle.map(Goal::Cycle))
            } else if size.is_some() && has_room_below {
                self.top_levels(&branch, cycle, depth - 1)
            } else {
                Node::of(&branch, NodeKind::Folded(size), cycle.map(Goal::Cycle))
            };
            node.children.push(child);
            cycle = cycle.zip(size).map(|(arrived, size)| arrived + size.cycles);
        }
        node
    }

    /// A branch that has been explored: in full if there is room, and otherwise folded.
    fn branch(&mut self, walk: Walk, size: Option<BranchSize>, goal: Option<Goal>) -> Node {
        let is_single = size.is_some_and(|size| size.positions == 1) || walk.dead().is_some();
        let folded = Node::of(&walk, if is_single { NodeKind::Visited } else { NodeKind::Folded(size) }, goal);
        match (size, goal) {
            (Some(size), Some(Goal::Cycle(cycle))) if !is_single && size.positions <= self.positions => {
                self.unfold(walk, cycle).unwrap_or(folded)
            }
            _ => folded,
        }
    }

    /// Every position of a branch, unless it is too deep or too wide. The walk has arrived at it in `cycle`.
    fn unfold(&mut self, mut walk: Walk, cycle: u64) -> Option<Node> {
        let first = walk.cycle;
        let node = |walk: &Walk| Node::of(walk, NodeKind::Visited, Some(Goal::Cycle(cycle + walk.cycle - first)));
        let mut open = vec![node(&walk)];
        let mut leaves = self.leaves;
        let mut positions = self.positions;
        loop {
            let level = walk.stack.len();
            walk.step();
            if walk.stack.len() > level {
                if positions == 0 || level >= self.last_level {
                    return None;
                }
                positions -= 1;
                open.push(node(&walk));
            } else if walk.stack.len() < level {
                let left = open.pop()?;
                if left.children.is_empty() {
                    leaves = leaves.checked_sub(1)?;
                }
                let Some(parent) = open.last_mut() else {
                    self.leaves = leaves;
                    self.positions = positions;
                    return Some(left);
                };
                parent.children.push(left);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::{SavedPositions, Search};
    use crate::support::{check, games, games_with_any_strategy};

    /// Each node with the path to it.
    fn nodes<'a>(node: &'a Node, above: &[Index]) -> Vec<(&'a Node, Vec<Index>)> {
        let path = [above, &[node.cell]].concat();
        let below: Vec<_> = node.children.iter().flat_map(|child| nodes(child, &path)).collect();
        [(node, path)].into_iter().chain(below).collect()
    }

    #[test]
    fn a_visible_tree_accounts_for_every_position_and_solution_so_far() {
        check(1000, (games(), 0..3000_u64, 0..40_usize), |(game, cycles, leaves)| {
            let mut search = Search::new(&game.link().parse().unwrap());
            search.advance(cycles);
            let mut moments = 0;
            let mut positions = game.path.len() as u64;
            game.replay(&mut |moment| {
                positions += u64::from(moments <= search.cycle() && moment.tried.last() == Some(&0));
                moments += 1;
            });
            let tree = search.walk().visible_tree(TreeLimits { levels: 30, leaves }, &mut BranchSizeCache::default());
            let counts = nodes(&tree.top, &[]).into_iter().map(|(node, _)| match node.kind {
                NodeKind::Folded(size) => (size.unwrap().positions, size.unwrap().solutions),
                NodeKind::OnPath | NodeKind::Visited => (1, u64::from(node.solved)),
                NodeKind::ToCome => (0, 0),
            });
            let total = counts.fold((0, 0), |sum, count| (sum.0 + count.0, sum.1 + count.1));
            assert_eq!(total, (positions, search.solution_count()));
        });
    }

    #[test]
    fn choosing_a_node_goes_to_its_position() {
        let inputs = (games_with_any_strategy(), 0..2000_u64, 4..20_usize, 0..30_usize);
        check(400, inputs, |((_, link), cycles, levels, leaves)| {
            let mut search = Search::new(&link.parse().unwrap());
            search.advance(cycles);
            let tree = search.walk().visible_tree(TreeLimits { levels, leaves }, &mut BranchSizeCache::default());
            let fixed = search.puzzle().opening().len();
            for (node, path) in nodes(&tree.top, &tree.trunk).into_iter().filter(|(node, _)| node.level >= fixed) {
                assert!(node.level <= tree.trunk.len() + levels || node.kind == NodeKind::ToCome);
                let mut goals = vec![node.goal.unwrap()];
                // The way that is taken when a branch is too large to measure.
                if node.level > fixed && search.walk().path().starts_with(&path[..node.level - 1]) {
                    let mut there = search.clone();
                    while !there.jump_towards(goals[0], 1000) {}
                    goals.push(Goal::Branch {
                        level: node.level - 1,
                        turn: there.walk().stack()[node.level - 2].next - 1,
                    });
                }
                for goal in goals {
                    let mut there = search.clone();
                    while !there.jump_towards(goal, 7) {}
                    assert_eq!((there.walk().path(), there.walk().top().next), (path.clone(), 0), "{goal:?}");
                }
            }
        });
    }

    #[test]
    fn what_the_cuts_save_is_all_that_the_plain_search_visits_besides() {
        let puzzle = "w=4&h=4&strategy=prune".parse().unwrap();
        let mut walk = Walk::new(&puzzle);
        let mut sizes = BranchSizeCache::default();
        let mut positions = 1;
        while !walk.is_done() {
            let level = walk.stack.len();
            walk.step();
            positions += u64::from(walk.stack.len() > level);
            if walk.dead().is_some() {
                let SavedPositions::Exactly(saved) = sizes.saving(&puzzle, &walk.path()) else {
                    panic!("4×4 is small")
                };
                positions += saved;
            }
        }
        let mut plain = Search::new(&"w=4&h=4".parse().unwrap());
        plain.advance(u64::MAX);
        assert_eq!(positions * 5, plain.cycle());
    }
}
