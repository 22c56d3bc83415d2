//! Whether the writes to an array look like the search for a path.

use super::grid::Write;
use super::preparation::Prepared;
use crate::puzzle::{Cell, Move};

/// What a program has done to one array. Its cells are elements: a column and a row, as the program counts them.
#[derive(Default)]
pub(super) struct ArraySearch {
    /// The cell that was filled first.
    pub first: Option<Cell>,
    /// Every cell that was filled.
    pub cells: Vec<Cell>,
    /// From the last cell filled to the next, each once, with the first write that makes it.
    pub jumps: Vec<(Move, usize)>,
    /// The most cells that were filled at one time.
    pub deepest: usize,
    /// Whether the cells hold different values, and not all the same mark.
    pub has_numbers: bool,
    pub has_freed: bool,
    /// Whether it has overwritten a cell, freed one that was not the last, or numbered one out of turn.
    has_slipped: bool,
    fills: usize,
    /// How many fills were one of the puzzle's moves away from a filled cell that could come before them.
    steps: usize,
    /// How many were one of those moves away from the last cell filled, whatever their numbers.
    moves_from_head: usize,
    /// The numbers that were written, in order.
    numbers: Vec<i64>,
    path: Vec<(Cell, Option<i64>)>,
}

impl ArraySearch {
    pub fn follow(prepared: &Prepared, is_copied: bool, moves: &[Move]) -> Self {
        let mut marks = prepared.writes.iter().map(|write| &write.value).filter(|value| *value != prepared.free);
        let first_mark = marks.next();
        let mut search = Self { has_numbers: marks.any(|mark| Some(mark) != first_mark), ..Self::default() };
        if let Some((start, number)) = given_start(prepared) {
            search.push(start, Some(number));
        }
        for write in prepared.writes {
            if write.value == prepared.free {
                search.free(write.element(), is_copied);
            } else {
                search.fill(write, is_copied, moves);
            }
        }
        search
    }

    /// Whether it fills and frees as a right program does, whatever its moves are.
    pub fn is_orderly(&self) -> bool {
        !self.has_slipped && (self.has_freed || (self.has_numbers && self.deepest == self.cells.len()))
    }

    /// A wrong program for the puzzle is not orderly, but it mostly moves as the piece does.
    pub fn is_path(&self, moves: &[Move]) -> bool {
        let steps = if self.has_freed { self.steps.max(self.moves_from_head) } else { self.steps };
        let moves_as_piece = 2 * steps >= self.fills;
        let is_other_search = self.only_goes_forwards(moves) || self.is_breadth_first();
        self.first.is_some() && (self.is_orderly() || moves_as_piece) && !is_other_search
    }

    /// A table of distances gives the start's neighbours one number, and never goes back to a lower one.
    fn is_breadth_first(&self) -> bool {
        let repeats_at_once = self.numbers.get(1).is_some_and(|second| self.numbers.get(2) == Some(second));
        !self.has_freed && repeats_at_once && self.numbers.is_sorted()
    }

    /// The queens and a sudoku take their cells in reading order, or column by column.
    fn only_goes_forwards(&self, moves: &[Move]) -> bool {
        let jumps = || self.jumps.iter().map(|&(jump, _)| jump);
        let by_rows = jumps().all(|jump| (jump.dy, jump.dx) > (0, 0));
        let by_columns = jumps().all(|jump| (jump.dx, jump.dy) > (0, 0));
        (by_rows || by_columns) && jumps().any(|jump| !moves.contains(&jump))
    }

    fn level_of(&self, cell: Cell) -> Option<usize> {
        self.path.iter().position(|&(filled, _)| filled == cell)
    }

    fn push(&mut self, cell: Cell, number: Option<i64>) {
        self.first.get_or_insert(cell);
        if !self.cells.contains(&cell) {
            self.cells.push(cell);
        }
        self.path.push((cell, number));
        self.numbers.extend(number);
        self.deepest = self.deepest.max(self.path.len());
    }

    fn free(&mut self, cell: Cell, is_copied: bool) {
        let Some(level) = self.level_of(cell) else { return };
        self.has_slipped |= !is_copied && level + 1 != self.path.len();
        self.has_freed = true;
        self.path.remove(level);
    }

    fn fill(&mut self, write: &Write, is_copied: bool, moves: &[Move]) {
        let cell = write.element();
        let number = write.value.parse::<i64>().ok().filter(|_| self.has_numbers);
        if let Some(level) = self.level_of(cell) {
            if level + 1 == self.path.len() && !is_copied && (number.is_none() || number == self.path[level].1) {
                return;
            }
            self.has_slipped |= !is_copied;
            self.path.remove(level);
        }
        let may_precede =
            |before: Option<i64>| before.zip(number).is_none_or(|(before, now)| before.abs_diff(now) == 1);
        if let Some(&(head, head_number)) = self.path.last() {
            let jump = Move::between(head, cell);
            if self.jumps.iter().all(|&(known, _)| known != jump) {
                self.jumps.push((jump, write.site));
            }
            self.has_slipped |= !may_precede(head_number);
            self.fills += 1;
            let leads_here = |from: Cell| moves.contains(&Move::between(from, cell));
            self.moves_from_head += usize::from(leads_here(head));
            let is_step = leads_here(head) && head_number.zip(number).is_none_or(|(before, now)| before < now);
            if is_step || self.path.iter().any(|&(from, before)| leads_here(from) && may_precede(before)) {
                self.steps += 1;
            }
        }
        self.push(cell, number);
    }
}

/// The start and its number, if the array was made with that number in it.
fn given_start(prepared: &Prepared) -> Option<(Cell, i64)> {
    let (text, number) = if prepared.free == "-1" { ("0", 0) } else { ("1", 1) };
    let mut marked = prepared.values.iter().filter(|(_, value)| **value == text && text != prepared.free);
    let (&(row, column), _) = marked.next()?;
    marked.next().is_none().then_some((Cell::new(column, row), number))
}
