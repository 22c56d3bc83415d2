//! What a program in another language has printed: finds the matrices in it, and hands them to the judge.

use std::collections::VecDeque;

use super::Judge;
use crate::puzzle::Puzzle;

/// The most that is read.
pub(crate) const MOST_PRINTOUT_BYTES: usize = 20 << 20;

/// The bytes, and the matrices, of one piece of work: about a millisecond's.
const PIECE: (usize, usize) = (20_000, 200);

pub(crate) struct Printout {
    pub judge: Judge,
    /// The line on which the latest matrix began.
    pub line: usize,
    /// How many matrices were left unfinished, and where the first began.
    pub unfinished: Option<(usize, usize)>,
    text: String,
    read: usize,
    lines: usize,
    /// The brackets that are open.
    depth: usize,
    begun: Option<Begun>,
    whole: VecDeque<(usize, Vec<i32>)>,
    /// What to add to each number: 1 if the first matrix counted from 0.
    shift: Option<i32>,
}

/// The first rows of a matrix.
struct Begun {
    numbers: Vec<i32>,
    line: usize,
    /// Whether there are empty lines between its rows, once that is known, and whether one has come since the last.
    is_spaced: Option<bool>,
    has_gap: bool,
}

impl Printout {
    pub fn new(puzzle: &Puzzle, text: String) -> Self {
        let (judge, whole) = (Judge::new(puzzle), VecDeque::new());
        Self { judge, line: 0, unfinished: None, text, read: 0, lines: 0, depth: 0, begun: None, whole, shift: None }
    }

    pub fn is_reading(&self) -> bool {
        self.judge.refused.is_none() && (self.read < self.text.len() || !self.whole.is_empty())
    }

    /// Whether it was read to the end, and held no matrix at all.
    pub fn is_blank(&self) -> bool {
        !self.is_reading() && self.shift.is_none()
    }

    pub fn work(&mut self) {
        let goal = self.read + PIECE.0;
        while self.whole.len() < PIECE.1 && self.read < goal.min(self.text.len()) {
            let rest = &self.text[self.read..];
            let end = rest.find(['\n', '\r']).unwrap_or(rest.len());
            let line = rest[..end].to_owned();
            self.read += end + if rest[end..].starts_with("\r\n") { 2 } else { 1 };
            self.lines += 1;
            self.read_line(&line);
        }
        for _ in 0..PIECE.1.min(self.whole.len()) {
            self.judge_next();
        }
        if !self.is_reading() {
            self.give_up();
            (self.text, self.read) = (String::new(), 0);
            self.judge.close();
        }
    }

    fn judge_next(&mut self) {
        let Some((line, mut matrix)) = self.whole.pop_front().filter(|_| self.judge.refused.is_none()) else {
            return;
        };
        let puzzle = &self.judge.puzzle;
        let open = || puzzle.indices().filter(|&cell| puzzle.is_open(cell)).map(|cell| matrix[usize::from(cell)]);
        let counts_from_zero = || open().max() < Some(puzzle.size() as i32) && matrix[usize::from(puzzle.start())] == 0;
        let shift = *self.shift.get_or_insert_with(|| i32::from(counts_from_zero()));
        for (cell, number) in puzzle.indices().zip(&mut matrix) {
            *number = if puzzle.is_open(cell) { number.saturating_add(shift) } else { 0 };
        }
        self.line = line;
        self.judge.report(&matrix, 0);
    }

    fn read_line(&mut self, line: &str) {
        let puzzle = &self.judge.puzzle;
        let (width, area, has_holes) = (puzzle.width(), puzzle.area(), puzzle.size() < puzzle.area());
        let (label, data) = split_label(line, has_holes);
        let numbers = numbers_in(data, has_holes);
        let was_open = self.depth > 0 && label.is_empty();
        let count = |signs: [char; 3]| data.matches(signs).count();
        self.depth =
            (if was_open { self.depth } else { 0 } + count(['[', '(', '{'])).saturating_sub(count([']', ')', '}']));
        // As in "riga 2: 4 5 6".
        let is_named_row =
            label.ends_with(':') && numbers.len() == width && (2..area).contains(&width) && self.depth == 0;
        if !label.is_empty() && !is_named_row {
            self.give_up();
        }
        let is_data = match numbers.len() {
            0 => return self.begun.iter_mut().for_each(|begun| begun.has_gap = true),
            // "Soluzioni: 824" is no row, even of a board that is one cell wide.
            count if !label.is_empty() => {
                (count > 1 || data.contains('[')) && count.is_multiple_of(area) || self.depth > 0 || is_named_row
            }
            count => count.is_multiple_of(width) || was_open || self.depth > 0,
        };
        if is_data { self.add(&numbers) } else { self.give_up() }
    }

