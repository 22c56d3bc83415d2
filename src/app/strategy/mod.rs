//! Strategie: choosing how the search runs, and racing the strategies against each other.

mod commands;
mod state;
#[cfg(test)]
mod tests;
mod view;

pub(super) use commands::StrategyCommand;
pub(super) use state::Strategies;

use crate::app::common::{Context, Feature, Job, JobReport, PageView, Status, Tool};
use crate::app::drawing::Screen;

impl Feature for Strategies {
    fn tool(&self) -> Option<Tool> {
        Some(Tool::Strategy)
    }

    fn puzzle_started(&mut self, context: &mut Context) {
        if !self.race.is_for(&context.settings.plain_puzzle()) {
            self.race = Job::default();
        }
    }

    fn receive_job_report(&mut self, number: u32, report: &JobReport) {
        self.race.receive(number, report);
    }

    fn fill_status(&self, status: &mut Status, _: &PageView) {
        status.jobs.extend(self.race.request());
    }

    fn draw_pane(&self, screen: &mut Screen, page: &PageView) {
        view::draw(screen, self, page.settings.puzzle.strategy(), page.lang());
    }
}
