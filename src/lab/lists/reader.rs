//! Finds the lists that a program's prints give as its solutions, among its headings, counters and traces.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::line::PrintedLine;
use super::problem::ListProblem;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct PrintedList {
    /// Its line in the prints, from 1.
    pub line: usize,
    pub numbers: Vec<i32>,
}

#[derive(Default)]
pub(super) struct Reading {
    /// In the order in which they were printed.
    pub lists: Vec<PrintedList>,
    /// The first line that may hold solutions, in a form that is not read.
    pub unread_line: Option<usize>,
    /// The first line that may be meant as a solution, and is none.
    pub doubtful_line: Option<usize>,
}

/// Nothing is read with certainty, from this line on.
pub(super) struct Unreadable(pub usize);

pub(super) fn read_lists(problem: ListProblem, prints: &str) -> Result<Reading, Unreadable> {
    let numbered = (1..).zip(prints.lines()).filter(|(_, text)| !text.trim().is_empty());
    let lines: Vec<PrintedLine> = numbered.map(|(number, text)| PrintedLine::read(problem, number, text)).collect();
    let mut reading = Reading::default();
    let mut by_label: BTreeMap<&str, Vec<PrintedList>> = BTreeMap::new();
    let mut lines_with_lists: Vec<&PrintedLine> = lines.iter().filter(|line| !line.lists.is_empty()).collect();
    remove_data(problem, &mut lines_with_lists);
    for line in lines_with_lists {
        let are_solutions = line.lists.iter().all(|list| problem.check(list).is_ok());
        if are_solutions || line.lists.len() == 1 && !is_row_of_marks(&line.lists[0]) {
            let lists = line.lists.iter().map(|numbers| PrintedList { line: line.number, numbers: numbers.clone() });
            by_label.entry(&line.label).or_default().extend(lists);
        } else {
            reading.unread_line.get_or_insert(line.number);
        }
    }
    for lists in by_label.values_mut() {
        remove_figure_at_either_end(problem, lists);
    }

    let Some(main_label) = main_label(problem, &by_label) else {
        reading.unread_line = reading.unread_line.or(first_odd_line(&lines));
        return Ok(reading);
    };
    reading.lists = by_label.remove(main_label).unwrap_or_default();
    check_form(problem, &reading.lists)?;
    for (label, lists) in by_label {
        add_other_label(problem, label, lists, &mut reading);
    }
    reading.lists.sort_by_key(|list| list.line);
    Ok(reading)
}

/// A program may begin by printing the numbers to choose from, or repeat them as the heading of each chessboard.
fn remove_data(problem: ListProblem, lines: &mut Vec<&PrintedLine>) {
    let is_data = |line: &PrintedLine| line.lists == [problem.choices()];
    if !lines.first().is_some_and(|first| is_data(first)) {
        return;
    }
    if problem != ListProblem::Permutations {
        lines.retain(|line| !is_data(line));
    } else if lines.iter().filter(|line| is_data(line)).count() == 2 && lines.len() == problem.solutions().len() + 1 {
        lines.remove(0);
    }
}

/// It says which places are taken, and not what the solution is.
fn is_row_of_marks(list: &[i32]) -> bool {
    let marks = list.iter().filter(|&&number| number != 0);
    list.contains(&0) && (marks.clone().count() == 1 || marks.clone().all(|&number| number == 1))
}

/// A counter, the sum or the length may stand before or after each list, with only a space between.
fn remove_figure_at_either_end(problem: ListProblem, lists: &mut Vec<PrintedList>) {
    if lists.iter().any(|list| problem.check(&list.numbers).is_ok()) {
        return;
    }
    for is_first in [true, false] {
        let mut shorter = lists.clone();
        let take = |list: &mut PrintedList| list.numbers.remove(if is_first { 0 } else { list.numbers.len() - 1 });
        let figures: Vec<i32> = shorter.iter_mut().map(take).collect();
        let is_counter = matches!(figures[0], 0 | 1) && figures.windows(2).all(|pair| pair[1] - 1 == pair[0]);
        let is_sum = problem == ListProblem::Subsets && figures.iter().all(|&sum| sum == ListProblem::SUBSET_SUM);
        let is_length = figures.iter().zip(&shorter).all(|(&length, list)| length as usize == list.numbers.len());
        let has_solution = shorter.iter().any(|list| problem.check(&list.numbers).is_ok());
        if (is_counter || is_sum || is_length) && (has_solution || lists.len() > 3) {
            *lists = shorter;
            return;
        }
    }
}

fn solutions_among(problem: ListProblem, lists: &[PrintedList]) -> BTreeSet<Vec<i32>> {
    let solutions = lists.iter().filter(|list| problem.check(&list.numbers).is_ok());
    solutions.map(|list| problem.in_usual_order(&list.numbers)).collect()
}

fn names_a_solution(label: &str) -> bool {
    label.contains("solu")
}

/// The label of the lines that hold most solutions. Of two that hold as many, it is not a trace's, which is the longer.
fn main_label<'a>(problem: ListProblem, by_label: &BTreeMap<&'a str, Vec<PrintedList>>) -> Option<&'a str> {
    let merit = |(label, lists): &(&&str, &Vec<PrintedList>)| {
        let solutions = solutions_among(problem, lists).len();
        (solutions, names_a_solution(label), Reverse(if solutions > 0 { lists.len() } else { 0 }), lists.len())
    };
    by_label.iter().max_by_key(merit).map(|(&label, _)| label)
}

/// Lists with no solution among them are called wrong only if they look like solutions.
fn check_form(problem: ListProblem, lists: &[PrintedList]) -> Result<(), Unreadable> {
    let is_solution = |numbers: &[i32]| problem.check(numbers).is_ok();
    if lists.iter().any(|list| is_solution(&list.numbers)) {
        return Ok(());
    }
    let is_near = |length: usize| problem.length().is_none_or(|wanted| length > 2 && length.abs_diff(wanted) <= 2);
    let has_one_too_many = |list: &PrintedList| match &list.numbers[..] {
        all @ [_, .., _] => is_solution(&all[1..]) || is_solution(&all[..all.len() - 1]),
        _ => false,
    };
    let look_like_solutions =
        lists.iter().any(|list| is_near(list.numbers.len())) && !lists.iter().all(has_one_too_many);
    if look_like_solutions { Ok(()) } else { Err(Unreadable(lists[0].line)) }
}

/// Lines with another label count if they all add a solution, as those of "Prima soluzione" and "Seconda soluzione" do.
fn add_other_label(problem: ListProblem, label: &str, lists: Vec<PrintedList>, reading: &mut Reading) {
    let known = solutions_among(problem, &reading.lists);
    match lists.iter().find(|list| problem.check(&list.numbers).is_err()) {
        None if solutions_among(problem, &lists).is_disjoint(&known) => reading.lists.extend(lists),
        Some(wrong) if names_a_solution(label) || label.is_empty() => {
            reading.doubtful_line.get_or_insert(wrong.line);
        }
        Some(_) | None => {}
    }
}

/// A heading and a total are all that a program prints when it finds nothing.
fn first_odd_line(lines: &[PrintedLine]) -> Option<usize> {
    let with_figures: Vec<&PrintedLine> = lines.iter().filter(|line| line.lone_figures > 0).collect();
    let is_odd = |line: &&PrintedLine| {
        line.lone_figures > 2 || line.lone_figures == 0 && line.lists.is_empty() && !line.has_words
    };
    let odd = if with_figures.len() > 2 { Some(with_figures[0]) } else { lines.iter().find(is_odd) };
    odd.map(|line| line.number)
}
