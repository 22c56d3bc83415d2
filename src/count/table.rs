//! A large number for each state, side by side in one block, all as wide as the largest needs.

use std::ops::Range;

use num_bigint::BigUint;

use super::meter::{Counted, zeros};
use super::pairs::Pairs;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Direction {
    /// From the first cell of the sweep, counting the ways to each state.
    Forward,
    /// From the last, counting the ways on from each state.
    Backward,
}

impl Direction {
    /// The two ends of an edge: first the one whose number is added, then the one that it is added to.
    pub fn orient<T>(self, source: T, target: T) -> (T, T) {
        if self == Self::Forward { (source, target) } else { (target, source) }
    }
}

/// Edges between two stretches of states. The pairs count from the start of each stretch.
pub(super) struct Run<'a> {
    pub sources: Range<usize>,
    pub targets: Range<usize>,
    pub pairs: &'a Pairs,
}

/// Hands over each of some runs in turn.
type Runs<'a> = &'a dyn Fn(&mut dyn FnMut(Run));

/// Rows past its end count as zero.
pub(super) struct Table {
    /// The words of each number, the lowest first. The top bit of a number is clear, so that adding two loses nothing.
    words: Vec<u64>,
    width: usize,
}

impl Table {
    /// The table at either end of a sweep, which has one state and one way.
    pub fn one() -> Self {
        Self { words: vec![1], width: 1 }
    }

    pub fn len(&self) -> usize {
        self.words.len() / self.width
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.words[..])
    }

    /// A new table of this many rows, to which the rows of this one are added along some edges.
    pub fn flow(&self, rows: usize, direction: Direction, runs: Runs) -> Counted<Self> {
        let mut sums = Self { words: zeros(rows * self.width)?, width: self.width };
        let mut tops = 0;
        runs(&mut |run| {
            // The usual widths are constants here, so that their loops unroll.
            tops |= match self.width {
                1 => add_run(&self.words, &mut sums.words, 1, direction, run),
                2 => add_run(&self.words, &mut sums.words, 2, direction, run),
                3 => add_run(&self.words, &mut sums.words, 3, direction, run),
                width => add_run(&self.words, &mut sums.words, width, direction, run),
            };
        });
        if tops >> 63 == 0 {
            return Ok(sums);
        }
        drop(sums);
        self.widened()?.flow(rows, direction, runs)
    }

    fn widened(&self) -> Counted<Self> {
        let mut words = zeros(self.len() * (self.width + 1))?;
        for (wide, row) in words.chunks_exact_mut(self.width + 1).zip(self.words.chunks_exact(self.width)) {
            wide.iter_mut().zip(row).for_each(|(copy, &word)| *copy = word);
        }
        Ok(Self { words, width: self.width + 1 })
    }

    /// The sum of each row of this times the same row of `other`.
    pub fn dot(&self, other: &Self) -> BigUint {
        const HALF: u64 = u32::MAX as u64;
        // Each column stands for 32 bits and has 32 more for carries, which no table within the budget can use up.
        let mut columns = vec![0; 2 * (self.width + other.width)];
        for (own, others) in self.words.chunks_exact(self.width).zip(other.words.chunks_exact(other.width)) {
            for (at, &one) in own.iter().enumerate().filter(|&(_, &word)| word != 0) {
                for (place, &two) in (at..).zip(others).filter(|&(_, &word)| word != 0) {
                    let [low, across, down, high] = [
                        (one & HALF) * (two & HALF),
                        (one & HALF) * (two >> 32),
                        (one >> 32) * (two & HALF),
                        (one >> 32) * (two >> 32),
                    ];
                    let columns = &mut columns[2 * place..][..4];
                    columns[0] += low & HALF;
                    columns[1] += (low >> 32) + (across & HALF) + (down & HALF);
                    columns[2] += (across >> 32) + (down >> 32) + (high & HALF);
                    columns[3] += high >> 32;
                }
            }
        }
        columns.into_iter().rfold(BigUint::ZERO, |sum, column: u64| (sum << 32_u8) + column)
    }
}

#[inline(always)]
fn add_run(from: &[u64], to: &mut [u64], width: usize, direction: Direction, run: Run) -> u64 {
    let (given, taken) = direction.orient(run.sources, run.targets);
    let (from, to) = (&from[given.start * width..given.end * width], &mut to[taken.start * width..taken.end * width]);
    match direction {
        Direction::Forward => add(from, to, width, run.pairs.with_bridges()),
        Direction::Backward => add(from, to, width, run.pairs.with_bridges().map(|(source, target)| (target, source))),
    }
}

/// For each pair, adds a row of `from` to a row of `to`. Gives every bit that is set in the top word of some sum.
#[inline(always)]
fn add(from: &[u64], to: &mut [u64], width: usize, pairs: impl Iterator<Item = (usize, usize)>) -> u64 {
    let (from_rows, to_rows) = (from.len() / width, to.len() / width);
    let mut tops = 0;
    for (given, taken) in pairs.filter(|&(given, taken)| given < from_rows && taken < to_rows) {
        let (mut carry, mut top) = (false, 0);
        for place in 0..width {
            let sum = &mut to[taken * width + place];
            let (partial, first) = sum.overflowing_add(from[given * width + place]);
            let (whole, second) = partial.overflowing_add(carry.into());
            (*sum, top, carry) = (whole, whole, first | second);
        }
        tops |= top;
    }
    tops
}
