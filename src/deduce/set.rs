//! Sets of cells, as bits.

use crate::puzzle::{Index, MAX_AREA, Puzzle};

pub(super) const WORDS: usize = MAX_AREA.div_ceil(64);

/// A set of indices below 64 × `N`. Small boards use fewer words, and are that much quicker.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bits<const N: usize>([u64; N]);

/// A set of cells of any board.
pub(crate) type CellSet = Bits<WORDS>;

impl CellSet {
    /// The cells that a path leaves free.
    pub fn free(puzzle: &Puzzle, path: &[Index]) -> Self {
        let mut free = Self::of(puzzle.indices().filter(|&index| puzzle.is_open(index)));
        for &cell in path.iter() {
            free.remove(cell);
        }
        free
    }

    /// The same set in fewer words. All its cells must fit in them.
    pub(super) fn narrow<const N: usize>(&self) -> Bits<N> {
        Bits(std::array::from_fn(|word| self.0[word]))
    }
}

impl<const N: usize> Bits<N> {
    pub const EMPTY: Self = Self([0; N]);

    pub fn of(cells: impl IntoIterator<Item = Index>) -> Self {
        let mut set = Self::EMPTY;
        for cell in cells {
            set.insert(cell);
        }
        set
    }

    pub fn insert(&mut self, cell: Index) {
        self.0[usize::from(cell / 64) % N] |= 1 << (cell % 64);
    }

    pub fn remove(&mut self, cell: Index) {
        self.0[usize::from(cell / 64) % N] &= !(1 << (cell % 64));
    }

    pub fn contains(&self, cell: Index) -> bool {
        self.0.get(usize::from(cell / 64)).is_some_and(|word| word >> (cell % 64) & 1 != 0)
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|&word| word == 0)
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn first(&self) -> Option<Index> {
        let word = self.0.iter().position(|&word| word != 0)?;
        Some((word as u32 * 64 + self.0[word].trailing_zeros()) as Index)
    }

    pub fn cells(mut self) -> impl Iterator<Item = Index> {
        std::iter::from_fn(move || self.first().inspect(|&cell| self.remove(cell)))
    }

    pub fn and(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }

    pub fn or(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }

    pub fn minus(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & !other.0[word]))
    }

    pub(super) fn widen(self) -> CellSet {
        Bits(std::array::from_fn(|word| self.0.get(word).copied().unwrap_or(0)))
    }
}
