//! The writes that prepare an array before the search, and what they leave in it.

use std::collections::BTreeMap;

use super::grid::{SurveyedGrid, Write};
use crate::puzzle::{Cell, Move};

/// The values with which a program makes a free cell of an element that had no value.
const BLANKS: [&str; 7] = ["0", "-1", "none", "", " ", ".", "_"];

/// The values with which a program marks a hole before it starts.
const WALLS: [&str; 3] = ["-1", "-2", "#"];

pub(super) struct Prepared<'a> {
    /// The value of each element, by row and column.
    pub values: BTreeMap<(i32, i32), &'a str>,
    /// What most elements hold.
    pub free: &'a str,
    /// The writes that come after.
    pub writes: &'a [Write],
}

pub(super) fn prepare<'a>(grid: &'a SurveyedGrid, moves: &[Move]) -> Prepared<'a> {
    let mut values: BTreeMap<_, _> =
        grid.elements.iter().map(|(row, column, value)| ((*row, *column), &**value)).collect();
    let mut writes = &grid.writes[..];
    loop {
        let free = most_common(&values);
        let length = sweep_length(writes, moves).max(blanks_length(writes, free)).max(wall_length(writes, free));
        if length == 0 {
            // The survey does not know what the first element written had held.
            if let Some(first) = grid.writes.first().filter(|_| !values.is_empty()) {
                values.entry((first.row, first.column)).or_insert(free);
            }
            return Prepared { values, free, writes };
        }
        let (preparing, rest) = writes.split_at(length);
        values.extend(preparing.iter().map(|write| ((write.row, write.column), &*write.value)));
        writes = rest;
    }
}

fn most_common<'a>(values: &BTreeMap<(i32, i32), &'a str>) -> &'a str {
    let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
    for value in values.values() {
        // A board with a border of walls around it has more walls than cells, if it is small.
        *counts.entry(value).or_default() += if *value == "0" { 4 } else { 1 };
    }
    counts.into_iter().max_by_key(|&(_, count)| count).map_or("none", |(value, _)| value)
}

/// How many writes at the start fill a rectangle, row by row or column by column, as no piece could.
fn sweep_length(writes: &[Write], moves: &[Move]) -> usize {
    let by_rows = rectangle_length(writes, moves, |cell| cell);
    let by_columns = rectangle_length(writes, moves, |cell| Cell::new(cell.y, cell.x));
    by_rows.max(by_columns)
}

/// `turn` gives the element as if the rectangle were filled row by row.
fn rectangle_length(writes: &[Write], moves: &[Move], turn: impl Fn(Cell) -> Cell) -> usize {
    let Some(first) = writes.first().map(|write| turn(write.element())) else { return 0 };
    let offsets = || writes.iter().map(|write| Move::between(first, turn(write.element())));
    let width = offsets().zip(0..).take_while(|&(offset, at)| offset == Move::new(at, 0)).count() as i32;
    let in_order = offsets().zip(0..).take_while(|&(offset, at)| offset == Move::new(at % width, at / width)).count();
    let width = width as usize;
    let rows = in_order / width;
    if width < 2 || rows < 2 {
        return 0;
    }
    let next_row = Move::between(writes[width - 1].element(), writes[width].element());
    if moves.contains(&next_row) && writes[0].value != writes[1].value {
        return 0;
    }
    // The survey of a large table ends in the middle of a row.
    if in_order == writes.len() { in_order } else { rows * width }
}

/// How many writes at the start put the same blank in different elements.
fn blanks_length(writes: &[Write], free: &str) -> usize {
    let is_blank = |value: &str| value == free || (free == "none" && BLANKS.contains(&value));
    let Some(first) = writes.first().filter(|first| is_blank(&first.value)) else { return 0 };
    let is_same_blank = |write: &&Write| write.value == first.value && write.element() != first.element();
    let others = writes[1..].iter().take_while(is_same_blank).count();
    if others == 0 { 0 } else { others + 1 }
}

fn wall_length(writes: &[Write], free: &str) -> usize {
    writes.iter().take_while(|write| write.value != free && WALLS.contains(&&*write.value)).count()
}
