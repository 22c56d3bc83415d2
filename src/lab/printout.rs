//! What a program in another language has printed: finds the matrices in it, and hands them to the judge.

use std::collections::VecDeque;

use super::Judge;
use crate::puzzle::Puzzle;

/// The longest printout that is read.
pub(crate) const MOST_PRINTOUT_BYTES: usize = 20 << 20;

/// One call of `work` reads this many bytes, and judges this many matrices. That takes about a millisecond.
const BYTES_PER_CALL: usize = 20_000;
const MATRICES_PER_CALL: usize = 200;

pub(crate) struct Printout {
    pub judge: Judge,
    /// The line on which the last matrix that was judged begins.
    pub line: usize,
    /// How many matrices were left unfinished, and the line on which the first of them begins.
    pub unfinished: Option<(usize, usize)>,
    text: String,
    bytes_read: usize,
    lines_read: usize,
    open_brackets: usize,
    /// The matrix that is being read.
    partial: Option<PartialMatrix>,
    /// The matrices that have been read and not yet judged.
    complete: VecDeque<Matrix>,
    /// What to add to each number: 1 if the first matrix counts from 0. There is none until that matrix is judged.
    shift: Option<i32>,
}

struct Matrix {
    numbers: Vec<i32>,
    first_line: usize,
}

/// The first rows of a matrix.
struct PartialMatrix {
    numbers: Vec<i32>,
    first_line: usize,
    /// Whether there are empty lines between its rows. It is unknown until the second row.
    is_spaced: Option<bool>,
    /// Whether an empty line has come since its latest row.
    has_gap: bool,
}

impl PartialMatrix {
    fn new(first_line: usize) -> Self {
        Self { numbers: Vec::new(), first_line, is_spaced: None, has_gap: false }
    }
}

impl Printout {
    pub fn new(puzzle: &Puzzle, text: String) -> Self {
        Self {
            judge: Judge::new(puzzle),
            line: 0,
            unfinished: None,
            text,
            bytes_read: 0,
            lines_read: 0,
            open_brackets: 0,
            partial: None,
            complete: VecDeque::new(),
            shift: None,
        }
    }

    pub fn is_reading(&self) -> bool {
        self.judge.refused.is_none() && (self.bytes_read < self.text.len() || !self.complete.is_empty())
    }

    /// Whether it was read to the end, and held no matrix at all.
    pub fn is_blank(&self) -> bool {
        !self.is_reading() && self.shift.is_none()
    }

    /// Reads and judges a little more.
    pub fn work(&mut self) {
        let goal = (self.bytes_read + BYTES_PER_CALL).min(self.text.len());
        while self.complete.len() < MATRICES_PER_CALL && self.bytes_read < goal {
            let line = self.next_line();
            self.read_line(&line);
        }
        for _ in 0..MATRICES_PER_CALL {
            let Some(matrix) = self.complete.pop_front() else { break };
            if self.judge.refused.is_none() {
                self.judge_matrix(matrix);
            }
        }
        if !self.is_reading() {
            self.skip_partial();
            self.text = String::new();
            self.bytes_read = 0;
            self.judge.close();
        }
    }

    fn next_line(&mut self) -> String {
        let rest = &self.text[self.bytes_read..];
        let length = rest.find(['\n', '\r']).unwrap_or(rest.len());
        let line_break = if rest[length..].starts_with("\r\n") { 2 } else { 1 };
        self.bytes_read += length + line_break;
        self.lines_read += 1;
        rest[..length].to_owned()
    }

    fn judge_matrix(&mut self, Matrix { mut numbers, first_line }: Matrix) {
        let puzzle = &self.judge.puzzle;
        let shift = *self.shift.get_or_insert_with(|| i32::from(counts_from_zero(puzzle, &numbers)));
        for (cell, number) in puzzle.indices().zip(&mut numbers) {
            *number = if puzzle.is_open(cell) { number.saturating_add(shift) } else { 0 };
        }
        self.line = first_line;
        self.judge.report(&numbers, 0);
    }

