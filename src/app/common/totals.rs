//! Counts the solutions for the judges that wait for a total, one puzzle at a time.

use super::job::Job;
use super::job_messages::{JobKind, JobReport};
use crate::lab::Judge;

#[derive(Default)]
pub(crate) struct TotalCounter {
    pub job: Job,
}

impl TotalCounter {
    /// Hands over a total that has come, and starts on the next puzzle that needs one.
    pub fn update(&mut self, mut judges: Vec<&mut Judge>) {
        for judge in &mut judges {
            if judge.awaits_verdict() && !self.job.is_running() && self.job.is_for(&judge.puzzle) {
                let total =
                    if let Some(JobReport::Total(total)) = self.job.answers.first() { Some(total) } else { None };
                judge.set_total(total.cloned());
            }
        }
        let next = judges.iter().find(|judge| judge.awaits_verdict());
        self.job.follow(JobKind::Total, next.map(|judge| &judge.puzzle));
    }
}
