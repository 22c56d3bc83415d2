//! What a pupil's program did, and the judge's verdict on it, in words.

use super::{Digits, Lang, say};
use crate::lab::{
    Assessment, Change, Debugger, Exercise, Flaw, Judge, MovesDiffer, Shortfall, SourceLine, StepUnit, Verdict,
};
use crate::puzzle::{Move, Puzzle};

impl Lang {
    /// What the program has done at the step on show.
    pub(crate) fn narrate_debugger(self, debugger: &Debugger) -> String {
        let run = &debugger.run;
        let solutions = debugger.solutions.count();
        if debugger.is_at_end() && run.fault().is_some() {
            return say::run_failed(self);
        }
        if debugger.is_at_end() && run.judge.refused.is_some() {
            return say::run_stopped(self);
        }
        let Some(current) = &debugger.current else { return say::run_starting(self) };
        let snapshot = &current.snapshot;
        if debugger.is_at_end() {
            return say::run_ended(self, solutions, snapshot.positions);
        }
        let change = match snapshot.change {
            Change::Nothing => say::change_nothing(self),
            Change::NextMove(level, value) => say::change_next_move(self, level, value),
            Change::Wrote(cell, value) => say::change_wrote(self, value, run.puzzle().cell(cell)),
            Change::Freed(cell) => say::change_freed(self, run.puzzle().cell(cell)),
            Change::Solution => say::change_solution(self, solutions),
        };
        if current.unit == StepUnit::Cycles {
            return change;
        }
        let Some(SourceLine { part, line }) = snapshot.next else { return change };
        let next = say::change_next_line(self, line, self.part(part));
        let has_just_changed = snapshot.has_just_written && snapshot.change != Change::Nothing;
        if has_just_changed { format!("{change} {next}") } else { next }
    }

    /// The paragraphs of a verdict.
    pub(crate) fn assessment(self, assessment: &Assessment, exercise: Exercise) -> Vec<String> {
        let puzzle = &assessment.judge.puzzle;
        let on_board = |text: String| {
            if assessment.names_board { say::verdict_on_board(self, self.puzzle(puzzle), text) } else { text }
        };
        let mut paragraphs = Vec::new();
        let Some(verdict) = assessment.verdict else {
            if let Some(fault) = assessment.fault {
                paragraphs.push(on_board(self.error(puzzle, fault)));
            }
            return paragraphs;
        };
        if let Some(moves) = &assessment.moves {
            paragraphs.push(self.moves_differ(moves, exercise));
        }
        paragraphs.push(match assessment.shortfall {
            Some(shortfall) => self.shortfall(assessment, shortfall),
            None if exercise.is_about_pruning() && *verdict == Verdict::Right => say::verdict_pruned(self),
            None => on_board(self.verdict(assessment.judge, verdict)),
        });
        if let Some(fault) = assessment.fault {
            paragraphs.push(self.likely_cause(puzzle, fault));
        }
        paragraphs
    }

    fn moves_differ(self, moves: &MovesDiffer, exercise: Exercise) -> String {
        let list = |moves: &[Move]| {
            moves.iter().map(|step| format!("[{},{}]", step.dx, step.dy)).collect::<Vec<_>>().join(", ")
        };
        let extra = moves.extra.len();
        let lacking = moves.lacking.len();
        let is_moves_exercise = exercise == Exercise::Moves;
        let expected = if is_moves_exercise { say::moves_of_hundred(self) } else { say::moves_of_puzzle(self) };
        let mut sentences = vec![match moves.source_line {
            Some(SourceLine { part, line }) => say::moves_differ_at(self, self.part(part), line, expected),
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
            sentences.push(say::moves_own_used(self));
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
            Shortfall::Untouched => say::verdict_unmet_untouched(self),
            Shortfall::NotTheEightMoves => say::verdict_unmet_moves(self),
            Shortfall::MovesChanged => say::verdict_unmet_same_moves(self),
            Shortfall::NotInInit => say::verdict_unmet_in_setup(self),
            Shortfall::NoRecursion => say::verdict_unmet_recursion(self),
        };
        say::verdict_unmet(self, asked, assessment.judge.solutions.count())
    }

    fn flaw(self, puzzle: &Puzzle, flaw: &Flaw) -> String {
        match *flaw {
            Flaw::Unfilled(ref cells) => say::flaw_unfilled(self, cells.len()),
            Flaw::Misnumbered(_) => say::flaw_misnumbered(self, puzzle.size()),
            Flaw::WrongOpening { number: 1, cell } => say::flaw_start(self, puzzle.cell(cell), puzzle.spec().start),
            Flaw::WrongOpening { number, cell } => {
                say::flaw_fixed(self, puzzle.cell(cell), puzzle.cell(puzzle.opening()[number - 1]))
            }
            Flaw::WrongEnd(cell) => say::flaw_end(self, puzzle.cell(cell)),
            Flaw::Jump { number, from, to } => {
                say::flaw_jump(self, number, puzzle.cell(from), number + 1, puzzle.cell(to))
            }
            Flaw::Duplicate(number) => say::flaw_duplicate(self, number),
        }
    }
}
