//! Reads a printout a little at a time, and judges each matrix that is surely meant as a solution.

use super::line::without_colours;
use super::obstacle::Obstacle;
use super::rows::{Matrix, MatrixFinder};
use crate::lab::Judge;
use crate::puzzle::Puzzle;

/// The longest printout that is read.
pub(crate) const MOST_PRINTOUT_BYTES: usize = 20 << 20;

/// One call of `work` reads this many bytes, and judges this many matrices. That takes about a millisecond.
const BYTES_PER_CALL: usize = 40_000;
const MATRICES_PER_CALL: usize = 400;

/// How many of the lines after the last matrix are kept. A total is printed at the end.
const MOST_CLOSING_LINES: usize = 20;

#[derive(Clone)]
pub(crate) struct Printout {
    pub judge: Judge,
    /// The line on which the last matrix that was judged begins.
    pub line: usize,
    /// Why no matrix was judged, if the text shows a reason.
    pub obstacle: Option<Obstacle>,
    /// The last lines that are no part of a matrix, with their numbers.
    pub other_lines: Vec<(usize, String)>,
    text: String,
    bytes_read: usize,
    finder: MatrixFinder,
    /// What to add to each number: 1 if the first solution counts from 0. There is none until that one is judged.
    shift: Option<i32>,
    /// The first matrix that has free cells.
    unfilled: Option<Matrix>,
    /// How many matrices have free cells.
    pub unfilled_count: u64,
    /// Whether some matrix has more than one free cell, as the board has that is printed during the search.
    shows_search: bool,
    /// The line of the first matrix that does not hold the numbers of a path.
    not_numbered: Option<usize>,
    latest: Vec<i32>,
}

impl Printout {
    pub fn new(puzzle: &Puzzle, text: String) -> Self {
        Self {
            judge: Judge::new(puzzle),
            line: 0,
            obstacle: None,
            other_lines: Vec::new(),
            text,
            bytes_read: 0,
            finder: MatrixFinder::new(puzzle),
            shift: None,
            unfilled: None,
            unfilled_count: 0,
            shows_search: false,
            not_numbered: None,
            latest: Vec::new(),
        }
    }

    pub fn is_reading(&self) -> bool {
        self.judge.refused.is_none() && (self.bytes_read < self.text.len() || !self.finder.complete.is_empty())
    }

    /// Whether it was read to the end, and no matrix was judged.
    pub fn is_blank(&self) -> bool {
        !self.is_reading() && self.shift.is_none()
    }

    /// How many matrices were left unfinished, and the line on which the first of them begins.
    pub fn unfinished(&self) -> Option<(usize, usize)> {
        self.finder.unfinished
    }

    /// Reads and judges a little more.
    pub fn work(&mut self) {
        let goal = (self.bytes_read + BYTES_PER_CALL).min(self.text.len());
        while self.finder.complete.len() < MATRICES_PER_CALL && self.bytes_read < goal {
            self.read_line();
        }
        for _ in 0..MATRICES_PER_CALL {
            let Some(matrix) = self.finder.complete.pop_front() else { break };
            if self.judge.refused.is_none() {
                self.take_matrix(matrix);
            }
        }
        if !self.is_reading() {
            self.finish();
        }
    }

    fn read_line(&mut self) {
        let rest = &self.text[self.bytes_read..];
        let length = rest.find(['\n', '\r']).unwrap_or(rest.len());
        let line = without_colours(&rest[..length]);
        self.bytes_read += length + if rest[length..].starts_with("\r\n") { 2 } else { 1 };
        if self.finder.read_line(&line) || line.trim().is_empty() {
            return;
        }
        if self.other_lines.len() == MOST_CLOSING_LINES {
            self.other_lines.remove(0);
        }
        self.other_lines.push((self.finder.lines_read, line));
    }

    fn finish(&mut self) {
        self.finder.skip_partial();
        let text = std::mem::take(&mut self.text);
        self.bytes_read = 0;
        if self.shift.is_none() && !text.is_empty() {
            self.obstacle =
                Obstacle::in_text(&text, &self.judge.puzzle).or(self.not_numbered.map(Obstacle::NotNumbered));
        }
        // Matrices that all lack just their last cell are meant as solutions.
        match self.unfilled.take().filter(|_| self.shift.is_none() && self.obstacle.is_none()) {
            Some(matrix) if self.shows_search => self.obstacle = Some(Obstacle::NeverFull(matrix.first_line)),
            Some(matrix) => self.judge_matrix(matrix),
            None => {}
        }
        self.judge.close();
    }

    fn take_matrix(&mut self, matrix: Matrix) {
        let puzzle = &self.judge.puzzle;
        let open_cells = puzzle.indices().filter(|&cell| puzzle.is_open(cell));
        let mut numbers: Vec<i32> = open_cells.map(|cell| matrix.numbers[usize::from(cell)]).collect();
        numbers.sort_unstable();
        let size = puzzle.size();
        // A lone 0 is the first number of the path, unless the start has the number 1.
        let has_one_at_start = matrix.numbers[usize::from(puzzle.start())] == 1;
        let zeros = numbers.iter().filter(|&&number| number == 0).count();
        let negatives = numbers.iter().filter(|&&number| number < 0).count();
        let zero_is_free = self.shift != Some(1) && (zeros > 1 || has_one_at_start);
        let free_cells = negatives + if zero_is_free { zeros } else { 0 };
        numbers.dedup();
        let different = numbers.iter().filter(|&&number| (0..=size as i32).contains(&number)).count();

        if free_cells > 0 && different + free_cells >= size {
            self.shows_search |= free_cells > 1;
            self.unfilled.get_or_insert(matrix);
            self.unfilled_count += 1;
        } else if 3 * different < 2 * size {
            self.not_numbered.get_or_insert(matrix.first_line);
        } else if !(self.shows_search && matrix.numbers == self.latest) {
            self.latest.clone_from(&matrix.numbers);
            self.judge_matrix(matrix);
        }
    }

    fn judge_matrix(&mut self, Matrix { mut numbers, first_line }: Matrix) {
        let puzzle = &self.judge.puzzle;
        let shift = *self.shift.get_or_insert_with(|| i32::from(counts_from_zero(puzzle, &numbers)));
        for (cell, number) in puzzle.indices().zip(&mut numbers) {
            *number = if puzzle.is_open(cell) { number.saturating_add(shift).max(0) } else { 0 };
        }
        self.line = first_line;
        self.judge.report(&numbers, 0);
    }
}

fn counts_from_zero(puzzle: &Puzzle, matrix: &[i32]) -> bool {
    let numbers = || puzzle.indices().filter(|&cell| puzzle.is_open(cell)).map(|cell| matrix[usize::from(cell)]);
    let has_zero = numbers().any(|number| number == 0);
    has_zero && matrix[usize::from(puzzle.start())] != 1 && numbers().all(|number| number < puzzle.size() as i32)
}
