//! What a pupil's program did, and what the judge makes of it.

use super::Lang;
use crate::lab::{Deed, Flaw, Run, Stage, Verdict};

impl Lang {
    pub fn narrate_run(self, run: &Run) -> String {
        let solutions = run.solutions.count();
        match (&run.stage, run.deed) {
            (Stage::Idle, _) => say!(self, "run.idle"),
            (Stage::Starting, _) => say!(self, "run.starting"),
            (Stage::Failed(_), _) => say!(self, "run.failed"),
            (Stage::Judged(Verdict::Flawed(_)), _) => say!(self, "run.stopped"),
            (Stage::Auditing | Stage::Judged(_), _) => say!(self, "run.ended", solutions, run.cycle),
            (_, Deed::Nothing) => say!(self, "deed.nothing"),
            (_, Deed::NextMove { level, value }) => say!(self, "deed.next-move", level, value),
            (_, Deed::Wrote(cell, value)) => say!(self, "deed.wrote", value, run.puzzle.cell(cell)),
            (_, Deed::Freed(cell)) => say!(self, "deed.freed", run.puzzle.cell(cell)),
            (_, Deed::Solution) => say!(self, "deed.solution", solutions),
        }
    }

    pub fn verdict(self, run: &Run, verdict: &Verdict) -> String {
        let found = run.solutions.count();
        match verdict {
            Verdict::Right if found == 0 => say!(self, "verdict.right.none"),
            Verdict::Right => say!(self, "verdict.right", found),
            Verdict::Flawed(flaw) => say!(self, "verdict.flawed", found + 1, self.flaw(run, flaw)),
            Verdict::Missing { count, example } => {
                let missing = match count {
                    Some(count) => say!(self, "verdict.missing", found, *count),
                    None => say!(self, "verdict.missing.some", found),
                };
                if example.is_some() { say!(self, "verdict.missing.example", missing) } else { missing }
            }
            Verdict::Unknown { .. } if found == 0 => say!(self, "verdict.unknown.none"),
            Verdict::Unknown { compared } => say!(self, "verdict.unknown", found, *compared),
        }
    }

    fn flaw(self, run: &Run, flaw: &Flaw) -> String {
        let puzzle = &run.puzzle;
        match *flaw {
            Flaw::Unfilled(ref cells) => say!(self, "flaw.unfilled", cells.len()),
            Flaw::Misnumbered(_) => say!(self, "flaw.misnumbered", puzzle.size()),
            Flaw::WrongStart(cell) => say!(self, "flaw.start", puzzle.cell(cell), puzzle.spec().start),
            Flaw::WrongEnd(cell) => say!(self, "flaw.end", puzzle.cell(cell)),
            Flaw::Jump { number, from, to } => {
                say!(self, "flaw.jump", number, puzzle.cell(from), number + 1, puzzle.cell(to))
            }
            Flaw::Duplicate(number) => say!(self, "flaw.duplicate", number),
        }
    }
}
