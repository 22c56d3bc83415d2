//! Joins the lines of a printout into matrices of the puzzle's size.

use std::collections::VecDeque;

use super::line::{names_row, numbers_in, split_label};
use crate::puzzle::Puzzle;

#[derive(Clone)]
pub(super) struct MatrixFinder {
    /// The matrices that have been found and not yet taken.
    pub complete: VecDeque<Matrix>,
    /// How many matrices were left unfinished, and the line on which the first of them begins.
    pub unfinished: Option<(usize, usize)>,
    pub lines_read: usize,
    width: usize,
    area: usize,
    has_holes: bool,
    open_brackets: usize,
    partial: Option<PartialMatrix>,
}

#[derive(Clone)]
pub(super) struct Matrix {
    pub numbers: Vec<i32>,
    pub first_line: usize,
}

/// The first rows of a matrix.
#[derive(Clone)]
struct PartialMatrix {
    numbers: Vec<i32>,
    first_line: usize,
    /// Whether there are empty lines between its rows. It is unknown until the second row.
    is_spaced: Option<bool>,
    /// Whether an empty line has come since its latest row.
    has_gap: bool,
    /// The number that its next row must begin with, if its rows are numbered.
    next_row_number: Option<i32>,
}

impl PartialMatrix {
    fn new(first_line: usize) -> Self {
        Self { numbers: Vec::new(), first_line, is_spaced: None, has_gap: false, next_row_number: None }
    }

    /// Whether it is only a line of column numbers, from 0 or from 1.
    fn is_heading(&self, width: usize) -> bool {
        let counts_from = |first: i32| self.numbers.iter().copied().eq((first..).take(width));
        self.next_row_number.is_none() && (counts_from(0) || counts_from(1))
    }
}

impl MatrixFinder {
    pub fn new(puzzle: &Puzzle) -> Self {
        Self {
            complete: VecDeque::new(),
            unfinished: None,
            lines_read: 0,
            width: puzzle.width(),
            area: puzzle.area(),
            has_holes: puzzle.size() < puzzle.area(),
            open_brackets: 0,
            partial: None,
        }
    }

    /// Returns whether the line was taken for a part of a matrix.
    pub fn read_line(&mut self, line: &str) -> bool {
        self.lines_read += 1;
        let (label, data) = split_label(line, self.has_holes);
        let numbers = numbers_in(data, self.has_holes);
        let count = numbers.len();

        // A label closes any brackets that earlier lines have left open.
        if !label.is_empty() {
            self.open_brackets = 0;
        }
        let starts_in_brackets = self.open_brackets > 0;
        self.open_brackets += data.matches(['[', '(', '{']).count();
        self.open_brackets = self.open_brackets.saturating_sub(data.matches([']', ')', '}']).count());
        let ends_in_brackets = self.open_brackets > 0;

        let is_one_row = count == self.width && (2..self.area).contains(&self.width) && !ends_in_brackets;
        let is_named_row = names_row(label) && is_one_row;
        if !label.is_empty() && !is_named_row {
            self.skip_partial();
        }
        if count == 0 {
            if let Some(partial) = &mut self.partial {
                partial.has_gap = true;
            }
            return false;
        }
        let is_data = if label.is_empty() {
            count.is_multiple_of(self.width) || starts_in_brackets || ends_in_brackets
        } else {
            // "Soluzioni: 824" is not a matrix, even on a board of one cell.
            let is_whole_matrix = (count > 1 || data.contains('[')) && count.is_multiple_of(self.area);
            is_whole_matrix || ends_in_brackets || is_named_row
        };
        if is_data {
            self.check_spacing(count);
            self.add_numbers(&numbers);
            return true;
        }
        let is_numbered_row = label.is_empty() && count == self.width + 1 && self.add_numbered_row(&numbers);
        if !is_numbered_row {
            self.skip_partial();
        }
        is_numbered_row
    }

    /// Takes a row that begins with its own number, as in "2 | 4 5 6", if that number is the one that is due.
    fn add_numbered_row(&mut self, numbers: &[i32]) -> bool {
        let row_number = numbers[0];
        let due = self.partial.as_ref().and_then(|partial| partial.next_row_number);
        if due != Some(row_number) {
            if !(0..=1).contains(&row_number) {
                return false;
            }
            self.partial.take_if(|partial| partial.is_heading(self.width));
            self.skip_partial();
        }
        self.add_numbers(&numbers[1..]);
        if let Some(partial) = &mut self.partial {
            partial.next_row_number = Some(row_number + 1);
        }
        true
    }

    /// Outside brackets, the rows of one matrix are evenly spaced. A line of `count` numbers that breaks the spacing
    /// belongs to a new matrix.
    fn check_spacing(&mut self, count: usize) {
        if self.open_brackets > 0 {
            return;
        }
        let Some(partial) = &mut self.partial else { return };
        let has_gap = std::mem::take(&mut partial.has_gap);
        let is_spaced = *partial.is_spaced.get_or_insert(has_gap);
        if is_spaced && !has_gap {
            // The new matrix began with the row before this one, which followed the last gap.
            let previous_row = partial.numbers.split_off(partial.numbers.len().saturating_sub(count));
            self.skip_partial();
            self.partial = Some(PartialMatrix {
                numbers: previous_row,
                is_spaced: Some(false),
                ..PartialMatrix::new(self.lines_read - 1)
            });
        } else if has_gap != is_spaced || count.is_multiple_of(self.area) {
            self.skip_partial();
        }
    }

    fn add_numbers(&mut self, numbers: &[i32]) {
        for &number in numbers {
            self.partial.get_or_insert_with(|| PartialMatrix::new(self.lines_read)).numbers.push(number);
            if let Some(full) = self.partial.take_if(|partial| partial.numbers.len() == self.area) {
                self.complete.push_back(Matrix { numbers: full.numbers, first_line: full.first_line });
            }
        }
    }

    /// Drops the matrix that is being read, and counts it as unfinished.
    pub fn skip_partial(&mut self) {
        if let Some(partial) = self.partial.take() {
            let (count, _) = self.unfinished.get_or_insert((0, partial.first_line));
            *count += 1;
        }
    }
}
