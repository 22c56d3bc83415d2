//! What pruning and move ordering keep track of. It all follows from the path alone, so their cycles can be undone too.

use std::sync::Arc;

use crate::deduce::{CellSet, Pruner, Reason};
use crate::puzzle::{Index, MAX_MOVES, Order, Puzzle};

#[derive(Clone, Debug)]
pub(super) struct StrategyState {
    /// Only a strategy that prunes has one.
    pruner: Option<Arc<Pruner>>,
    free: CellSet,
    /// Why the current position is dead, if it is.
    pub dead: Option<Reason>,
    /// For each level, the moves in the order to try. It stays empty where that is the order listed.
    orders: Vec<[u8; MAX_MOVES]>,
}

impl StrategyState {
    /// A strategy that neither prunes nor reorders the moves needs none.
    pub fn new(puzzle: &Puzzle) -> Option<Self> {
        let strategy = puzzle.strategy();
        let reorders = match strategy.order() {
            Order::Listed => false,
            Order::FewestOnwardFirst => true,
        };
        if !strategy.prunes() && !reorders {
            return None;
        }
        Some(Self {
            pruner: strategy.prunes().then(|| Arc::new(Pruner::new(puzzle))),
            free: CellSet::free(puzzle, &[]),
            dead: None,
            orders: Vec::new(),
        })
    }

    pub fn enter(&mut self, puzzle: &Puzzle, cell: Index) {
        self.dead = self.why_dead_at(cell);
        self.free.remove(cell);
        match puzzle.strategy().order() {
            Order::Listed => {}
            Order::FewestOnwardFirst => self.orders.push(self.fewest_onward_first(puzzle, cell)),
        }
    }

    pub fn leave(&mut self, cell: Index) {
        self.free.insert(cell);
        self.dead = None;
        self.orders.pop();
    }

    /// Why the position would be dead if the piece went to this free cell.
    pub fn why_dead_at(&self, cell: Index) -> Option<Reason> {
        self.pruner.as_ref()?.why_dead(&self.free.minus(CellSet::of([cell])), cell)
    }

    /// The move that a level, counted from 1, tries when its L is `turn`.
    pub fn move_at(&self, level: usize, turn: usize) -> usize {
        self.orders.get(level - 1).map_or(turn, |order| order[turn].into())
    }

    /// Warnsdorff's order: the fewest onward moves first, ties by move number, and blocked moves last.
    fn fewest_onward_first(&self, puzzle: &Puzzle, cell: Index) -> [u8; MAX_MOVES] {
        // Each rank is a move's number of onward moves, followed by its own number.
        let mut ranks = [[u8::MAX; 2]; MAX_MOVES];
        for ((step, &to), rank) in (0..).zip(puzzle.targets(cell)).zip(&mut ranks) {
            let onward = if self.free.contains(to) {
                puzzle.targets(to).iter().filter(|&&next| self.free.contains(next)).count() as u8
            } else {
                u8::MAX
            };
            *rank = [onward, step];
        }
        ranks[..puzzle.moves().len()].sort_unstable_by_key(|&rank| u16::from_be_bytes(rank));
        ranks.map(|[_, step]| step)
    }
}
