//! The search's stack, and how one cycle changes it. Solutions are recorded by `Search`, not here.

use super::event::{Event, Outcome};
use super::fast_path::run_fast;
use super::stack_entry::StackEntry;
use super::strategy_state::StrategyState;
use crate::deduce::Reason;
use crate::puzzle::{Index, Puzzle, SLOTS, WALL};

// The figures behind `Walk::batch_size` are round ones for a millisecond. To fit them afresh, time `Walk::run` in the
// browser on boards from 5×5 to 20×20, with each strategy, and take the slowest.

/// The cycles in a batch of the plain search, which cost the same on any board.
const PLAIN_BATCH: u64 = 100_000;

/// The words of cell sets that a search with pruning or ordering may read in a batch. Testing a position reads one set
/// for each cell.
const PRUNED_BATCH_WORDS: u64 = 250_000;

/// The most cycles in a batch of such a search. On a small board the rest of a cycle costs more than reading the sets.
const LARGEST_PRUNED_BATCH: u64 = 10_000;

/// A point in the walk over the search tree.
#[derive(Clone, Debug)]
pub(crate) struct Walk {
    pub(super) puzzle: Puzzle,
    pub(super) stack: Vec<StackEntry>,
    /// 1 for a free cell, 0 for a taken one and for the wall.
    free: [u8; SLOTS],
    pub(super) cycle: u64,
    strategy_state: Option<StrategyState>,
}

impl Walk {
    pub fn new(puzzle: &Puzzle) -> Self {
        let mut free = [0; SLOTS];
        for index in puzzle.indices() {
            free[usize::from(index)] = u8::from(puzzle.is_open(index));
        }
        let stack = Vec::with_capacity(puzzle.size());
        let mut walk =
            Self { puzzle: puzzle.clone(), stack, free, cycle: 0, strategy_state: StrategyState::new(puzzle) };
        walk.set_up();
        walk
    }

    /// The moment of a plain search at which the levels have these L values, if there is one. Its cycle is not known.
    pub fn at(puzzle: &Puzzle, ls: &[u8]) -> Option<Self> {
        let (&last, made) = ls.split_last()?;
        let mut walk = Self::new(puzzle);
        for &l in made {
            // L is one more than the number of the move that was made.
            let step = usize::from(l.checked_sub(1)?);
            let target = *puzzle.targets(walk.top().cell).get(step)?;
            if !walk.is_free(target) {
                return None;
            }
            walk.set_next(l);
            walk.push(target);
        }
        walk.set_next(last);
        (usize::from(last) <= puzzle.moves().len()).then_some(walk)
    }