    fn read_line(&mut self, line: &str) {
        let width = self.judge.puzzle.width();
        let area = self.judge.puzzle.area();
        let has_holes = self.judge.puzzle.size() < area;
        let (label, data) = split_label(line, has_holes);
        let numbers = numbers_in(data, has_holes);
        let count = numbers.len();

        // A label closes any brackets that earlier lines have left open.
        if !label.is_empty() {
            self.open_brackets = 0;
        }
        let starts_in_brackets = self.open_brackets > 0;
        self.open_brackets += data.matches(['[', '(', '{']).count();
        self.open_brackets = self.open_brackets.saturating_sub(data.matches([']', ')', '}']).count());
        let ends_in_brackets = self.open_brackets > 0;

        // As in "riga 2: 4 5 6".
        let is_named_row = label.ends_with(':') && count == width && (2..area).contains(&width) && !ends_in_brackets;
        if !label.is_empty() && !is_named_row {
            self.skip_partial();
        }
        if count == 0 {
            if let Some(partial) = &mut self.partial {
                partial.has_gap = true;
            }
            return;
        }
        let is_data = if label.is_empty() {
            count.is_multiple_of(width) || starts_in_brackets || ends_in_brackets
        } else {
            // "Soluzioni: 824" is not a matrix, even on a board of one cell.
            let is_whole_matrix = (count > 1 || data.contains('[')) && count.is_multiple_of(area);
            is_whole_matrix || ends_in_brackets || is_named_row
        };
        if is_data {
            self.check_spacing(numbers.len());
            self.add_numbers(&numbers);
        } else {
            self.skip_partial();
        }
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
        } else if has_gap != is_spaced || count.is_multiple_of(self.judge.puzzle.area()) {
            self.skip_partial();
        }
    }

    fn add_numbers(&mut self, numbers: &[i32]) {
        let area = self.judge.puzzle.area();
        for &number in numbers {
            self.partial.get_or_insert_with(|| PartialMatrix::new(self.lines_read)).numbers.push(number);
            if let Some(full) = self.partial.take_if(|partial| partial.numbers.len() == area) {
                self.complete.push_back(Matrix { numbers: full.numbers, first_line: full.first_line });
            }
        }
    }

    /// Drops the matrix that is being read, and counts it as unfinished.
    fn skip_partial(&mut self) {
        if let Some(partial) = self.partial.take() {
            let (count, _) = self.unfinished.get_or_insert((0, partial.first_line));
            *count += 1;
        }
    }
}

fn counts_from_zero(puzzle: &Puzzle, matrix: &[i32]) -> bool {
    let open_cells = puzzle.indices().filter(|&cell| puzzle.is_open(cell));
    let highest = open_cells.map(|cell| matrix[usize::from(cell)]).max();
    matrix[usize::from(puzzle.start())] == 0 && highest < Some(puzzle.size() as i32)
}

/// Splits a line into its label, such as "Soluzione 3:", and the data that follows.
fn split_label(line: &str, has_holes: bool) -> (&str, &str) {
    let last_of_label = line.char_indices().rfind(|&(at, sign)| belongs_to_label(line, at, sign, has_holes));
    let Some((last, _)) = last_of_label else {
        // A solution's number may stand alone before its matrix.
        let follows_number = |at: &usize| line[..*at].trim().trim_end_matches(['.', ')']).parse::<u64>().is_ok();
        return line.split_at(line.find("[[").filter(follows_number).unwrap_or(0));
    };
    let rest = &line[last..];
    // With no colon, the number in "Soluzione 3" is still part of the label.
    let end = if rest.starts_with(':') { 1 } else { rest.find(['[', '(', '{', '=']).unwrap_or(rest.len()) };
    line.split_at(last + end)
}

/// Whether the character at an offset is a letter, a colon or a decimal point. An X that marks a hole is not a letter.
fn belongs_to_label(line: &str, at: usize, sign: char, has_holes: bool) -> bool {
    let neighbours = || [line[..at].chars().next_back(), line[at + sign.len_utf8()..].chars().next()];
    match sign {
        ':' => true,
        '.' => neighbours().iter().all(|other| other.is_some_and(|other| other.is_ascii_digit())),
        'x' | 'X' if has_holes => neighbours().iter().any(|other| other.is_some_and(char::is_alphanumeric)),
        _ => sign.is_alphabetic(),
    }
}

/// The numbers in a line's data. A hole may be printed as a number or as a sign, and a sign is read as 0.
fn numbers_in(data: &str, has_holes: bool) -> Vec<i32> {
    let is_separator = |sign: char| !sign.is_ascii_digit() && !"-.#*xX".contains(sign);
    let mut numbers = Vec::new();
    let mut has_number = false;
    for word in data.split(is_separator).filter(|word| !word.is_empty()) {
        if let Some(number) = read_number(word) {
            numbers.push(number);
            has_number = true;
        } else if has_holes && word.len() <= 2 {
            numbers.push(0);
        }
    }
    // A ruled line has signs and no numbers.
    if has_number { numbers } else { Vec::new() }
}

