//! The plain search at full speed. It visits the same positions as [`Walk::step`], but finds each one's
//! free moves at once and counts the failed tries without making them.

use super::walk::{Frame, Walk};
use crate::puzzle::{Index, MAX_MOVES, SLOTS};

/// Fewer cycles than this are not worth setting up for.
const SHORTEST: u64 = 200;

/// A level below the current one.
#[derive(Clone, Copy, Default)]
struct Saved {
    cell: u32,
    next: u32,
    /// The moves still to try that lead to a free cell, as bits.
    open: u32,
}

impl Walk {
    /// Runs most of the cycles up to `goal`. It stops short of a full board and of going back from
    /// level `floor`, and leaves those cycles to [`Walk::step`].
    pub(super) fn sprint(&mut self, goal: u64, floor: usize) {
        if goal - self.cycle < SHORTEST || self.stack.len() < floor {
            return;
        }
        match self.puzzle.moves().len() {
            4 => self.sprint_with::<4>(4, goal, floor),
            8 => self.sprint_with::<8>(8, goal, floor),
            count => self.sprint_with::<MAX_MOVES>(count, goal, floor),
        }
    }

    /// `MOST` bounds the number of moves, so that the usual cases unroll.
    #[inline(never)]
    fn sprint_with<const MOST: usize>(&mut self, moves: usize, goal: u64, floor: usize) {
        let moves = if MOST == MAX_MOVES { moves } else { MOST };
        let (table, full) = (self.puzzle.target_table(), self.puzzle.size());
        let free = &mut self.free;
        let open_moves = |free: &[u8; SLOTS], cell: u32| {
            let targets = table[cell as usize * moves..][..moves].iter().enumerate();
            targets.fold(0, |open, (step, &to)| open | u32::from(free[usize::from(to) % SLOTS]) << step)
        };

        // Each level's open moves are those that were free when the path ended there.
        let mut saved = [Saved::default(); SLOTS];
        for (slot, frame) in saved.iter_mut().zip(&self.stack).rev() {
            let open = open_moves(free, frame.cell.into()) >> frame.next << frame.next;
            *slot = Saved { cell: frame.cell.into(), next: frame.next.into(), open };
            free[usize::from(frame.cell)] = 1;
        }
        self.stack.iter().for_each(|frame| free[usize::from(frame.cell)] = 0);

        let mut level = self.stack.len();
        let Saved { mut cell, mut next, mut open } = saved[level - 1];
        let leaf = moves as i32 + 1;
        let budget = (goal - self.cycle).min(1 << 30) as i32;
        let mut left = budget;
        while left > 2 * leaf {
            if open == 0 {
                if level == floor {
                    break;
                }
                left -= leaf - next as i32;
                free[cell as usize % SLOTS] = 1;
                level -= 1;
                Saved { cell, next, open } = saved[(level - 1) % SLOTS];
                continue;
            }
            if level + 1 == full {
                break;
            }
            let step = open.trailing_zeros();
            let target = u32::from(table[cell as usize * moves + step as usize]);
            left -= (step + 1 - next) as i32;
            (next, open) = (step + 1, open & (open - 1));
            let onward = open_moves(free, target);
            if onward == 0 {
                left -= leaf;
            } else {
                saved[(level - 1) % SLOTS] = Saved { cell, next, open };
                free[target as usize % SLOTS] = 0;
                (cell, next, open) = (target, 0, onward);
                level += 1;
            }
        }

        saved[level - 1] = Saved { cell, next, open };
        self.cycle += (budget - left) as u64;
        self.stack.clear();
        self.stack
            .extend(saved[..level].iter().map(|saved| Frame { cell: saved.cell as Index, next: saved.next as u8 }));
    }
}
