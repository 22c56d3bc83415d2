//! All that there is to say about a program that has ended: the result, its cause, and what the exercise still asks.

use super::evaluation::{Evaluation, is_right};
use super::review::true_total;
use super::{Cause, Exercise, Fault, Grade, Judge, Language, ListVerdict, PrintCheck, Run, SourceLine, Verdict};
use crate::puzzle::{Move, Puzzle, Strategy};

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
    /// It prints neither the solutions nor their number.
    NothingPrinted,
    /// Its board shows only solutions, so the positions that it visits elsewhere cannot be counted.
    SearchOffBoard,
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

/// Why a program that has not failed has no verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unjudged {
    NoBoard,
    JudgeOff,
    /// It is meant for another puzzle.
    OtherPuzzle,
}

#[derive(Debug)]
pub(crate) struct Assessment<'a> {
    pub grade: Grade,
    pub language: Language,
    /// The judge of the board that the verdict is about.
    pub judge: &'a Judge,
    /// Whether the verdict must name that board, because it is one of several.
    pub names_board: bool,
    /// The verdict on the board. There is none for a program that failed, or was not judged.
    pub verdict: Option<&'a Verdict>,
    /// It takes the place of that verdict in an exercise whose solutions are lists.
    pub lists: Option<&'a ListVerdict>,
    pub unjudged: Option<Unjudged>,
    /// How many solutions the program has found.
    pub found: u64,
    pub prints: Option<&'a PrintCheck>,
    /// The array that was taken for the board.
    pub board_name: Option<&'a str>,
    /// The puzzle that an ordinary program is solving, and the one that it was given.
    pub puzzles: Option<(&'a Puzzle, &'a Puzzle)>,
    /// The error, or the cause of a wrong verdict.
    pub fault: Option<&'a Fault>,
    pub moves: Option<MovesDiffer>,
    /// The verdict that a program which found nothing would get with the puzzle's own moves.
    pub intended: Option<&'a Verdict>,
    pub shortfall: Option<Shortfall>,
    /// Whether a wrong program may be right for something else, as a flood fill or a maze is.
    pub may_have_other_aim: bool,
    /// Whether right lists were printed with no recursion, and so perhaps with no search.
    pub may_not_search: bool,
    /// Where a program that is meant for another puzzle first shows it.
    other_puzzle_line: Option<SourceLine>,
}

impl<'a> Assessment<'a> {
    /// Assesses matrices alone, with no program behind them.
    pub fn of(judge: &'a Judge) -> Self {
        Self {
            grade: judge.verdict.as_ref().map_or(Grade::Ran, Grade::of),
            language: Language::default(),
            judge,
            names_board: false,
            verdict: judge.verdict.as_ref(),
            lists: None,
            unjudged: None,
            found: judge.solutions.count(),
            prints: None,
            board_name: None,
            puzzles: None,
            fault: None,
            moves: None,
            intended: None,
            shortfall: None,
            may_have_other_aim: false,
            may_not_search: false,
            other_puzzle_line: None,
        }
    }

    /// `judge` has been given nothing to judge.
    pub fn of_lists(lists: &'a ListVerdict, judge: &'a Judge) -> Self {
        Self { grade: Grade::of_lists(lists), lists: Some(lists), found: lists.found as u64, ..Self::of(judge) }
    }

