//! The verdict on queens, permutations and subsets, in words.

use super::{Lang, say};
use crate::lab::{BrokenRule, ListProblem, ListResult, ListVerdict};

pub(super) fn spaced(list: &[i32]) -> String {
    const MOST_SHOWN: usize = 16;
    let shown: Vec<String> = list.iter().take(MOST_SHOWN).map(i32::to_string).collect();
    shown.join(" ") + if list.len() > MOST_SHOWN { " …" } else { "" }
}

impl Lang {
    /// The paragraphs of the verdict.
    pub(crate) fn list_verdict(self, verdict: &ListVerdict) -> Vec<String> {
        let first = match &verdict.result {
            ListResult::Right => return vec![say::list_right(self, verdict.found)],
            ListResult::TooLong => return vec![say::list_too_long(self, verdict.total())],
            ListResult::Unreadable { line } => {
                let form = match verdict.problem.length() {
                    Some(length) => say::list_form_of_length(self, length),
                    None => say::list_form(self),
                };
                return vec![say::list_unreadable(self, line), form];
            }
            ListResult::Incomplete if verdict.found == 0 => say::list_none(self, verdict.total()),
            ListResult::Incomplete => say::list_some(self, verdict.found, verdict.total()),
            ListResult::NoSolution { line, list, rule } => {
                say::list_no_solution(self, spaced(list), line, self.broken_rule(verdict.problem, list, *rule))
            }
            ListResult::Repeated { line, list, first_line } => say::list_repeated(self, spaced(list), line, first_line),
        };
        let missing = verdict.missing.first().map(|list| say::list_missing(self, verdict.missing.len(), spaced(list)));
        [Some(first), missing].into_iter().flatten().collect()
    }

    fn broken_rule(self, problem: ListProblem, list: &[i32], rule: BrokenRule) -> String {
        match rule {
            BrokenRule::Length(length) => say::rule_length(self, list.len(), length),
            BrokenRule::NotAChoice(number) if problem == ListProblem::Queens => {
                say::rule_no_column(self, number, problem.choices().len())
            }
            BrokenRule::NotAChoice(number) => say::rule_not_a_choice(self, number, spaced(problem.choices())),
            BrokenRule::UsedTwice(number) => say::rule_used_twice(self, number),
            BrokenRule::SameColumn { rows: (first, second) } => say::rule_same_column(self, first, second),
            BrokenRule::SameDiagonal { rows: (first, second) } => say::rule_same_diagonal(self, first, second),
            BrokenRule::Sum(sum) => say::rule_sum(self, sum, ListProblem::SUBSET_SUM),
        }
    }
}
