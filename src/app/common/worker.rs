//! A job as its worker does it.

use super::clock::Clock;
use super::job_messages::{CountTable, JobKind, JobReport, JobRequest};
use crate::count::{Breakdown, Budget, CountResult, Monitor, NumberedSolutions, count_by, total};
use crate::play::advise;
use crate::puzzle::{Puzzle, Strategy};
use crate::search::{log_cycles, measure_strategy};
use crate::wording::log10;

/// How far each strategy runs in a race, in batches of a millisecond at worst: as long as a class will wait.
const RACE_BATCHES: u64 = 10_000;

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
    let monitor = &mut Monitor::new(Budget { memory: request.memory, ..Budget::FULL }, &mut should_go_on);
    let answer =
        |report: CountResult<JobReport>| send(report.unwrap_or_else(|refusal| JobReport::Refused(refusal.limit)));
    match &request.kind {
        JobKind::Finals => {
            send(JobReport::Estimate(log_cycles(puzzle)));
            answer(table(puzzle, Breakdown::ByLastCell, monitor));
        }
        JobKind::Starts => answer(table(puzzle, Breakdown::ByFirstCell, monitor)),
        JobKind::Solution(number) => answer(solution(puzzle, number, monitor)),
        JobKind::Race => {
            monitor.budget = Budget::QUICK;
            let solutions = total(puzzle, monitor).ok().map(|total| log10(&total.to_string()));
            for strategy in Strategy::ALL {
                send(JobReport::Raced(measure_strategy(&puzzle.with_strategy(strategy), RACE_BATCHES, solutions)));
            }
        }
        JobKind::Coach => advise(puzzle, Budget::QUICK, &mut |advice| send(JobReport::Advice(advice))),
        JobKind::Total => answer(total(puzzle, monitor).map(JobReport::Total)),
    }
    send(JobReport::Done);
}

fn table(puzzle: &Puzzle, breakdown: Breakdown, monitor: &mut Monitor) -> CountResult<JobReport> {
    let count = count_by(puzzle, breakdown, monitor)?;
    Ok(JobReport::Table(CountTable { total: count.total(), closed: count.closed(), cells: count.cells() }))
}

fn solution(puzzle: &Puzzle, number: &str, monitor: &mut Monitor) -> CountResult<JobReport> {
    let path = NumberedSolutions::new(puzzle, monitor)?.solution(&number.parse().unwrap_or_default(), monitor)?;
    Ok(path.map_or(JobReport::Failed, JobReport::Solution))
}