    /// The cause, as `data-cause` names it.
    pub fn cause(&self) -> Option<&'static str> {
        match self.fault {
            Some(fault) => fault.cause.kind(),
            None if self.moves.is_some() && self.grade != Grade::Error => Some("moves-differ"),
            None if self.unjudged == Some(Unjudged::OtherPuzzle) => Some("other-puzzle"),
            None => self.lists?.cause(),
        }
    }

    /// The language that the text seems to be in, if that is not the one that it was run as.
    pub fn other_language(&self) -> Option<Language> {
        let Cause::OtherLanguage(language) = self.fault?.cause else { return None };
        Some(language)
    }

    /// The line that the verdict is about.
    pub fn source_line(&self) -> Option<SourceLine> {
        match self.fault {
            Some(fault) => fault.source_line,
            None => self.other_puzzle_line.or(self.moves.as_ref().and_then(|moves| moves.source_line)),
        }
    }

    /// Whether the program has reported something that is no solution, or has missed a solution.
    pub fn has_mistake(&self) -> bool {
        let has_example = matches!(self.verdict, Some(Verdict::Unknown { example: Some(_), .. }));
        self.grade == Grade::Wrong || has_example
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

    /// Whether the program has been asked to solve one puzzle and no other.
    fn has_set_puzzle(&self) -> bool {
        self.is_homework || self.exercise != Exercise::Free
    }

    /// That a program is meant for another puzzle is said at once, since its search may never end.
    fn assess_other_puzzle<'a>(&self, run: &'a Run) -> Option<Assessment<'a>> {
        let own = run.own.as_ref().filter(|own| own.is_meant && self.is_judged && run.fault().is_none())?;
        Some(Assessment {
            grade: if self.has_set_puzzle() { Grade::Wrong } else { Grade::Unknown },
            unjudged: Some(Unjudged::OtherPuzzle),
            names_board: self.exercise.is_about_pruning(),
            puzzles: Some((&own.puzzle, &run.intended)),
            moves: self.compare_moves(run),
            other_puzzle_line: own.source_line,
            language: run.language(),
            ..Assessment::of(&run.judge)
        })
    }

    /// There is no assessment while a run or a judge is still at work.
    pub fn assess<'a>(&'a self, first: &'a Run) -> Option<Assessment<'a>> {
        let run = self.deciding(first);
        if let Some(assessment) = self.assess_other_puzzle(run) {
            return Some(assessment);
        }
        let ending = run.ending.as_ref().filter(|_| run.is_decided())?;
        let mut assessment = Assessment::of(&run.judge);
        assessment.grade = run.grade();
        assessment.language = run.language();
        assessment.names_board = !self.others.is_empty() && !is_right(run);
        if let Some(fault) = &ending.fault {
            return Some(Assessment { verdict: None, fault: Some(fault), ..assessment });
        }
        if !self.is_judged {
            return Some(Assessment { unjudged: Some(Unjudged::JudgeOff), names_board: false, ..assessment });
        }
        if let Some(lists) = &run.review.lists {
            let may_not_search = assessment.grade == Grade::Right && !ending.has_recursed;
            return Some(Assessment {
                language: run.language(),
                may_not_search,
                ..Assessment::of_lists(lists, &run.judge)
            });
        }
        if !run.is_judged() {
            return Some(Assessment {
                unjudged: Some(Unjudged::NoBoard),
                fault: ending.likely_cause.as_ref(),
                ..assessment
            });
        }
        assessment.prints = run.review.prints.as_ref();
        assessment.board_name = run.board_name();
        if assessment.has_mistake() {
            assessment.fault = run.cause_of_mistake();
            let is_start_unmarked = assessment.cause() == Some("start-unmarked");
            let own = run.own.as_ref().filter(|_| !is_start_unmarked);
            assessment.puzzles = own.map(|own| (&own.puzzle, &run.intended));
            assessment.may_have_other_aim = assessment.board_name.is_some() && !self.has_set_puzzle();
        } else if run.counts_without_last_cell() {
            assessment.found = ending.near_solutions;
        }
        assessment.moves = self.compare_moves(run);
        if let Some(intended) = &self.intended {
            assessment.intended = Some(intended.verdict.as_ref()?);
        }
        if is_right(run) {
            assessment.found = true_total(&run.judge)?;
            assessment.shortfall = self.shortfall(run, assessment.found);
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

    fn shortfall(&self, run: &Run, found: u64) -> Option<Shortfall> {
        let ending = run.ending.as_ref()?;
        let has_found = found > 0;
        let has_own_moves = self.has_own_moves(run);
        let plain_positions = self.scores.iter().map(|score| score.by_strategy[Strategy::Plain as usize]).sum();
        let allowed = self.exercise.allowance(plain_positions);
        let positions: u64 = self.scores.iter().map(|score| score.positions).sum();
        let shows_search = ending.has_met_dead_end || !self.exercise.is_about_pruning();
        match self.exercise {
            _ if has_found && run.review.prints == Some(PrintCheck::Silent) => Some(Shortfall::NothingPrinted),
            Exercise::Free if !self.is_homework => (has_own_moves && !has_found).then_some(Shortfall::NothingFound),
            Exercise::Moves if has_own_moves => Some(Shortfall::NotTheEightMoves),
            _ if has_own_moves => Some(Shortfall::MovesChanged),
            _ if !has_found => Some(Shortfall::NoSolutions),
            _ if !shows_search => Some(Shortfall::SearchOffBoard),
            _ if positions > allowed => Some(Shortfall::TooManyPositions { allowed }),
            _ if self.is_untouched => Some(Shortfall::Untouched),
            Exercise::Recursion if !ending.has_recursed => Some(Shortfall::NoRecursion),
            Exercise::Recursion if !ending.in_init => Some(Shortfall::NotInInit),
            Exercise::Free
            | Exercise::Moves
            | Exercise::Fault
            | Exercise::Recursion
            | Exercise::Pruning
            | Exercise::Best
            | Exercise::Queens
            | Exercise::Permutations
            | Exercise::Subsets => None,
        }
    }
}
