//! The stack machine: one cycle at a time, with no memory of what it found.

use super::{Event, Outcome};
use crate::puzzle::{Index, Puzzle, SLOTS, WALL};

/// One level of the stack.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Frame {
    pub cell: Index,
    /// L: how many moves have been tried from here.
    pub next: u8,
}

/// A point in the walk over the search tree.
#[derive(Clone, Debug)]
pub(crate) struct Walk {
    pub(super) puzzle: Puzzle,
    pub(super) stack: Vec<Frame>,
    /// 1 for a free cell, 0 for a taken one and for the wall.
    pub(super) free: [u8; SLOTS],
    pub(super) cycle: u64,
}

impl Walk {
    pub fn new(puzzle: &Puzzle) -> Self {
        let mut free = [0; SLOTS];
        for index in puzzle.indices() {
            free[usize::from(index)] = u8::from(puzzle.is_open(index));
        }
        let mut walk = Self { puzzle: puzzle.clone(), stack: Vec::with_capacity(puzzle.size()), free, cycle: 0 };
        walk.push(puzzle.start());
        walk
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn cycle(&self) -> u64 {
        self.cycle
    }

    pub fn stack(&self) -> &[Frame] {
        &self.stack
    }

    pub fn path(&self) -> Vec<Index> {
        self.stack.iter().map(|frame| frame.cell).collect()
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
        let Frame { cell, next } = self.top();
        let Some(&target) = self.puzzle.targets(cell).get(usize::from(next)) else {
            self.pop();
            return;
        };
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
        let floor = floor.max(1);
        let goal = self.cycle.saturating_add(cycles);
        while self.cycle < goal && self.stack.len() >= floor {
            // Near a full board a sprint would stop at once.
            if self.stack.len() + 1 < self.puzzle.size() {
                self.sprint(goal, floor);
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
        let spent = self.puzzle.moves().len() as u8;
        if self.is_done() {
            self.push(self.puzzle.start());
            return self.set_next(spent);
        }
        let placed = self.top().next == 0;
        if placed {
            self.pop();
        }
        let Frame { cell, next } = self.top();
        let target = self.puzzle.targets(cell)[usize::from(next) - 1];
        if !placed && self.is_free(target) {
            self.push(target);
            self.set_next(spent);
        } else {
            self.set_next(next - 1);
        }
    }

    /// Whether the piece has just arrived on a cell that is no solution and has no free move.
    pub fn at_dead_end(&self) -> bool {
        let stuck =
            |frame: &Frame| frame.next == 0 && !self.puzzle.targets(frame.cell).iter().any(|&to| self.is_free(to));
        self.stack.last().is_some_and(stuck) && !self.just_solved()
    }

    /// The move that the current level tries in this turn.
    pub fn move_at(&self, turn: usize) -> usize {
        turn
    }

    /// How many cycles take about a millisecond at worst: the unit of long work.
    pub fn stride(&self) -> u64 {
        100_000
    }

    /// What the last cycle did. The stack alone tells.
    pub fn last_event(&self) -> Event {
        if self.is_done() {
            return Event::Finished;
        }
        if self.cycle == 0 {
            return Event::Started;
        }
        let placed = self.top().next == 0;
        let frame = self.stack[self.stack.len() - 1 - usize::from(placed)];
        let step = usize::from(frame.next) - 1;
        let target = self.puzzle.targets(frame.cell)[step];
        let from = self.puzzle.cell(frame.cell);
        let to = self.puzzle.moves()[step].from(from);
        if self.is_free(target) {
            return Event::Returned { from: to, to: from };
        }
        let outcome = match placed {
            true if self.just_solved() => Outcome::Solved,
            true if self.stack.len() == self.puzzle.size() => Outcome::WrongEnd,
            true => Outcome::Placed,
            false if target != WALL => Outcome::Taken,
            false if self.puzzle.spec().covers(to) => Outcome::Hole,
            false => Outcome::Outside,
        };
        Event::Tried { step, from, to, outcome }
    }

    pub(super) fn is_free(&self, cell: Index) -> bool {
        self.free[usize::from(cell) % SLOTS] != 0
    }

    pub(super) fn top(&self) -> Frame {
        self.stack[self.stack.len() - 1]
    }

    pub(super) fn set_next(&mut self, next: u8) {
        let level = self.stack.len() - 1;
        self.stack[level].next = next;
    }

    pub(super) fn push(&mut self, cell: Index) {
        self.free[usize::from(cell)] = 0;
        self.stack.push(Frame { cell, next: 0 });
    }

    pub(super) fn pop(&mut self) {
        if let Some(frame) = self.stack.pop() {
            self.free[usize::from(frame.cell)] = 1;
        }
    }
}
