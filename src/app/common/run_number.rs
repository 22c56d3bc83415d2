//! Every run of a program has a number of its own, so that no feature takes another's report.

use std::sync::atomic::{AtomicU32, Ordering};

use super::clock::Clock;
use crate::lab::{Evaluation, RunId};

static NEXT_NUMBER: AtomicU32 = AtomicU32::new(Evaluation::MOST_RUNS);

/// The numbers after it are left for the runs on an exercise's other boards.
pub(crate) fn new_run_id(clock: Clock) -> RunId {
    RunId { number: NEXT_NUMBER.fetch_add(Evaluation::MOST_RUNS, Ordering::Relaxed), time: clock.now() as u64 }
}
