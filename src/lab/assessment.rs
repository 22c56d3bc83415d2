//! All that there is to say about a program that has ended: the result, its cause, and what the exercise still asks.

use super::evaluation::{Evaluation, is_right};
use super::{Exercise, Fault, Judge, Run, SourceLine, Verdict};
use crate::puzzle::{Move, Strategy};

/// What a right program still lacks of what was asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shortfall {
    Untouched,
    NotTheEightMoves,
    MovesChanged,
    /// It has found nothing, with moves of its own.
    NothingFound,
    /// A puzzle with no solutions does not tell a right program from one that does nothing.
    NoSolutions,
    /// The search did not end within Inizializza.
    NotInInit,
    NoRecursion,
    TooManyPositions {
        allowed: u64,
    },
}

/// How a program's moves differ from those that it should have.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct MovesDiffer {
    pub extra: Vec<Move>,
    pub lacking: Vec<Move>,
    pub source_line: Option<SourceLine>,
}

#[derive(Debug)]
pub(crate) struct Assessment<'a> {
    /// The judge of the board that the verdict is about.
    pub judge: &'a Judge,
    /// Whether the verdict must name that board, because it is one of several.
    pub names_board: bool,
    /// There is none for a program that failed.
    pub verdict: Option<&'a Verdict>,
    /// The error, or the cause of a wrong verdict.
    pub fault: Option<&'a Fault>,
    pub moves: Option<MovesDiffer>,
    /// The verdict that a program which found nothing would get with the puzzle's own moves.
    pub intended: Option<&'a Verdict>,
    pub shortfall: Option<Shortfall>,
}

/// The values of `data-result`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Grade {
    Right,
    Wrong,
    Unknown,
    Error,
}

impl<'a> Assessment<'a> {
    /// Assesses matrices alone, with no program behind them.
    pub fn of(judge: &'a Judge) -> Self {
        let verdict = judge.verdict.as_ref();
        Self { judge, names_board: false, verdict, fault: None, moves: None, intended: None, shortfall: None }
    }

    pub fn grade(&self) -> Grade {
        match self.verdict {
            None => Grade::Error,
            Some(Verdict::Right) => Grade::Right,
            Some(Verdict::Unknown { .. }) => Grade::Unknown,
            Some(Verdict::Flawed(_) | Verdict::Missing { .. }) => Grade::Wrong,
        }
    }

    /// The cause, as `data-cause` names it.
    pub fn cause(&self) -> Option<&'static str> {
        match self.fault {
            Some(fault) => fault.cause.kind(),
            None if self.moves.is_some() && self.verdict.is_some() => Some("moves-differ"),
            None => None,
        }
    }

    /// The line that the verdict is about.
    pub fn source_line(&self) -> Option<SourceLine> {
        match self.fault {
            Some(fault) => fault.source_line,
            None => self.moves.as_ref()?.source_line,
        }
    }

    /// Whether the program has reported something that is no solution, or has missed a solution.
    pub fn has_mistake(&self) -> bool {
        let has_example = matches!(self.verdict, Some(Verdict::Unknown { example: Some(_), .. }));
        self.grade() == Grade::Wrong || has_example
    }
}

impl Evaluation {
    /// The run that decides the verdict: the first that is not right, or else the first of all.
    pub fn deciding<'a>(&'a self, first: &'a Run) -> &'a Run {
        // In both cases the other boards are never run.
        if !is_right(first) || self.has_own_moves(first) {
            return first;
        }
        self.others.iter().find(|run| !is_right(run)).unwrap_or(first)
    }

    /// There is no assessment while a run or a judge is still at work.
    pub fn assess<'a>(&'a self, first: &'a Run) -> Option<Assessment<'a>> {
        let run = self.deciding(first);
        if !run.is_decided() {
            return None;
        }
        let ending = run.ending.as_ref()?;
        let mut assessment = Assessment::of(&run.judge);
        assessment.names_board = !self.others.is_empty() && !is_right(run);
        if let Some(fault) = &ending.fault {
            return Some(Assessment { verdict: None, fault: Some(fault), ..assessment });
        }
        if assessment.has_mistake() {
            assessment.fault = ending.likely_cause.as_ref();
        }
        assessment.moves = self.compare_moves(run);
        if let Some(intended) = &self.intended {
            assessment.intended = Some(intended.verdict.as_ref()?);
        }
        if is_right(run) {
            assessment.shortfall = self.shortfall(run);
        }
        Some(assessment)
    }

    fn compare_moves(&self, run: &Run) -> Option<MovesDiffer> {
        // The first exercise begins with the puzzle's moves, which are no mistake of the pupil's.
        let is_starting_text = self.exercise == Exercise::Moves && self.is_untouched;
        if !self.has_own_moves(run) || is_starting_text {
            return None;
        }
        let own = run.puzzle().moves();
        Some(MovesDiffer {
            extra: own.iter().copied().filter(|step| !self.moves.contains(step)).collect(),
            lacking: self.moves.iter().copied().filter(|step| !own.contains(step)).collect(),
            source_line: run.moves_line,
        })
    }

    fn shortfall(&self, run: &Run) -> Option<Shortfall> {
        let ending = run.ending.as_ref()?;
        let has_found = run.judge.solutions.count() > 0;
        let has_own_moves = self.has_own_moves(run);
        let plain_positions = self.scores.iter().map(|score| score.by_strategy[Strategy::Plain as usize]).sum();
        let allowed = self.exercise.allowance(plain_positions);
        let positions: u64 = self.scores.iter().map(|score| score.positions).sum();
        match self.exercise {
            Exercise::Free if !self.is_homework => (has_own_moves && !has_found).then_some(Shortfall::NothingFound),
            Exercise::Moves if has_own_moves => Some(Shortfall::NotTheEightMoves),
            _ if has_own_moves => Some(Shortfall::MovesChanged),
            _ if !has_found => Some(Shortfall::NoSolutions),
            _ if positions > allowed => Some(Shortfall::TooManyPositions { allowed }),
            _ if self.is_untouched => Some(Shortfall::Untouched),
            Exercise::Recursion if !ending.has_recursed => Some(Shortfall::NoRecursion),
            Exercise::Recursion if !ending.in_init => Some(Shortfall::NotInInit),
            Exercise::Free
            | Exercise::Moves
            | Exercise::Fault
            | Exercise::Recursion
            | Exercise::Pruning
            | Exercise::Best => None,
        }
    }
}
