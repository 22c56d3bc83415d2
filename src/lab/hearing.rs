//! The matrices that one program hands to the judge, from the first to the verdict.

use num_bigint::BigUint;

use super::judge::{Judge, Verdict};
use crate::puzzle::{Index, Puzzle};
use crate::search::Solutions;

/// The judge's first go, in strides: enough to answer on the original at the moment that the program ends.
const FIRST_AUDIT: u64 = 20;

#[derive(Clone, Debug)]
pub(crate) struct Hearing {
    pub puzzle: Puzzle,
    pub solutions: Solutions,
    pub verdict: Option<Verdict>,
    /// The matrix that was no solution, if one was not.
    pub refused: Option<Vec<i32>>,
    judge: Judge,
    is_closed: bool,
}

impl Hearing {
    pub fn new(puzzle: &Puzzle) -> Self {
        let (solutions, judge) = (Solutions::new(puzzle), Judge::new(puzzle));
        Self { puzzle: puzzle.clone(), solutions, verdict: None, refused: None, judge, is_closed: false }
    }

    /// Checks one more matrix, unless one has been refused already.
    pub fn report(&mut self, matrix: &[i32], cycle: u64) {
        if self.verdict.is_none() {
            match self.judge.check(matrix) {
                Ok(path) => self.solutions.push(path, cycle),
                Err(flaw) => (self.verdict, self.refused) = (Some(Verdict::Flawed(flaw)), Some(matrix.to_vec())),
            }
        }
    }

    /// There will be no more matrices.
    pub fn close(&mut self) {
        if !std::mem::replace(&mut self.is_closed, true) {
            self.audit(FIRST_AUDIT);
        }
    }

    pub fn awaits_verdict(&self) -> bool {
        self.is_closed && self.verdict.is_none()
    }

    pub fn has_work(&self) -> bool {
        self.awaits_verdict() && self.judge.is_searching()
    }

    /// Lets the judge work for some strides.
    pub fn audit(&mut self, strides: u64) {
        if self.awaits_verdict() {
            self.verdict = self.judge.audit(strides);
        }
    }

    /// Gives the judge the puzzle's total, or tells it that there is none to be had.
    pub fn learn(&mut self, total: Option<BigUint>) {
        self.judge.learn(total);
        self.audit(0);
    }

    /// Some of the solutions that were not reported.
    pub fn missing(&self) -> &[Vec<Index>] {
        self.judge.missing()
    }
}