/// A number that is too large is read as the largest there is, so that the judge refuses it.
fn read_number(word: &str) -> Option<i32> {
    match word.trim_end_matches('.').parse() {
        Ok(number) => Some(number),
        Err(_) if word.bytes().all(|byte| byte.is_ascii_digit()) => Some(i32::MAX),
        Err(_) => None,
    }
}

#[cfg(test)]
impl Printout {
    /// Reads a text to its verdict.
    pub fn judged(puzzle: &Puzzle, text: &str) -> Self {
        let mut printout = Self::new(puzzle, text.into());
        while printout.judge.verdict.is_none() {
            printout.work();
            printout.judge.work(1);
        }
        printout
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lab::Verdict;
    use crate::support::{check, games};

    /// What stands before a matrix, between its numbers, between its rows, and after it.
    const LAYOUTS: [[&str; 4]; 10] = [
        ["12 [[", ", ", "], [", "]]\n"],
        ["", " ", "\n", "\n\n"],
        ["", "\t", "\r\n", "\r\n"],
        ["Soluzione 12:\n", "   ", "\n\n", "\nTempo: 0.5 s\n"],
        ["Soluzione n. 7\n", ";", "\n", "\n-----\n"],
        ["[[", ", ", "], [", "]]\n"],
        ["trovata la 3: [[", ", ", "],\n [", "]]\n"],
        ["array([[", ", ", "],\n       [", "]])\n"],
        ["+---+\n| ", " | ", " |\n+---+\n| ", " |\n+---+\n"],
        ["[\n[\n", ",\n", "\n],\n[\n", "\n]\n]\n"],
    ];

    #[test]
    fn the_oracles_solutions_are_right_however_they_are_printed() {
        check(600, (games(), 0..LAYOUTS.len(), 0..2_i32, 0..3_usize), |(game, layout, first, hole)| {
            let puzzle: Puzzle = game.link().parse().unwrap();
            let [before, comma, between, after] = LAYOUTS[layout];
            // A row of nothing but signs cannot be told from a ruled line.
            let has_signs = layout < 9
                && puzzle
                    .rows(&puzzle.indices().collect::<Vec<_>>())
                    .iter()
                    .all(|row| row.iter().any(|&cell| puzzle.is_open(cell)));
            let show = |&number: &i32| {
                if number == 0 {
                    ["0", "-1", "#"][hole % (2 + usize::from(has_signs))].into()
                } else {
                    (number - 1 + first).to_string()
                }
            };
            let print = |path: &Vec<_>| {
                let rows = puzzle.rows(&puzzle.numbering(&game.indices(path)));
                let rows: Vec<String> =
                    rows.iter().map(|row| row.iter().map(show).collect::<Vec<_>>().join(comma)).collect();
                format!("{before}{}{after}", rows.join(between))
            };
            let text =
                format!("Percorsi 5x5\n{}Soluzioni: 99\n", game.solutions().iter().map(print).collect::<String>());
            let printout = Printout::judged(&puzzle, &text);
            assert_eq!((printout.judge.verdict, printout.unfinished), (Some(Verdict::Right), None), "{text}");
        });
    }

    #[test]
    fn rows_may_have_names() {
        let text = "riga 0: 1 2\nriga 1: 4 3\n\nriga 0: 1 4\nriga 1: 2 3\nSoluzioni: 2";
        assert_eq!(Printout::judged(&"w=2&h=2".parse().unwrap(), text).judge.verdict, Some(Verdict::Right));
    }

    #[test]
    fn a_matrix_cut_short_is_skipped_and_spoils_no_other() {
        let puzzle = "w=2&h=3".parse().unwrap();
        for broken in ["1 2\n\n", "1 2\n4 3\n\n", "1 2\n4\n", "1 2\n4 3\nerrore\n"] {
            let printout =
                Printout::judged(&puzzle, &format!("{broken}1 2\n4 3\n5 6\n\n1 2\n6 3\n5 4\n\n1 6\n2 5\n3 4"));
            assert_eq!((printout.judge.verdict, printout.unfinished), (Some(Verdict::Right), Some((1, 1))), "{broken}");
        }
    }
}
