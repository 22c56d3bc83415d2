//! The arrays behind a pupil's program, and the writes that it makes to them.

use crate::puzzle::{Cell, Index, Puzzle};

/// One thing that a program did. `www/src/tools/lab/recorder.ts` packs each into 32 bits: 3 for the kind,
/// then 9 for the cell or the level (from 0), then 20 for the value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Op {
    Matrix(Index, i32),
    /// A write to L (0), X (1) or Y (2), at a level from 0.
    Stack(usize, usize, i32),
    Solution,
    /// The end of a step, which the page shows as one cycle.
    Step,
    End,
}

impl Op {
    pub fn unpack(bits: i32) -> Self {
        let (at, value) = ((bits >> 3 & 511) as Index, bits >> 12);
        match bits & 7 {
            0 => Self::Matrix(at, value),
            kind @ 1..=3 => Self::Stack(kind as usize - 1, at.into(), value),
            4 => Self::Solution,
            5 => Self::Step,
            _ => Self::End,
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Arrays {
    pub matrix: Vec<i32>,
    /// L, X and Y for each level, where the program has written them.
    stack: Vec<[Option<i32>; 3]>,
    /// A program has no need to tell its level, so this is the one that it last worked on.
    level: usize,
}

impl Arrays {
    pub fn new(puzzle: &Puzzle) -> Self {
        Self { matrix: vec![0; puzzle.area()], stack: vec![[None; 3]; puzzle.size()], level: 0 }
    }

    pub fn write_matrix(&mut self, cell: Index, value: i32) {
        if let Some(slot) = self.matrix.get_mut(usize::from(cell)) {
            let level = if value == 0 { *slot - 1 } else { value };
            self.level = (level.max(0) as usize).min(self.stack.len());
            *slot = value;
        }
    }

    pub fn write_stack(&mut self, array: usize, at: usize, value: i32) {
        if let Some(level) = self.stack.get_mut(at) {
            level[array] = Some(value);
            self.level = self.level.min(at + 1);
        }
    }

    /// The cell and L of each level. A program that keeps no X and Y has them read off the matrix.
    pub fn levels(&self, puzzle: &Puzzle) -> Vec<(Cell, Option<i32>)> {
        let level = |(number, &[l, x, y]): (i32, &[Option<i32>; 3])| {
            let numbered = || self.matrix.iter().position(|&value| value == number).map(|at| puzzle.cell(at as Index));
            Some((x.zip(y).map(|(x, y)| Cell::new(x, y)).or_else(numbered)?, l))
        };
        (1..).zip(&self.stack[..self.level]).map_while(level).collect()
    }
}
