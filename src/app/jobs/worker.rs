//! A job as its worker does it. A count that is too large ends with no answer among its reports.

use super::messages::{CountTable, JobKind, JobOrder, Report};
use crate::app::clock::Clock;
use crate::count::{Budget, Meter, Side, count_by, total};
use crate::play::advise;
use crate::puzzle::{Puzzle, Strategy};
use crate::search::{log_cycles, race};
use crate::wording::log10;

/// How far each strategy runs in a race, in strides of a millisecond at worst: as long as a class will wait.
const RACE_STRIDES: u64 = 10_000;

/// The milliseconds between reports of progress, which is often enough for a bar to move smoothly.
const PULSE: f64 = 100.0;

pub fn do_job(order: &JobOrder, clock: Clock, tell: &dyn Fn(Report)) {
    let Ok(puzzle) = &order.link.parse::<Puzzle>() else { return tell(Report::Failed) };
    let (mut pulse, limit) = (clock.after(PULSE), clock.longest());
    let mut watch = |share| {
        if pulse.passed() {
            pulse = clock.after(PULSE);
            tell(Report::Progress(share));
        }
        !limit.passed()
    };
    let meter = &mut Meter::new(Budget::FULL, &mut watch);
    let tell_table = |side: Side, meter: &mut Meter| {
        if let Ok(count) = count_by(puzzle, side, meter) {
            tell(Report::Table(CountTable { total: count.total(), closed: count.closed(), cells: count.cells() }));
        }
    };
    match order.kind {
        JobKind::Finals => {
            tell(Report::Estimate(log_cycles(puzzle)));
            tell_table(Side::Last, meter);
        }
        JobKind::Starts => tell_table(Side::First, meter),
        JobKind::Race => {
            meter.budget = Budget::BRIEF;
            let solutions = total(puzzle, meter).ok().map(|total| log10(&total.to_string()));
            for strategy in Strategy::ALL {
                tell(Report::Raced(race(&puzzle.with_strategy(strategy), RACE_STRIDES, solutions)));
            }
        }
        JobKind::Coach => advise(puzzle, Budget::BRIEF, &mut |advice| tell(Report::Advice(advice))),
        JobKind::Total => total(puzzle, meter).into_iter().for_each(|total| tell(Report::Total(total))),
    }
    tell(Report::Done);
}
