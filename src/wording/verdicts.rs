//! The judge's verdict on a pupil's program, or on what one has printed, in words.

use super::{Digits, Lang, say};
use crate::lab::{
    Assessment, Exercise, Grade, Judge, Language, MovesDiffer, Obstacle, PrintCheck, Printout, Shortfall, Unjudged,
    Verdict,
};
use crate::puzzle::{Move, Puzzle};

impl Lang {
    /// The paragraphs of a verdict.
    pub(crate) fn assessment(self, assessment: &Assessment, exercise: Exercise) -> Vec<String> {
        if let Some(lists) = assessment.lists {
            let mut paragraphs = self.list_verdict(lists);
            paragraphs.extend(assessment.may_not_search.then(|| say::list_no_recursion(self)));
            return paragraphs;
        }
        let puzzle = &assessment.judge.puzzle;
        let named = assessment.puzzles.map_or(puzzle, |(_, given)| given);
        let on_board = |text: String| {
            if assessment.names_board { say::verdict_on_board(self, self.puzzle(named), text) } else { text }
        };
        let cause = assessment.fault.map(|fault| self.likely_cause(assessment, fault));
        let moves = assessment.moves.as_ref().map(|moves| self.moves_differ(moves, exercise, assessment.language));
        let paragraphs = match (assessment.unjudged, assessment.verdict) {
            (Some(Unjudged::JudgeOff), _) => vec![Some(say::verdict_judge_off(self))],
            (Some(Unjudged::NoBoard), _) => vec![Some(say::verdict_no_board(self)), cause],
            (Some(Unjudged::OtherPuzzle), _) => vec![Some(on_board(self.other_puzzle(assessment))), moves],
            (None, None) => vec![assessment.fault.map(|fault| on_board(self.error(assessment, fault)))],
            (None, Some(verdict)) => {
                let moves = moves.map(|moves| self.with_own_moves_used(moves, exercise));
                let result = match assessment.shortfall {
                    Some(shortfall) => self.shortfall(assessment, shortfall),
                    None if exercise.is_about_pruning() && assessment.grade == Grade::Right => {
                        say::verdict_pruned(self)
                    }
                    None => on_board(self.result(assessment, verdict)),
                };
                let other_aim = assessment.may_have_other_aim.then(|| say::verdict_other_aim(self));
                vec![moves, Some(result), cause, self.what_was_checked(assessment), other_aim]
            }
        };
        paragraphs.into_iter().flatten().collect()
    }

    /// The paragraphs of the verdict on another program's output.
    pub(crate) fn printout_verdict(self, printout: &Printout) -> Vec<String> {
        let judge = &printout.judge;
        let result = judge.verdict.as_ref().map(|verdict| match (verdict, judge.solutions.count()) {
            (Verdict::Missing { count, .. }, 1) => say::printout_only_one(self, Digits(count)),
            (Verdict::Missing { count, .. }, found @ 2..) => say::printout_some(self, found, Digits(count)),
            _ => self.verdict(judge, verdict),
        });
        let line = judge.refused.is_some().then(|| say::printout_line(self, printout.line));
        let skipped = printout.unfinished().map(|(count, line)| say::printout_unfinished(self, count, line));
        [result, line, skipped].into_iter().flatten().collect()
    }

    /// Why a printout cannot be read. It begins in lower case, to follow a colon.
    pub(crate) fn unread(self, puzzle: &Puzzle, obstacle: Obstacle) -> String {
        match obstacle {
            Obstacle::Coordinates(line) => say::obstacle_coordinates(self, line),
            Obstacle::RunTogether(line) => say::obstacle_run_together(self, line),
            Obstacle::OtherWidth { line, width } => say::obstacle_width(self, line, width, puzzle.width()),
            Obstacle::NotNumbered(line) => say::obstacle_not_numbered(self, line, puzzle.size()),
            Obstacle::NeverFull(line) => say::obstacle_never_full(self, line),
        }
    }

    fn other_puzzle(self, assessment: &Assessment) -> String {
        let mut sentences = vec![say::verdict_other_puzzle(self)];
        if let Some((own, given)) = assessment.puzzles {
            let size = |puzzle: &Puzzle| format!("{}×{}", puzzle.width(), puzzle.height());
            if size(own) != size(given) {
                sentences.push(say::verdict_other_size(self, size(own), size(given)));
            } else if own.spec().holes != given.spec().holes {
                sentences.push(say::verdict_other_holes(self));
            }
            if own.spec().start != given.spec().start {
                sentences.push(say::verdict_other_start(self, own.spec().start, given.spec().start));
            }
        }
        sentences.join(" ")
    }

