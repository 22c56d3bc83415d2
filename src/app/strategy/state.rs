//! The race of the strategies. The strategy in use is part of the puzzle.

use crate::app::common::{Job, JobReport};
use crate::search::CycleCount;

#[derive(Default)]
pub(crate) struct Strategies {
    pub(super) race: Job,
}

impl Strategies {
    /// For each strategy that has finished: its cycles to the first solution, and to the end.
    pub(super) fn results(&self) -> Vec<[CycleCount; 2]> {
        let result = |answer: &JobReport| if let JobReport::Raced(result) = answer { Some(*result) } else { None };
        self.race.answers.iter().filter_map(result).collect()
    }
}
