//! Takes the matrices that one program reports as solutions, and gives the verdict on them.

use num_bigint::BigUint;

use super::checker::{SolutionChecker, Verdict};
use crate::puzzle::{Index, Puzzle};
use crate::search::Solutions;

/// The batches that the judge works as soon as the program ends. On the original puzzle they are enough for a verdict.
const FIRST_BATCHES: u64 = 20;

#[derive(Clone, Debug)]
pub(crate) struct Judge {
    pub puzzle: Puzzle,
    /// The matrices that it has accepted.
    pub solutions: Solutions,
    pub verdict: Option<Verdict>,
    /// The first matrix that was not a solution.
    pub refused: Option<Vec<i32>>,
    checker: SolutionChecker,
    is_closed: bool,
}

impl Judge {
    pub fn new(puzzle: &Puzzle) -> Self {
        Self {
            puzzle: puzzle.clone(),
            solutions: Solutions::new(puzzle),
            verdict: None,
            refused: None,
            checker: SolutionChecker::new(puzzle),
            is_closed: false,
        }
    }

    /// Checks one more matrix, unless there is a verdict already.
    pub fn report(&mut self, matrix: &[i32], cycle: u64) {
        if self.verdict.is_some() {
            return;
        }
        match self.checker.check(matrix) {
            Ok(path) => self.solutions.push(path, cycle),
            Err(flaw) => {
                self.verdict = Some(Verdict::Flawed(flaw));
                self.refused = Some(matrix.to_vec());
            }
        }
    }

    /// Tells the judge that there will be no more matrices.
    pub fn close(&mut self) {
        if !self.is_closed {
            self.is_closed = true;
            self.work(FIRST_BATCHES);
        }
    }

    pub fn awaits_verdict(&self) -> bool {
        self.is_closed && self.verdict.is_none()
    }

    pub fn has_work(&self) -> bool {
        self.awaits_verdict() && self.checker.is_searching()
    }

    /// Searches for missing solutions for some batches. A batch takes about a millisecond.
    pub fn work(&mut self, batches: u64) {
        if self.awaits_verdict() {
            self.verdict = self.checker.work(batches);
        }
    }

    /// Gives the judge the number of solutions that the puzzle has, or `None` if the puzzle is too large to count.
    pub fn set_total(&mut self, total: Option<BigUint>) {
        self.checker.set_total(total);
        self.work(0);
    }

    /// Some of the solutions that were not reported.
    pub fn missing(&self) -> &[Vec<Index>] {
        self.checker.missing()
    }
}
