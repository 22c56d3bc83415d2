//! The jobs that follow from what is on show.

use super::Session;
use crate::lab::Stage;
use crate::web::jobs::{Kind, Report, Status};
use crate::web::tool::Tool;

impl Session {
    /// Runs after every change and before its draw, so that no answer outlives its question.
    pub(super) fn tend_jobs(&mut self) {
        if self.tool == Some(Tool::Count) {
            self.jobs.ask(self.tally.kind, &self.plain);
        }
        let position = (self.in_game() && self.coached).then(|| self.games.current.position());
        self.jobs.keep_to(Kind::Coach, position.as_ref());

        let run = &mut self.pupil.run;
        self.jobs.keep_to(Kind::Truth, Some(&run.puzzle).filter(|_| run.stage == Stage::Auditing));
        if let Some(job) = self.jobs.get(Kind::Truth).filter(|job| job.status != Status::Running) {
            run.learn(if let [Report::Total(total)] = &job.reports[..] { total.parse().ok() } else { None });
        }
    }
}
