//! A count for each state. The counts are big integers of one common width, stored one after another in a single list.

use std::ops::Range;

use num_bigint::BigUint;

use super::monitor::{CountResult, zeros};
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

/// Edges from one range of states to another. The numbers in the pairs are relative to the start of each range.
pub(super) struct EdgeRange<'a> {
    pub sources: Range<usize>,
    pub targets: Range<usize>,
    pub pairs: &'a Pairs,
}

/// Calls its argument once with each range of edges.
type EdgeRanges<'a> = &'a dyn Fn(&mut dyn FnMut(EdgeRange));

/// It has one row for each state. Rows past its end count as zero.
pub(super) struct StateTable {
    /// The words of each number, the lowest first. The top bit of a number is clear, so that adding two loses nothing.
    words: Vec<u64>,
    /// The number of words in each row.
    width: usize,
}

impl StateTable {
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

    /// A new table with `rows` rows. Each is the sum of the rows of this table from which an edge leads to it.
    pub fn sum_along(&self, rows: usize, direction: Direction, edge_ranges: EdgeRanges) -> CountResult<Self> {
        let mut sums = Self { words: zeros(rows * self.width)?, width: self.width };
        let mut tops = 0;
        edge_ranges(&mut |edges| {
            // The usual widths are constants here, so that their loops unroll.
            tops |= match self.width {
                1 => add_along(&self.words, &mut sums.words, 1, direction, edges),
                2 => add_along(&self.words, &mut sums.words, 2, direction, edges),
                3 => add_along(&self.words, &mut sums.words, 3, direction, edges),
                width => add_along(&self.words, &mut sums.words, width, direction, edges),
            };
        });
        if tops >> 63 == 0 {
            return Ok(sums);
        }
        // Some sum reached the top bit, and may have overflowed. Start again with one more word in each row.
        drop(sums);
        self.widened()?.sum_along(rows, direction, edge_ranges)
    }

    fn widened(&self) -> CountResult<Self> {
        let mut words = zeros(self.len() * (self.width + 1))?;
        for (wide, row) in words.chunks_exact_mut(self.width + 1).zip(self.words.chunks_exact(self.width)) {
            for (copy, &word) in wide.iter_mut().zip(row) {
                *copy = word;
            }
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
                    let low = (one & HALF) * (two & HALF);
                    let across = (one & HALF) * (two >> 32);
                    let down = (one >> 32) * (two & HALF);
                    let high = (one >> 32) * (two >> 32);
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
fn add_along(from: &[u64], to: &mut [u64], width: usize, direction: Direction, edges: EdgeRange) -> u64 {
    let (read, written) = direction.orient(edges.sources, edges.targets);
    let from = &from[read.start * width..read.end * width];
    let to = &mut to[written.start * width..written.end * width];
    match direction {
        Direction::Forward => add(from, to, width, edges.pairs.with_fillers()),
        Direction::Backward => {
            add(from, to, width, edges.pairs.with_fillers().map(|(source, target)| (target, source)))
        }
    }
}

/// For each pair, adds a row of `from` to a row of `to`. Returns the bitwise or of the top words of all the sums.
#[inline(always)]
fn add(from: &[u64], to: &mut [u64], width: usize, pairs: impl Iterator<Item = (usize, usize)>) -> u64 {
    let from_rows = from.len() / width;
    let to_rows = to.len() / width;
    let mut tops = 0;
    for (read, written) in pairs.filter(|&(read, written)| read < from_rows && written < to_rows) {
        let mut carry = false;
        let mut top = 0;
        for place in 0..width {
            let sum = &mut to[written * width + place];
            let (partial, first_carry) = sum.overflowing_add(from[read * width + place]);
            let (whole, second_carry) = partial.overflowing_add(carry.into());
            *sum = whole;
            top = whole;
            carry = first_carry | second_carry;
        }
        tops |= top;
    }
    tops
}
