//! One line of a program's prints, as its words and its groups of numbers.

use super::problem::ListProblem;
use crate::lab::printout::{numbers_in, without_colours};

pub(super) struct PrintedLine {
    /// From 1.
    pub number: usize,
    /// Its letters, in lower case. The lines that one statement prints have the same.
    pub label: String,
    /// The groups of two numbers or more. Words, brackets and a few signs end a group.
    pub lists: Vec<Vec<i32>>,
    /// How many numbers stand alone, as a counter, a sum or a total does.
    pub lone_figures: usize,
    /// A row of a chessboard, such as ". Q . .", has none.
    pub has_words: bool,
}

impl PrintedLine {
    pub fn read(problem: ListProblem, number: usize, text: &str) -> Self {
        let text = without_colours(text).to_lowercase();
        let ends_group = |sign: char| sign.is_alphabetic() || "()[]{}:=.".contains(sign);
        let groups = text.split(ends_group).map(|part| read_group(problem, part)).filter(|group| !group.is_empty());
        let (lists, lone): (Vec<_>, Vec<_>) = groups.partition(|group| group.len() > 1);
        Self {
            number,
            label: text.chars().filter(|sign| sign.is_alphabetic()).collect(),
            lists,
            lone_figures: lone.len(),
            has_words: text.split(|sign: char| !sign.is_alphabetic()).any(|word| word.len() > 2),
        }
    }
}

fn read_group(problem: ListProblem, text: &str) -> Vec<i32> {
    let numbers = numbers_in(text, false);
    let digits: Vec<i32> = text.chars().filter_map(|digit| Some(digit.to_digit(10)? as i32)).collect();
    // Where every number is one digit, they need no space between them.
    if numbers.len() == 1 && problem.length() == Some(digits.len()) { digits } else { numbers }
}
