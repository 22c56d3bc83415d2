//! Finds the lists that a program's prints give as its solutions, one to a line.

use std::collections::BTreeMap;

use super::problem::ListProblem;
use crate::lab::printout::{numbers_in, split_label, without_colours};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct PrintedList {
    /// Its line in the prints, from 1.
    pub line: usize,
    pub numbers: Vec<i32>,
    /// The letters before the numbers, as in "Soluzione 3:".
    label: String,
    /// A row of a chessboard, such as ". Q . .", has none.
    has_words: bool,
}

/// The prints hold something that may stand for solutions, in a form that is not read. It begins at this line.
pub(super) struct Unreadable(pub usize);

pub(super) fn read_lists(problem: ListProblem, prints: &str) -> Result<Vec<PrintedList>, Unreadable> {
    let lines = (1..).zip(prints.lines()).filter(|(_, text)| !text.trim().is_empty());
    let mut lists: Vec<PrintedList> = lines.map(|(line, text)| read_line(problem, line, text)).collect();
    // A lone figure at either end is a size or a total.
    lists.pop_if(|last| last.numbers.len() == 1);
    if lists.first().is_some_and(|first| first.numbers.len() == 1) {
        lists.remove(0);
    }

    let Some(label) = commonest_label(&lists) else {
        // A heading and a total are all that a program prints when it finds nothing.
        let odd = lists.iter().find(|list| !list.numbers.is_empty() || !list.has_words);
        return odd.map_or(Ok(Vec::new()), |list| Err(Unreadable(list.line)));
    };
    lists.retain(|list| list.label == label && !list.numbers.is_empty());

    let has_right_length = |list: &PrintedList| problem.length().is_none_or(|length| length == list.numbers.len());
    let is_row_of_marks = |list: &PrintedList| list.numbers.iter().all(|number| matches!(number, 0 | 1));
    let are_marks = lists.iter().all(is_row_of_marks) && lists.iter().any(|list| list.numbers.contains(&0));
    if are_marks || !lists.iter().any(has_right_length) {
        return Err(Unreadable(lists[0].line));
    }
    Ok(lists)
}

fn read_line(problem: ListProblem, line: usize, text: &str) -> PrintedList {
    let text = without_colours(text);
    // A subset may be written as a sum, with its result on either side.
    let is_figure = |side: &str| side.trim().parse::<i32>().is_ok();
    let text = match text.rsplit_once('=') {
        Some((list, result)) if is_figure(result) && list.contains(|sign: char| sign.is_ascii_digit()) => list,
        Some((result, list)) if is_figure(result) => list,
        Some(_) | None => &text,
    };
    let (label, data) = split_label(text, false);
    let mut numbers = numbers_in(without_ordinal(data), false);
    // Where every number is one digit, they need no space between them.
    if numbers.len() == 1 && problem.length() == Some(data.trim().len()) {
        numbers = data.trim().chars().filter_map(|digit| Some(digit.to_digit(10)? as i32)).collect();
    }
    let has_words = label.split(|sign: char| !sign.is_alphabetic()).any(|word| word.len() > 2);
    PrintedList { line, numbers, label: label.chars().filter(|sign| sign.is_alphabetic()).collect(), has_words }
}

/// "3) 1 2 4" and "3. 1 2 4" are the third solution.
fn without_ordinal(data: &str) -> &str {
    let after_digits = data.trim_start().trim_start_matches(|sign: char| sign.is_ascii_digit());
    let rest = after_digits.strip_prefix(") ").or(after_digits.strip_prefix(". "));
    rest.unwrap_or(data)
}

/// The solutions are the lines that are labelled alike. Of two labels that are as common, the later is theirs.
fn commonest_label(lists: &[PrintedList]) -> Option<String> {
    let mut uses: BTreeMap<&str, (usize, usize)> = BTreeMap::new();
    for list in lists.iter().filter(|list| list.numbers.len() > 1) {
        let (count, last_line) = uses.entry(&list.label).or_default();
        *count += 1;
        *last_line = list.line;
    }
    uses.into_iter().max_by_key(|&(_, uses)| uses).map(|(label, _)| label.into())
}
