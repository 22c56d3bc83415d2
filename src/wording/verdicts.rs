//! What a pupil's program did, and what the judge makes of it.

use super::Lang;
use crate::lab::{Deed, Flaw, Run, Shortfall, Stage, Verdict};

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
        let with_example =
            |text: String, key: &str, example: &Option<_>| if example.is_some() { say!(self, key, text) } else { text };
        match verdict {
            Verdict::Right => {
                say!(self, ["verdict.right.none", "verdict.right.one", "verdict.right"][found.min(2) as usize], found)
            }
            Verdict::Flawed(flaw) => say!(self, "verdict.flawed", found + 1, self.flaw(run, flaw)),
            Verdict::Missing { count, example } => {
                let key = if found == 0 { "verdict.missing.all" } else { "verdict.missing" };
                with_example(
                    say!(self, key, found, self.grouped(&count.to_string())),
                    "verdict.missing.example",
                    example,
                )
            }
            Verdict::Unknown { compared, example } => {
                let key = if found == 0 { "verdict.unknown.none" } else { "verdict.unknown" };
                with_example(say!(self, key, found, *compared), "verdict.unknown.example", example)
            }
        }
    }

    pub fn shortfall(self, run: &Run, shortfall: Shortfall) -> String {
        let asked = match shortfall {
            Shortfall::NotTheEightMoves => say!(self, "verdict.unmet.moves"),
            Shortfall::MovesChanged => say!(self, "verdict.unmet.same-moves"),
            Shortfall::NotInSetup => say!(self, "verdict.unmet.recursion"),
        };
        say!(self, "verdict.unmet", asked, run.solutions.count())
    }

    fn flaw(self, run: &Run, flaw: &Flaw) -> String {
        let puzzle = &run.puzzle;
        match *flaw {
            Flaw::Unfilled(ref cells) => say!(self, "flaw.unfilled", cells.len()),
            Flaw::Misnumbered(_) => say!(self, "flaw.misnumbered", puzzle.size()),
            Flaw::WrongOpening { number, cell } => {
                let key = if number == 1 { "flaw.start" } else { "flaw.fixed" };
                say!(self, key, puzzle.cell(cell), puzzle.cell(puzzle.opening()[number - 1]))
            }
            Flaw::WrongEnd(cell) => say!(self, "flaw.end", puzzle.cell(cell)),
            Flaw::Jump { number, from, to } => {
                say!(self, "flaw.jump", number, puzzle.cell(from), number + 1, puzzle.cell(to))
            }
            Flaw::Duplicate(number) => say!(self, "flaw.duplicate", number),
        }
    }
}
