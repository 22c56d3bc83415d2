//! A job as its worker does it. A count that is too large ends with no answer among its reports.

use super::{Kind, Report, Tally};
use crate::count::{Budget, Meter, Side, count_by, total};
use crate::play::advise;
use crate::puzzle::{Puzzle, Strategy};
use crate::search::{log_cycles, race};
use crate::web::deadline::Deadline;
use crate::wording::log10;

/// How far each strategy runs in a race, in strides: a few seconds.
const RACE: u64 = 10_000;

/// The milliseconds between reports of progress.
const PULSE: f64 = 100.0;

pub fn work(kind: Kind, puzzle: &Puzzle, tell: &dyn Fn(Report)) {
    let (mut pulse, limit) = (Deadline::after(PULSE), Deadline::longest());
    let mut watch = |share| {
        if pulse.passed() {
            pulse = Deadline::after(PULSE);
            tell(Report::Progress(share));
        }
        !limit.passed()
    };
    let mut meter = Meter::new(Budget::FULL, &mut watch);
    match kind {
        Kind::Finals | Kind::Starts => {
            if kind == Kind::Finals {
                tell(Report::Estimate(log_cycles(puzzle)));
            }
            if let Ok(count) = count_by(puzzle, if kind == Kind::Starts { Side::First } else { Side::Last }, &mut meter)
            {
                tell(Report::Tally(Tally { total: count.total(), closed: count.closed(), cells: count.cells() }));
            }
        }
        Kind::Race => {
            meter.budget = Budget::BRIEF;
            let solutions = total(puzzle, &mut meter).ok().map(|total| log10(&total.to_string()));
            for strategy in Strategy::ALL {
                tell(Report::Raced(race(&puzzle.with_strategy(strategy), RACE, solutions)));
            }
        }
        Kind::Coach => advise(puzzle, Budget::BRIEF, &mut |advice| tell(Report::Advice(advice))),
        Kind::Truth => total(puzzle, &mut meter).into_iter().for_each(|total| tell(Report::Total(total.to_string()))),
    }
    tell(Report::Done);
}
