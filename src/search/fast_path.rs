//! The plain search at full speed. It visits the same positions as `Walk::step`, and counts the same cycles.
//!
//! `Walk::step` tries the moves one by one, and most tries fail. The fast path finds all the *open* moves of a position
//! at once, those that lead to a free cell. It makes only these, and counts a cycle for each of the others that it
//! skips.

use super::stack_entry::StackEntry;
use crate::puzzle::{Index, MAX_MOVES, Puzzle, SLOTS};

/// Fewer cycles than this are left to single steps, since the fast path first has to copy the stack. It is a round
/// figure that affects only speed: the break-even point is where many short calls of `Search::advance` cost the same
/// either way.
const MIN_CYCLES: u64 = 200;

/// The most cycles in one call, so that they are counted in 32 bits.
const MAX_CYCLES: u64 = 1 << 30;

/// Runs most of the next `cycles` cycles, and tells how many it ran. It stops short of filling the board and of going
/// back from level `floor`, and always leaves at least one cycle to `Walk::step`.
pub(super) fn run_fast(
    puzzle: &Puzzle,
    stack: &mut Vec<StackEntry>,
    free: &mut [u8; SLOTS],
    cycles: u64,
    floor: usize,
) -> u64 {
    if cycles < MIN_CYCLES || stack.len() < floor {
        return 0;
    }
    let cycles = cycles.min(MAX_CYCLES) as u32;
    // The presets have 4 moves or 8. Each case gets its own copy of the code, with the loop over the moves unrolled.
    let ran = match puzzle.moves().len() {
        4 => run_fast_with::<4>(puzzle, stack, free, cycles, floor),
        8 => run_fast_with::<8>(puzzle, stack, free, cycles, floor),
        _ => run_fast_with::<ANY_NUMBER>(puzzle, stack, free, cycles, floor),
    };
    ran.into()
}

/// Stands for a number of moves that is not known when compiling.
const ANY_NUMBER: usize = 0;

#[inline(never)]
fn run_fast_with<const MOVES: usize>(
    puzzle: &Puzzle,
    stack: &mut Vec<StackEntry>,
    free: &mut [u8; SLOTS],
    cycles: u32,
    floor: usize,
) -> u32 {
    let moves = if MOVES == ANY_NUMBER { puzzle.moves().len() } else { MOVES };
    let mut board = FastBoard { targets: puzzle.target_table(), moves, free };
    let last_level = puzzle.size();
    // A position takes one cycle for each move, and one to go back.
    let cycles_per_position = moves as u32 + 1;

    let mut levels = [OpenEntry::default(); SLOTS];
    read_stack(stack, &mut board, &mut levels);
    let mut level = stack.len();
    let mut here = levels[level - 1];
    let mut cycles_left = cycles;

    // One turn of the loop takes fewer cycles than two whole positions.
    while cycles_left > 2 * cycles_per_position {
        if here.open.is_empty() {
            // Every move still to try would fail: count those tries, and go back.
            if level == floor {
                break;
            }
            cycles_left -= cycles_per_position - here.next;
            board.release(here.cell);
            level -= 1;
            here = levels[(level - 1) % SLOTS];
            continue;
        }
        if level + 1 == last_level {
            break;
        }

        // Make the first open move. The tries before it would have failed: count them too.
        let step = here.open.take_first();
        let target = board.target(here.cell, step);
        cycles_left -= step + 1 - here.next;
        here.next = step + 1;

        let onward = board.open_moves(target);
        if onward.is_empty() {
            // A dead end: count the whole visit without making it.
            cycles_left -= cycles_per_position;
        } else {
            levels[(level - 1) % SLOTS] = here;
            board.occupy(target);
            level += 1;
            here = OpenEntry { cell: target, next: 0, open: onward };
        }
    }

    levels[level - 1] = here;
    stack.clear();
    stack.extend(levels[..level].iter().map(|level| StackEntry { cell: level.cell as Index, next: level.next as u8 }));
    cycles - cycles_left
}

/// Copies the stack into `levels`, each with the moves that will be open when the search comes back to it.
#[inline(always)]
fn read_stack(stack: &[StackEntry], board: &mut FastBoard, levels: &mut [OpenEntry]) {
    // Take the path off the board from its end, so that each level sees the board as it was then.
    for (level, entry) in levels.iter_mut().zip(stack).rev() {
        let cell = entry.cell.into();
        let next = entry.next.into();
        *level = OpenEntry { cell, next, open: board.open_moves(cell).starting_at(next) };
        board.release(cell);
    }
    for entry in stack {
        board.occupy(entry.cell.into());
    }
}

/// A [`StackEntry`] that also knows its open moves.
#[derive(Clone, Copy, Default)]
struct OpenEntry {
    cell: u32,
    /// L: how many moves have been tried from here.
    next: u32,
    /// The moves still to try that lead to a free cell.
    open: MoveSet,
}

/// A set of move numbers: bit n stands for move n.
#[derive(Clone, Copy, Default)]
struct MoveSet(u32);

const _: () = assert!(MAX_MOVES < u32::BITS as usize, "each move needs a bit");

impl MoveSet {
    fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The same set, less the moves before this one.
    fn starting_at(self, step: u32) -> Self {
        Self(self.0 & (u32::MAX << step))
    }

    /// Removes the lowest move, and gives it. The set must not be empty.
    fn take_first(&mut self) -> u32 {
        let first = self.0.trailing_zeros();
        self.0 &= self.0 - 1;
        first
    }
}

/// Where the moves lead, and which cells are free. `% SLOTS` never changes an index: it spares the check of its bounds.
struct FastBoard<'a> {
    /// For each cell in turn, where each of the `moves` moves leads.
    targets: &'a [Index],
    moves: usize,
    /// 1 for a free cell, 0 for a taken one and for the wall.
    free: &'a mut [u8; SLOTS],
}

impl FastBoard<'_> {
    fn target(&self, cell: u32, step: u32) -> u32 {
        self.targets[cell as usize * self.moves + step as usize].into()
    }

    #[inline(always)]
    fn open_moves(&self, cell: u32) -> MoveSet {
        let targets = &self.targets[cell as usize * self.moves..][..self.moves];
        let mut open = 0;
        for (step, &target) in targets.iter().enumerate() {
            let is_free = self.free[usize::from(target) % SLOTS];
            open |= u32::from(is_free) << step;
        }
        MoveSet(open)
    }

    fn occupy(&mut self, cell: u32) {
        self.free[cell as usize % SLOTS] = 0;
    }

    fn release(&mut self, cell: u32) {
        self.free[cell as usize % SLOTS] = 1;
    }
}
