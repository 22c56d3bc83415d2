//! The result of a run, from what its board and its prints show.

use serde::{Deserialize, Serialize};

use super::review::true_total;
use super::{Cause, Fault, ListResult, ListVerdict, Mistake, Obstacle, PrintCheck, Run, Verdict};

/// The values of `data-result`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Grade {
    Right,
    Wrong,
    Unknown,
    Error,
    /// The program has ended, and was not judged.
    Ran,
}

impl Grade {
    pub fn of(verdict: &Verdict) -> Self {
        match verdict {
            Verdict::Right => Self::Right,
            Verdict::Unknown { .. } => Self::Unknown,
            Verdict::Flawed(_) | Verdict::Missing { .. } => Self::Wrong,
        }
    }

    pub fn of_lists(verdict: &ListVerdict) -> Self {
        match verdict.result {
            ListResult::Right => Self::Right,
            ListResult::Unreadable { .. } | ListResult::TooLong => Self::Unknown,
            ListResult::Incomplete | ListResult::NoSolution { .. } | ListResult::Repeated { .. } => Self::Wrong,
        }
    }
}

impl Run {
    /// The run must be decided.
    pub fn grade(&self) -> Grade {
        if self.fault().is_some() {
            return Grade::Error;
        }
        if let Some(lists) = &self.review.lists {
            return Grade::of_lists(lists);
        }
        let Some(verdict) = self.judge.verdict.as_ref() else { return Grade::Ran };
        match (verdict, &self.review.prints) {
            (_, Some(PrintCheck::Solutions)) => Grade::Right,
            (Verdict::Right, Some(PrintCheck::Disagrees(_))) => Grade::Wrong,
            (Verdict::Right, Some(PrintCheck::Unread(_) | PrintCheck::TooLong | PrintCheck::OtherFigures)) => {
                Grade::Unknown
            }
            // A program that lists its paths in another way need not write the last cell on its board.
            (Verdict::Missing { .. }, Some(PrintCheck::Unread(Obstacle::Coordinates(_) | Obstacle::NeverFull(_))))
                if self.counts_without_last_cell() =>
            {
                Grade::Unknown
            }
            (Verdict::Missing { .. }, Some(PrintCheck::Total)) if self.counts_without_last_cell() => Grade::Right,
            // Its board does not show the search that has led to the true total.
            (Verdict::Missing { .. }, Some(PrintCheck::Total)) => Grade::Unknown,
            _ => Grade::of(verdict),
        }
    }

    /// Whether the program reaches every solution, but for writing its last number. One that only counts need not.
    pub fn counts_without_last_cell(&self) -> bool {
        let near_solutions = self.ending.as_ref().map(|ending| ending.near_solutions);
        self.judge.solutions.count() == 0 && near_solutions == true_total(&self.judge)
    }

    /// Why the program is wrong.
    pub fn cause_of_mistake(&self) -> Option<&Fault> {
        let in_text = self.ending.as_ref()?.likely_cause.as_ref();
        let Some(PrintCheck::Disagrees(in_prints)) = &self.review.prints else {
            return in_text.or(self.review.fault.as_ref());
        };
        // A program that prints just before the last cell seems, on its board, to skip the last move.
        let is_too_early = matches!(in_prints.cause, Cause::Conduct(Mistake::ReportsTooEarly { .. }));
        let is_only_in_prints =
            self.judge.verdict == Some(Verdict::Right) || (is_too_early && self.counts_without_last_cell());
        in_text.or(if is_only_in_prints { Some(in_prints) } else { self.review.fault.as_ref() })
    }
}
