//! What a pupil's program did, and what the judge makes of it.

use super::{Digits, Lang, say};
use crate::lab::{Assessment, Change, Flaw, Shortfall, Stage, Trial, Verdict};

impl Lang {
    pub(crate) fn narrate_trial(self, trial: &Trial) -> String {
        let solutions = trial.solutions.count();
        match (&trial.stage, trial.change) {
            (Stage::Idle, _) => say::trial_idle(self),
            (Stage::Starting, _) => say::trial_starting(self),
            (Stage::Failed(_), _) => say::trial_failed(self),
            (Stage::Judged(Verdict::Flawed(_)), _) => say::trial_stopped(self),
            (Stage::Auditing | Stage::Judged(_), _) => say::trial_ended(self, solutions, trial.cycle),
            (_, Change::Nothing) => say::change_nothing(self),
            (_, Change::NextMove { level, value }) => say::change_next_move(self, level, value),
            (_, Change::Wrote(cell, value)) => say::change_wrote(self, value, trial.puzzle.cell(cell)),
            (_, Change::Freed(cell)) => say::change_freed(self, trial.puzzle.cell(cell)),
            (_, Change::Solution) => say::change_solution(self, solutions),
        }
    }

    /// What the judge says of a trial that has ended.
    pub(crate) fn assessment(self, trial: &Trial, assessment: &Assessment) -> String {
        match assessment {
            Assessment::Pending => say::verdict_auditing(self),
            Assessment::Failed(fault) => self.fault(&trial.puzzle, fault),
            Assessment::Unmet(shortfall) => self.shortfall(trial, *shortfall),
            Assessment::Judged { verdict, own_moves: false } => self.verdict(trial, verdict),
            Assessment::Judged { verdict, own_moves: true } => {
                say::verdict_own_moves(self, self.verdict(trial, verdict))
            }
        }
    }

    fn verdict(self, trial: &Trial, verdict: &Verdict) -> String {
        let found = trial.solutions.count();
        let text = match (verdict, found) {
            (Verdict::Right, 0) => say::verdict_right_none(self),
            (Verdict::Right, 1) => say::verdict_right_one(self),
            (Verdict::Right, _) => say::verdict_right(self, found),
            (Verdict::Flawed(flaw), _) => say::verdict_flawed(self, found + 1, self.flaw(trial, flaw)),
            (Verdict::Missing { count, .. }, 0) => say::verdict_missing_all(self, Digits(count)),
            (Verdict::Missing { count, .. }, _) => say::verdict_missing(self, found, Digits(count)),
            (Verdict::Unknown { .. }, 0) => say::verdict_unknown_none(self),
            (Verdict::Unknown { compared, .. }, _) => say::verdict_unknown(self, found, compared),
        };
        match verdict {
            Verdict::Missing { example: Some(_), .. } => say::verdict_missing_example(self, text),
            Verdict::Unknown { example: Some(_), .. } => say::verdict_unknown_example(self, text),
            Verdict::Right | Verdict::Flawed(_) | Verdict::Missing { .. } | Verdict::Unknown { .. } => text,
        }
    }

    fn shortfall(self, trial: &Trial, shortfall: Shortfall) -> String {
        let asked = match shortfall {
            Shortfall::NotTheEightMoves => say::verdict_unmet_moves(self),
            Shortfall::MovesChanged => say::verdict_unmet_same_moves(self),
            Shortfall::NotInSetup => say::verdict_unmet_recursion(self),
        };
        say::verdict_unmet(self, asked, trial.solutions.count())
    }

    fn flaw(self, trial: &Trial, flaw: &Flaw) -> String {
        let puzzle = &trial.puzzle;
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
