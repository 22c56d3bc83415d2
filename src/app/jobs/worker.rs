//! A job as its worker does it.

use super::messages::{CountTable, JobKind, JobOrder, Report};
use crate::app::clock::Clock;
use crate::count::{Budget, Counted, Meter, Numbered, Side, count_by, total};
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
        // A solution is only asked of a puzzle that has been counted, so it is sure to come.
        order.kind == JobKind::Solution || !limit.passed()
    };
    let meter = &mut Meter::new(Budget { memory: order.memory, ..Budget::FULL }, &mut watch);
    let answer = |report: Counted<Report>| tell(report.unwrap_or_else(|refusal| Report::Refused(refusal.limit)));
    match order.kind {
        JobKind::Finals => {
            tell(Report::Estimate(log_cycles(puzzle)));
            answer(table(puzzle, Side::Last, meter));
        }
        JobKind::Starts => answer(table(puzzle, Side::First, meter)),
        JobKind::Solution => answer(solution(puzzle, order.solution.as_deref().unwrap_or_default(), meter)),
        JobKind::Race => {
            meter.budget = Budget::BRIEF;
            let solutions = total(puzzle, meter).ok().map(|total| log10(&total.to_string()));
            for strategy in Strategy::ALL {
                tell(Report::Raced(race(&puzzle.with_strategy(strategy), RACE_STRIDES, solutions)));
            }
        }
        JobKind::Coach => advise(puzzle, Budget::BRIEF, &mut |advice| tell(Report::Advice(advice))),
        JobKind::Total => answer(total(puzzle, meter).map(Report::Total)),
    }
    tell(Report::Done);
}

fn table(puzzle: &Puzzle, side: Side, meter: &mut Meter) -> Counted<Report> {
    let count = count_by(puzzle, side, meter)?;
    Ok(Report::Table(CountTable { total: count.total(), closed: count.closed(), cells: count.cells() }))
}

fn solution(puzzle: &Puzzle, number: &str, meter: &mut Meter) -> Counted<Report> {
    let path = Numbered::new(puzzle, meter)?.solution(&number.parse().unwrap_or_default(), meter)?;
    Ok(path.map_or(Report::Failed, Report::Solution))
}