    /// The verdict on the board, unless the prints have changed it.
    fn result(self, assessment: &Assessment, on_board: &Verdict) -> String {
        let judge = assessment.judge;
        match (assessment.grade, on_board, assessment.prints) {
            (Grade::Right, Verdict::Missing { .. }, _) => say::verdict_right(self, assessment.found),
            (Grade::Wrong, Verdict::Right, _) => say::verdict_wrong_prints(self, assessment.found),
            (Grade::Unknown, Verdict::Right | Verdict::Missing { .. }, Some(&PrintCheck::Unread(obstacle))) => {
                say::verdict_unread_prints(self, assessment.found, self.unread(&judge.puzzle, obstacle))
            }
            (Grade::Unknown, Verdict::Right, Some(PrintCheck::OtherFigures)) => {
                say::verdict_other_figures(self, assessment.found)
            }
            (Grade::Unknown, Verdict::Right, _) => say::verdict_long_prints(self, assessment.found),
            (Grade::Unknown, Verdict::Missing { .. }, _) => say::verdict_total_only(self, assessment.found),
            _ => self.verdict(judge, on_board),
        }
    }

    /// Only an ordinary program needs to be told.
    fn what_was_checked(self, assessment: &Assessment) -> Option<String> {
        let board =
            assessment.board_name.map_or_else(|| say::checked_page_board(self), |name| say::checked_array(self, name));
        let is_board_right = assessment.verdict == Some(&Verdict::Right);
        match (assessment.grade, assessment.prints) {
            (Grade::Right, Some(PrintCheck::Solutions)) if !is_board_right => Some(say::checked_only_prints(self)),
            (Grade::Right, Some(PrintCheck::Solutions)) => Some(say::checked_solutions(self, board)),
            (Grade::Right, Some(PrintCheck::Total)) => Some(say::checked_total(self, board)),
            _ => assessment.board_name.map(|_| say::checked_board(self, board)),
        }
    }

    fn with_own_moves_used(self, moves: String, exercise: Exercise) -> String {
        if exercise == Exercise::Moves { moves } else { format!("{moves} {}", say::moves_own_used(self)) }
    }

    fn moves_differ(self, moves: &MovesDiffer, exercise: Exercise, language: Language) -> String {
        let list = |moves: &[Move]| {
            moves.iter().map(|step| format!("[{},{}]", step.dx, step.dy)).collect::<Vec<_>>().join(", ")
        };
        let extra = moves.extra.len();
        let lacking = moves.lacking.len();
        let is_moves_exercise = exercise == Exercise::Moves;
        let expected = if is_moves_exercise { say::moves_of_hundred(self) } else { say::moves_of_puzzle(self) };
        let mut sentences = vec![match moves.source_line {
            Some(line) => say::moves_differ_at(self, self.place(line, language), expected),
            None => say::moves_differ(self, expected),
        }];
        if is_moves_exercise {
            if extra > 0 {
                sentences.push(say::moves_wrong(self, extra, list(&moves.extra)));
            }
            // The missing moves are only counted, since finding them is the exercise.
            if lacking > 0 {
                sentences.push(say::moves_lacking_count(self, lacking));
            }
        } else {
            if extra > 0 {
                sentences.push(say::moves_extra(self, extra, list(&moves.extra)));
            }
            if lacking > 0 {
                sentences.push(say::moves_lacking(self, lacking, list(&moves.lacking)));
            }
        }
        sentences.join(" ")
    }

    fn verdict(self, judge: &Judge, verdict: &Verdict) -> String {
        let found = judge.solutions.count();
        match (verdict, found) {
            (Verdict::Right, 0) => say::verdict_right_none(self),
            (Verdict::Right, 1) => say::verdict_right_one(self),
            (Verdict::Right, _) => say::verdict_right(self, found),
            (Verdict::Flawed(flaw), _) => say::verdict_flawed(self, found + 1, self.flaw(&judge.puzzle, flaw)),
            (Verdict::Missing { count, .. }, 0) => say::verdict_missing_all(self, Digits(count)),
            (Verdict::Missing { count, .. }, _) => say::verdict_missing(self, found, Digits(count)),
            (Verdict::Unknown { .. }, 0) => say::verdict_unknown_none(self),
            (Verdict::Unknown { compared, .. }, _) => say::verdict_unknown(self, found, compared),
        }
    }

    fn shortfall(self, assessment: &Assessment, shortfall: Shortfall) -> String {
        let asked = match shortfall {
            Shortfall::NothingFound => {
                return match assessment.intended {
                    Some(Verdict::Missing { count, .. }) => say::verdict_nothing_but(self, Digits(count)),
                    _ => say::verdict_nothing(self),
                };
            }
            Shortfall::NoSolutions => return say::verdict_no_solutions(self),
            Shortfall::TooManyPositions { allowed } => return say::verdict_too_many(self, allowed),
            Shortfall::NothingPrinted => return say::verdict_silent(self, assessment.found),
            Shortfall::SearchOffBoard => say::verdict_unmet_off_board(self),
            Shortfall::Untouched => say::verdict_unmet_untouched(self),
            Shortfall::NotTheEightMoves => say::verdict_unmet_moves(self),
            Shortfall::MovesChanged => say::verdict_unmet_same_moves(self),
            Shortfall::NotInInit => say::verdict_unmet_in_setup(self),
            Shortfall::NoRecursion => say::verdict_unmet_recursion(self),
        };
        say::verdict_unmet(self, asked, assessment.found)
    }
}
