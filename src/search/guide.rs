//! What the smarter strategies know about the path. It all follows from the path alone, so they too can be undone.

use std::sync::Arc;

use crate::deduce::{CellSet, Pruner, Reason};
use crate::puzzle::{Index, MAX_MOVES, Order, Puzzle};

#[derive(Clone, Debug)]
pub(super) struct Guide {
    /// Only a strategy that prunes has one.
    pruner: Option<Arc<Pruner>>,
    free: CellSet,
    /// Why the current position is dead, if it is.
    pub dead: Option<Reason>,
    /// For each level, the moves in the order to try. It stays empty where that is the order listed.
    orders: Vec<[u8; MAX_MOVES]>,
}

impl Guide {
    /// A strategy that neither prunes nor reorders the moves needs none.
    pub fn new(puzzle: &Puzzle) -> Option<Self> {
        let strategy = puzzle.strategy();
        let reorders = match strategy.order() {
            Order::Listed => false,
            Order::FewestOnwardFirst => true,
        };
        (strategy.prunes() || reorders).then(|| Self {
            pruner: strategy.prunes().then(|| Arc::new(Pruner::new(puzzle))),
            free: CellSet::free(puzzle, &[]),
            dead: None,
            orders: Vec::new(),
        })
    }

    pub fn enter(&mut self, puzzle: &Puzzle, cell: Index) {
        self.dead = self.objection_to(cell);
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
    pub fn objection_to(&self, cell: Index) -> Option<Reason> {
        self.pruner.as_ref()?.objection(&self.free.minus(CellSet::of([cell])), cell)
    }

    /// The move that a level, from 1, tries in this turn.
    pub fn move_at(&self, level: usize, turn: usize) -> usize {
        self.orders.get(level - 1).map_or(turn, |order| order[turn].into())
    }

    fn fewest_onward_first(&self, puzzle: &Puzzle, cell: Index) -> [u8; MAX_MOVES] {
        let mut ranks = [[u8::MAX; 2]; MAX_MOVES];
        for ((step, &to), rank) in (0..).zip(puzzle.targets(cell)).zip(&mut ranks) {
            let onward = || puzzle.targets(to).iter().filter(|&&next| self.free.contains(next)).count() as u8;
            *rank = [if self.free.contains(to) { onward() } else { u8::MAX }, step];
        }
        ranks[..puzzle.moves().len()].sort_unstable_by_key(|&rank| u16::from_be_bytes(rank));
        ranks.map(|[_, step]| step)
    }
}
