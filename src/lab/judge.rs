//! The matrices that one program hands to the judge, from the first to the verdict.

use num_bigint::BigUint;

use super::checker::{SolutionChecker, Verdict};
use crate::puzzle::{Index, Puzzle};
use crate::search::Solutions;

/// The judge's first go, in strides: enough to answer on the original at the moment that the program ends.
const FIRST_AUDIT: u64 = 20;

#[derive(Clone, Debug)]
pub(crate) struct Judge {
    pub puzzle: Puzzle,
    pub solutions: Solutions,
    pub verdict: Option<Verdict>,
    /// The matrix that was no solution, if one was not.
    pub refused: Option<Vec<i32>>,
    checker: SolutionChecker,
    is_closed: bool,
}

impl Judge {
    pub fn new(puzzle: &Puzzle) -> Self {
        let (solutions, checker) = (Solutions::new(puzzle), SolutionChecker::new(puzzle));
        Self { puzzle: puzzle.clone(), solutions, verdict: None, refused: None, checker, is_closed: false }
    }

    /// Checks one more matrix, unless one has been refused already.
    pub fn report(&mut self, matrix: &[i32], cycle: u64) {
        if self.verdict.is_none() {
            match self.checker.check(matrix) {
                Ok(path) => self.solutions.push(path, cycle),
                Err(flaw) => (self.verdict, self.refused) = (Some(Verdict::Flawed(flaw)), Some(matrix.to_vec())),
            }
        }
    }

    /// There will be no more matrices.
    pub fn close(&mut self) {
        if !std::mem::replace(&mut self.is_closed, true) {
            self.work(FIRST_AUDIT);
        }
    }

    pub fn awaits_verdict(&self) -> bool {
        self.is_closed && self.verdict.is_none()
    }

    pub fn has_work(&self) -> bool {
        self.awaits_verdict() && self.checker.is_searching()
    }

    /// Lets the judge work for some strides.
    pub fn work(&mut self, strides: u64) {
        if self.awaits_verdict() {
            self.verdict = self.checker.work(strides);
        }
    }

    /// Gives the judge the puzzle's total, or tells it that there is none to be had.
    pub fn set_total(&mut self, total: Option<BigUint>) {
        self.checker.set_total(total);
        self.work(0);
    }

    /// Some of the solutions that were not reported.
    pub fn missing(&self) -> &[Vec<Index>] {
        self.checker.missing()
    }
}