    /// Places the start and the fixed path, with L as if the search had made those moves.
    fn set_up(&mut self) {
        let puzzle = self.puzzle.clone();
        self.push(puzzle.start());
        for &cell in &puzzle.opening()[1..] {
            let turn = (0..).find(|&turn| self.target(self.stack.len(), turn) == cell);
            self.set_next(turn.expect("a fixed path is made of moves") + 1);
            self.push(cell);
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn cycle(&self) -> u64 {
        self.cycle
    }

    pub fn stack(&self) -> &[StackEntry] {
        &self.stack
    }

    pub fn path(&self) -> Vec<Index> {
        self.stack.iter().map(|entry| entry.cell).collect()
    }

    pub fn is_done(&self) -> bool {
        self.stack.is_empty()
    }

    /// Whether the last cycle, or the set-up, completed a solution.
    pub fn just_solved(&self) -> bool {
        self.stack.len() == self.puzzle.size() && self.top().next == 0 && self.puzzle.may_end_on(self.top().cell)
    }

    /// Runs one cycle. The search must not be over.
    pub fn step(&mut self) {
        self.cycle += 1;
        let next = self.top().next;
        if usize::from(next) == self.puzzle.moves().len() || self.dead().is_some() {
            self.pop();
            // Going back into the fixed path ends the search.
            while (1..self.puzzle.opening().len()).contains(&self.stack.len()) {
                self.pop();
            }
            return;
        }
        let target = self.target(self.stack.len(), next);
        self.set_next(next + 1);
        if self.is_free(target) {
            self.push(target);
        }
    }

    /// Runs up to `cycles` cycles, and stops early on a solution, which it reports, or at the end.
    pub fn run(&mut self, cycles: u64) -> bool {
        self.run_within(cycles, 1)
    }

    /// Like [`Self::run`], but also stops as soon as it has gone back from level `floor`.
    pub fn run_within(&mut self, cycles: u64, floor: usize) -> bool {
        let floor = floor.max(self.puzzle.opening().len());
        let goal = self.cycle.saturating_add(cycles);
        while self.cycle < goal && self.stack.len() >= floor {
            // With one cell left, the fast path would stop at once.
            if self.strategy_state.is_none() && self.stack.len() + 1 < self.puzzle.size() {
                self.cycle += run_fast(&self.puzzle, &mut self.stack, &mut self.free, goal - self.cycle, floor);
            }
            self.step();
            if self.just_solved() {
                return true;
            }
        }
        false
    }

    /// Undoes one cycle, from the stack alone. At cycle 0 it does nothing.
    pub fn undo(&mut self) {
        if self.cycle == 0 {
            return;
        }
        self.cycle -= 1;
        if self.is_done() {
            self.set_up();
            self.make_ready_to_leave();
            return;
        }
        let placed = self.top().next == 0;
        if placed {
            self.pop();
        }
        let next = self.top().next;
        let target = self.target(self.stack.len(), next - 1);
        // If the cell that was tried last is free, the cycle went back from it.
        if !placed && self.is_free(target) {
            self.push(target);
            self.make_ready_to_leave();
        } else {
            self.set_next(next - 1);
        }
    }

    /// Gives the current level the L that it has when the search goes back from it: K, or 0 if the position is dead.
    fn make_ready_to_leave(&mut self) {
        if self.dead().is_none() {
            self.set_next(self.puzzle.moves().len() as u8);
        }
    }

    /// Why the strategy gives up on the current position, if it does.
    pub fn dead(&self) -> Option<Reason> {
        self.strategy_state.as_ref()?.dead
    }

    /// Whether the piece has just arrived on a cell that is no solution, and from which it will not go on.
    pub fn at_dead_end(&self) -> bool {
        let stuck =
            |entry: &StackEntry| entry.next == 0 && !self.puzzle.targets(entry.cell).iter().any(|&to| self.is_free(to));
        self.dead().is_some() || (self.stack.last().is_some_and(stuck) && !self.just_solved())
    }

    /// The move that a level, from 1, tries when its L is `turn`.
    pub fn move_at(&self, level: usize, turn: u8) -> usize {
        self.strategy_state.as_ref().map_or(turn.into(), |strategy_state| strategy_state.move_at(level, turn.into()))
    }

    fn target(&self, level: usize, turn: u8) -> Index {
        self.puzzle.targets(self.stack[level - 1].cell)[self.move_at(level, turn)]
    }

    /// The cycles in a batch: as many as take about a millisecond at worst.
    pub fn batch_size(&self) -> u64 {
        if self.strategy_state.is_none() {
            return PLAIN_BATCH;
        }
        let area = self.puzzle.area() as u64;
        let words_per_position = area * area.div_ceil(64);
        (PRUNED_BATCH_WORDS / words_per_position).min(LARGEST_PRUNED_BATCH)
    }

    /// What the last cycle did, worked out from the stack.
    pub fn last_event(&self) -> Event {
        if self.is_done() {
            return Event::Finished;
        }
        if self.cycle == 0 {
            return Event::Started;
        }
        let placed = self.top().next == 0;
        let level = self.stack.len() - usize::from(placed);
        let entry = self.stack[level - 1];
        let step = self.move_at(level, entry.next - 1);
        let target = self.puzzle.targets(entry.cell)[step];
        let from = self.puzzle.cell(entry.cell);
        let to = self.puzzle.moves()[step].from(from);
        if self.is_free(target) {
            let pruned =
                self.strategy_state.as_ref().is_some_and(|strategy_state| strategy_state.why_dead_at(target).is_some());
            return Event::Returned { from: to, to: from, pruned };
        }
        let outcome = if placed {
            self.outcome_of_placing()
        } else if target != WALL {
            Outcome::Taken
        } else if self.puzzle.spec().covers(to) {
            Outcome::Hole
        } else {
            Outcome::Outside
        };
        Event::Tried { step, from, to, outcome }
    }

    fn outcome_of_placing(&self) -> Outcome {
        if self.just_solved() {
            Outcome::Solved
        } else if self.stack.len() == self.puzzle.size() {
            Outcome::WrongEnd
        } else {
            Outcome::Placed
        }
    }

    pub(super) fn is_free(&self, cell: Index) -> bool {
        self.free[usize::from(cell) % SLOTS] != 0
    }

    pub(super) fn top(&self) -> StackEntry {
        self.stack[self.stack.len() - 1]
    }

    pub(super) fn set_next(&mut self, next: u8) {
        let level = self.stack.len() - 1;
        self.stack[level].next = next;
    }

    pub(super) fn push(&mut self, cell: Index) {
        self.free[usize::from(cell)] = 0;
        self.stack.push(StackEntry { cell, next: 0 });
        if let Some(strategy_state) = &mut self.strategy_state {
            strategy_state.enter(&self.puzzle, cell);
        }
    }

    pub(super) fn pop(&mut self) {
        if let Some(entry) = self.stack.pop() {
            self.free[usize::from(entry.cell)] = 1;
            if let Some(strategy_state) = &mut self.strategy_state {
                strategy_state.leave(entry.cell);
            }
        }
    }
}
