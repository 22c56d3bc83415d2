//! Many large numbers side by side in one block, all as wide as the largest needs.

use num_bigint::BigUint;

use super::meter::{TooLarge, reserve, zeros};

pub(super) struct Table {
    /// The words of each number, the lowest first.
    words: Vec<u64>,
    width: usize,
}

impl Table {
    /// 0 in row 0, and 1 in this many more.
    pub fn ones(rows: usize) -> Self {
        Self { words: (0..=rows).map(|row| u64::from(row > 0)).collect(), width: 1 }
    }

    /// The number of rows after row 0.
    pub fn len(&self) -> usize {
        self.words.len() / self.width - 1
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.words[..])
    }

    fn row(&self, row: usize) -> &[u64] {
        &self.words[row * self.width..][..self.width]
    }

    /// These rows, in this order.
    pub fn select(&self, rows: impl ExactSizeIterator<Item = usize>) -> Result<Self, TooLarge> {
        let mut words = reserve(rows.len() * self.width)?;
        rows.for_each(|row| self.row(row).iter().for_each(|&word| words.push(word)));
        Ok(Self { words, width: self.width })
    }

    /// A new table with `rows` rows after row 0. For each pair, the first's row of this is added to the second's of
    /// that.
    pub fn flow(&self, rows: usize, pairs: impl Iterator<Item = (usize, usize)> + Clone) -> Result<Self, TooLarge> {
        let mut sums = Self { words: zeros((rows + 1) * self.width)?, width: self.width };
        // The usual widths are constants here, so that their loops unroll.
        let overflowed = match self.width {
            1 => add(&self.words, &mut sums.words, 1, pairs.clone()),
            2 => add(&self.words, &mut sums.words, 2, pairs.clone()),
            width => add(&self.words, &mut sums.words, width, pairs.clone()),
        };
        if overflowed { self.widened()?.flow(rows, pairs) } else { Ok(sums) }
    }

    fn widened(&self) -> Result<Self, TooLarge> {
        let mut words = reserve((self.len() + 1) * (self.width + 1))?;
        words.extend(self.words.chunks(self.width).flat_map(|row| row.iter().chain(&[0])));
        Ok(Self { words, width: self.width + 1 })
    }

    /// The sum of each row of this times a row of `other`, which `rows` names in turn.
    pub fn dot(&self, other: &Self, rows: impl Iterator<Item = u32>) -> BigUint {
        const HALF: u64 = u32::MAX as u64;
        // Each column stands for 32 bits and has 32 more for carries, which no table within the budget can use up.
        let mut columns = vec![0; 2 * (self.width + other.width)];
        for (own, row) in self.words.chunks(self.width).zip(rows) {
            for (at, &one) in own.iter().enumerate() {
                for (place, &two) in (at..).zip(other.row(row as usize)) {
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

/// Tells whether any sum was too wide.
#[inline(always)]
fn add(from: &[u64], to: &mut [u64], width: usize, pairs: impl Iterator<Item = (usize, usize)>) -> bool {
    let mut overflowed = false;
    for (source, target) in pairs {
        let mut carry = false;
        for (sum, &word) in to[target * width..][..width].iter_mut().zip(&from[source * width..][..width]) {
            let (partial, first) = sum.overflowing_add(word);
            let (whole, second) = partial.overflowing_add(carry.into());
            (*sum, carry) = (whole, first | second);
        }
        overflowed |= carry;
    }
    overflowed
}