    fn add(&mut self, numbers: &[i32]) {
        let area = self.judge.puzzle.area();
        if let Some(begun) = self.begun.as_mut().filter(|_| self.depth == 0) {
            let has_gap = std::mem::take(&mut begun.has_gap);
            let was_spaced = *begun.is_spaced.get_or_insert(has_gap);
            if was_spaced && !has_gap {
                // What came before the last gap was no part of this matrix.
                let row = begun.numbers.split_off(begun.numbers.len().saturating_sub(numbers.len()));
                self.give_up();
                self.begun = Some(Begun { numbers: row, line: self.lines - 1, is_spaced: Some(false), has_gap: false });
            } else if has_gap != was_spaced || numbers.len().is_multiple_of(area) {
                self.give_up();
            }
        }
        for &number in numbers {
            let fresh = Begun { numbers: Vec::new(), line: self.lines, is_spaced: None, has_gap: false };
            self.begun.get_or_insert(fresh).numbers.push(number);
            self.whole.extend(
                self.begun.take_if(|begun| begun.numbers.len() == area).map(|begun| (begun.line, begun.numbers)),
            );
        }
    }

    fn give_up(&mut self) {
        if let Some(begun) = self.begun.take() {
            self.unfinished.get_or_insert((0, begun.line)).0 += 1;
        }
    }
}

/// A line's words, such as "Soluzione 3:", and what follows them.
fn split_label(line: &str, has_holes: bool) -> (&str, &str) {
    let is_word = |(at, sign): &(usize, char)| {
        let beside = || line[..*at].chars().next_back().into_iter().chain(line[at + sign.len_utf8()..].chars().next());
        let is_hole = has_holes && matches!(sign, 'x' | 'X') && !beside().any(char::is_alphanumeric);
        let is_fraction = *sign == '.' && beside().filter(char::is_ascii_digit).count() == 2;
        sign.is_alphabetic() && !is_hole || is_fraction || *sign == ':'
    };
    let Some((last, _)) = line.char_indices().rfind(is_word) else {
        // A solution's number may stand alone before its matrix.
        let is_number = |at: &usize| line[..*at].trim().trim_end_matches(['.', ')']).parse::<u64>().is_ok();
        return line.split_at(line.find("[[").filter(is_number).unwrap_or(0));
    };
    let rest = &line[last..];
    // With no colon, the number in "Soluzione 3" is still the label's.
    let end = if rest.starts_with(':') { 1 } else { rest.find(['[', '(', '{', '=']).unwrap_or(rest.len()) };
    line.split_at(last + end)
}

/// A hole may be printed as a number, or as a sign of its own.
fn numbers_in(data: &str, has_holes: bool) -> Vec<i32> {
    let is_part = |sign: char| sign.is_ascii_digit() || "-.#*xX".contains(sign);
    let number = |word: &str| match word.trim_end_matches('.').parse() {
        Ok(number) => Some(Some(number)),
        Err(_) if word.bytes().all(|byte| byte.is_ascii_digit()) => Some(Some(i32::MAX)),
        Err(_) => (has_holes && word.len() <= 2).then_some(None),
    };
    let found: Vec<Option<i32>> =
        data.split(|sign| !is_part(sign)).filter(|word| !word.is_empty()).filter_map(number).collect();
    // A ruled line has signs and no numbers.
    if found.iter().all(Option::is_none) { Vec::new() } else { found.into_iter().map(|one| one.unwrap_or(0)).collect() }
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
            let (puzzle, [before, comma, between, after]) = (game.link().parse::<Puzzle>().unwrap(), LAYOUTS[layout]);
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
