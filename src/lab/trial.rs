//! One trial of a pupil's program: what it wrote is queued, played at the page's pace, and judged.

use std::collections::VecDeque;

use num_bigint::BigUint;

use super::arrays::{Arrays, Op};
use super::fault::{Cause, Fault};
use super::judge::{Judge, Verdict};
use crate::puzzle::{Cell, Edit, Index, Move, Puzzle};
use crate::search::Solutions;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    /// No program has been started.
    Idle,
    /// Inizializza's first step has not been played.
    Starting,
    Playing,
    /// The program has ended, and the judge is at work.
    Auditing,
    Judged(Verdict),
    Failed(Fault),
}

/// The most telling thing that the last step did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Change {
    Nothing,
    NextMove { level: usize, value: i32 },
    Wrote(Index, i32),
    Freed(Index),
    Solution,
}

#[derive(Clone, Debug)]
pub(crate) struct Trial {
    /// The page's puzzle, with the program's own moves once it has told them.
    pub puzzle: Puzzle,
    pub stage: Stage,
    pub cycle: u64,
    pub change: Change,
    pub solutions: Solutions,
    pub ended_in_setup: bool,
    arrays: Arrays,
    judge: Judge,
    queue: VecDeque<std::vec::IntoIter<i32>>,
    /// The failure that waits at the end of the queue.
    failure: Option<Fault>,
    mid_step: bool,
}

impl Trial {
    pub fn new(puzzle: &Puzzle) -> Self {
        Self {
            puzzle: puzzle.clone(),
            stage: Stage::Idle,
            cycle: 0,
            change: Change::Nothing,
            solutions: Solutions::new(puzzle),
            ended_in_setup: false,
            arrays: Arrays::new(puzzle),
            judge: Judge::new(puzzle),
            queue: VecDeque::new(),
            failure: None,
            mid_step: false,
        }
    }

    /// Judges by the program's own moves. Once it has reported a solution, they cannot change.
    pub fn adopt(&mut self, moves: Vec<Move>) {
        match self.puzzle.edited(Edit::Moves(moves)) {
            _ if self.solutions.count() > 0 => {}
            Ok(own) => (self.solutions, self.judge, self.puzzle) = (Solutions::new(&own), Judge::new(&own), own),
            Err(error) => self.fail(Fault { cause: Cause::BadMoves(error), place: None }),
        }
    }

    /// Whether the program is judged by these moves, in whatever order.
    pub fn has_moves(&self, moves: &[Move]) -> bool {
        moves.len() == self.puzzle.moves().len() && moves.iter().all(|step| self.puzzle.moves().contains(step))
    }

    pub fn feed(&mut self, ops: Vec<i32>) {
        if self.is_playing() && self.failure.is_none() {
            self.queue.push_back(ops.into_iter());
        }
    }

    /// Notes that the program failed after all that it has fed.
    pub fn fail(&mut self, fault: Fault) {
        self.failure.get_or_insert(fault);
    }

    /// How many batches of writes wait to be played.
    pub fn backlog(&self) -> usize {
        self.queue.len()
    }

    pub fn is_playing(&self) -> bool {
        matches!(self.stage, Stage::Starting | Stage::Playing)
    }

    pub fn is_over(&self) -> bool {
        !self.is_playing() && self.stage != Stage::Idle
    }

    pub fn matrix(&self) -> &[i32] {
        &self.arrays.matrix
    }

    pub fn levels(&self) -> Vec<(Cell, Option<i32>)> {
        self.arrays.levels(&self.puzzle)
    }

    /// Plays queued writes to the end of a step, or of a batch. Tells whether there were any.
    pub fn play(&mut self) -> bool {
        if !self.is_playing() {
            return false;
        }
        let Some(mut batch) = self.queue.pop_front() else {
            self.stage = self.failure.take().map_or_else(|| self.stage.clone(), Stage::Failed);
            return false;
        };
        for op in batch.by_ref().map(Op::unpack) {
            self.apply(op);
            if !self.mid_step || !self.is_playing() {
                break;
            }
        }
        if self.is_over() {
            self.queue.clear();
        } else if batch.len() > 0 {
            self.queue.push_front(batch);
        }
        true
    }

    /// Lets the judge work for some strides, and tells whether it could use more.
    pub fn audit(&mut self, strides: u64) -> bool {
        if self.stage == Stage::Auditing
            && let Some(verdict) = self.judge.audit(strides)
        {
            self.stage = Stage::Judged(verdict);
        }
        self.awaits_audit()
    }

    pub fn awaits_audit(&self) -> bool {
        self.stage == Stage::Auditing && self.judge.is_searching()
    }

    /// Gives the judge the puzzle's total, or tells it that there is none to be had.
    pub fn learn(&mut self, total: Option<BigUint>) {
        self.judge.learn(total);
        self.audit(0);
    }

    fn apply(&mut self, op: Op) {
        if !std::mem::replace(&mut self.mid_step, true) {
            self.change = Change::Nothing;
        }
        // Inizializza's first step is cycle 0.
        let cycle = self.cycle + u64::from(self.stage == Stage::Playing);
        match op {
            Op::Matrix(cell, value) => {
                self.arrays.write_matrix(cell, value);
                self.change = if value == 0 { Change::Freed(cell) } else { Change::Wrote(cell, value) };
            }
            Op::Stack(array, at, value) => {
                self.arrays.write_stack(array, at, value);
                if array == 0 && self.change == Change::Nothing {
                    self.change = Change::NextMove { level: at + 1, value };
                }
            }
            Op::Solution => match self.judge.check(&self.arrays.matrix) {
                Ok(path) => {
                    self.solutions.push(path, cycle);
                    self.change = Change::Solution;
                }
                Err(flaw) => (self.cycle, self.stage) = (cycle, Stage::Judged(Verdict::Flawed(flaw))),
            },
            Op::Step => (self.cycle, self.stage, self.mid_step) = (cycle, Stage::Playing, false),
            Op::End => (self.cycle, self.stage) = (cycle, Stage::Auditing),
        }
    }
}
