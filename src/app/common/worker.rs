//! A job as its worker does it.

use super::clock::Clock;
use super::job_messages::{CountTable, JobKind, JobReport, JobRequest};
use crate::count::{Budget, Counted, Meter, Numbered, Side, count_by, total};
use crate::play::advise;
use crate::puzzle::{Puzzle, Strategy};
use crate::search::{log_cycles, race};
use crate::wording::log10;

/// How far each strategy runs in a race, in strides of a millisecond at worst: as long as a class will wait.
const RACE_STRIDES: u64 = 10_000;

/// The milliseconds between reports of progress, which is often enough for a bar to move smoothly.
const PROGRESS_INTERVAL: f64 = 100.0;

pub fn do_job(request: &JobRequest, clock: Clock, send: &dyn Fn(JobReport)) {
    let Ok(puzzle) = &request.link.parse::<Puzzle>() else { return send(JobReport::Failed) };
    let mut next_progress = clock.after(PROGRESS_INTERVAL);
    let deadline = clock.longest();
    // A solution is only asked of a puzzle that has been counted, so it is sure to come.
    let has_deadline = !matches!(request.kind, JobKind::Solution(_));
    let mut should_go_on = |share| {
        if next_progress.passed() {
            next_progress = clock.after(PROGRESS_INTERVAL);
            send(JobReport::Progress(share));
        }
        !has_deadline || !deadline.passed()
    };
    let meter = &mut Meter::new(Budget { memory: request.memory, ..Budget::FULL }, &mut should_go_on);
    let answer = |report: Counted<JobReport>| send(report.unwrap_or_else(|refusal| JobReport::Refused(refusal.limit)));
    match &request.kind {
        JobKind::Finals => {
            send(JobReport::Estimate(log_cycles(puzzle)));
            answer(table(puzzle, Side::Last, meter));
        }
        JobKind::Starts => answer(table(puzzle, Side::First, meter)),
        JobKind::Solution(number) => answer(solution(puzzle, number, meter)),
        JobKind::Race => {
            meter.budget = Budget::BRIEF;
            let solutions = total(puzzle, meter).ok().map(|total| log10(&total.to_string()));
            for strategy in Strategy::ALL {
                send(JobReport::Raced(race(&puzzle.with_strategy(strategy), RACE_STRIDES, solutions)));
            }
        }
        JobKind::Coach => advise(puzzle, Budget::BRIEF, &mut |advice| send(JobReport::Advice(advice))),
        JobKind::Total => answer(total(puzzle, meter).map(JobReport::Total)),
    }
    send(JobReport::Done);
}

fn table(puzzle: &Puzzle, side: Side, meter: &mut Meter) -> Counted<JobReport> {
    let count = count_by(puzzle, side, meter)?;
    Ok(JobReport::Table(CountTable { total: count.total(), closed: count.closed(), cells: count.cells() }))
}

fn solution(puzzle: &Puzzle, number: &str, meter: &mut Meter) -> Counted<JobReport> {
    let path = Numbered::new(puzzle, meter)?.solution(&number.parse().unwrap_or_default(), meter)?;
    Ok(path.map_or(JobReport::Failed, JobReport::Solution))
}
