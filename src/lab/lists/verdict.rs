//! The verdict on the lists that a program has printed.

use super::problem::{BrokenRule, ListProblem};
use super::reader::{Unreadable, read_lists};

/// This many take a tenth of a second to read.
const MOST_LINES: usize = 100_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ListVerdict {
    pub problem: ListProblem,
    pub result: ListResult,
    /// How many different solutions were printed.
    pub found: usize,
    /// The solutions that were not.
    pub missing: Vec<Vec<i32>>,
}

/// A line is one of the prints, from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ListResult {
    Right,
    /// Every list is a solution, but some are missing.
    Incomplete,
    NoSolution {
        line: usize,
        list: Vec<i32>,
        rule: BrokenRule,
    },
    Repeated {
        line: usize,
        list: Vec<i32>,
        first_line: usize,
    },
    Unreadable {
        line: usize,
    },
    TooLong,
}

impl ListVerdict {
    pub fn too_long(problem: ListProblem) -> Self {
        Self { problem, result: ListResult::TooLong, found: 0, missing: problem.solutions() }
    }

    /// It tells of the first list that is wrong.
    pub fn of(problem: ListProblem, prints: &str) -> Self {
        if prints.lines().nth(MOST_LINES).is_some() {
            return Self::too_long(problem);
        }
        let mut missing = problem.solutions();
        let reading = match read_lists(problem, prints) {
            Ok(reading) => reading,
            Err(Unreadable(line)) => {
                return Self { problem, result: ListResult::Unreadable { line }, found: 0, missing };
            }
        };
        let mut found: Vec<(Vec<i32>, usize)> = Vec::new();
        let mut mistake = None;
        for printed in reading.lists {
            let line = printed.line;
            let list = printed.numbers;
            let solution = problem.in_usual_order(&list);
            if let Err(rule) = problem.check(&list) {
                mistake.get_or_insert(ListResult::NoSolution { line, list, rule });
            } else if let Some(&(_, first_line)) = found.iter().find(|(known, _)| *known == solution) {
                mistake.get_or_insert(ListResult::Repeated { line, list, first_line });
            } else {
                missing.retain(|other| *other != solution);
                found.push((solution, line));
            }
        }
        let unreadable = |line| ListResult::Unreadable { line };
        let result = match mistake {
            Some(mistake) => mistake,
            None if missing.is_empty() => reading.doubtful_line.map_or(ListResult::Right, unreadable),
            None => reading.unread_line.filter(|_| found.is_empty()).map_or(ListResult::Incomplete, unreadable),
        };
        Self { problem, result, found: found.len(), missing }
    }

    pub fn total(&self) -> usize {
        self.found + self.missing.len()
    }

    /// As `data-cause` names it.
    pub fn cause(&self) -> Option<&'static str> {
        match self.result {
            ListResult::NoSolution { .. } => Some("broken-rule"),
            ListResult::Repeated { .. } => Some("repeats"),
            ListResult::Right | ListResult::Incomplete | ListResult::Unreadable { .. } | ListResult::TooLong => None,
        }
    }
}
