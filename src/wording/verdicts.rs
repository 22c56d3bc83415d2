//! What a pupil's program did, and what the judge makes of it.

use super::{Digits, Lang, say};
use crate::lab::{Assessment, Change, Debugger, Exercise, Flaw, Judge, MovesDiffer, Shortfall, StepUnit, Verdict};
use crate::puzzle::{Move, Puzzle};

impl Lang {
    pub(crate) fn narrate_debugger(self, debugger: &Debugger) -> String {
        let (run, solutions) = (&debugger.run, debugger.solutions.count());
        let current = match &debugger.current {
            _ if debugger.is_at_end() && run.fault().is_some() => return say::trial_failed(self),
            _ if debugger.is_at_end() && run.judge.refused.is_some() => return say::trial_stopped(self),
            Some(current) if debugger.is_at_end() => {
                return say::trial_ended(self, solutions, current.snapshot.positions);
            }
            Some(current) => current,
            None => return say::trial_starting(self),
        };
        let change = match current.snapshot.change {
            Change::Nothing => say::change_nothing(self),
            Change::NextMove(level, value) => say::change_next_move(self, level, value),
            Change::Wrote(cell, value) => say::change_wrote(self, value, run.puzzle().cell(cell)),
            Change::Freed(cell) => say::change_freed(self, run.puzzle().cell(cell)),
            Change::Solution => say::change_solution(self, solutions),
        };
        let Some(next) = current.snapshot.next.filter(|_| current.unit == StepUnit::Lines) else { return change };
        let next = say::change_next_line(self, next.line, self.part(next.part));
        if current.snapshot.is_fresh && current.snapshot.change != Change::Nothing {
            format!("{change} {next}")
        } else {
            next
        }
    }

    /// What the judge says, a paragraph at a time.
    pub(crate) fn assessment(self, assessment: &Assessment, exercise: Exercise) -> Vec<String> {
        let (judge, puzzle) = (assessment.judge, &assessment.judge.puzzle);
        let on_board = |text: String| match assessment.names_board {
            true => say::verdict_on_board(self, self.puzzle(puzzle), text),
            false => text,
        };
        let Some(verdict) = assessment.verdict else {
            return assessment.fault.map(|fault| on_board(self.error(puzzle, fault))).into_iter().collect();
        };
        let result = match assessment.shortfall {
            Some(shortfall) => self.shortfall(assessment, shortfall),
            None if exercise.is_about_pruning() && *verdict == Verdict::Right => say::verdict_pruned(self),
            None => on_board(self.verdict(judge, verdict)),
        };
        let moves = assessment.moves.as_ref().map(|moves| self.moves_differ(moves, exercise));
        [moves, Some(result), assessment.fault.map(|fault| self.likely_cause(puzzle, fault))]
            .into_iter()
            .flatten()
            .collect()
    }

    /// The first exercise names only the moves that are wrong, since to find the others is the task.
    fn moves_differ(self, moves: &MovesDiffer, exercise: Exercise) -> String {
        let list = |moves: &[Move]| {
            moves.iter().map(|step| format!("[{},{}]", step.dx, step.dy)).collect::<Vec<_>>().join(", ")
        };
        let (extra, lacking) = (moves.extra.len(), moves.lacking.len());
        let is_task = exercise == Exercise::Moves;
        let sentences = [
            match moves.source_line {
                Some(source_line) => Some(say::moves_differ_at(
                    self,
                    self.part(source_line.part),
                    source_line.line,
                    self.moves_owner(is_task),
                )),
                None => Some(say::moves_differ(self, self.moves_owner(is_task))),
            },
            (extra > 0 && is_task).then(|| say::moves_wrong(self, extra, list(&moves.extra))),
            (extra > 0 && !is_task).then(|| say::moves_extra(self, extra, list(&moves.extra))),
            (lacking > 0 && is_task).then(|| say::moves_lacking_count(self, lacking)),
            (lacking > 0 && !is_task).then(|| say::moves_lacking(self, lacking, list(&moves.lacking))),
            (!is_task).then(|| say::moves_own_used(self)),
        ];
        sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }

    fn moves_owner(self, is_task: bool) -> String {
        if is_task { say::moves_of_hundred(self) } else { say::moves_of_puzzle(self) }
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
            Shortfall::NotInSetup => say::verdict_unmet_in_setup(self),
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
