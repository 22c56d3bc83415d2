//! Conta: exact counts, and any solution by its number.

mod commands;
mod numbered_view;
mod state;
#[cfg(test)]
mod tests;
mod view;

pub(super) use commands::CountCommand;
pub(super) use state::Counting;

use crate::app::common::{Context, Feature, JobReport, JobState, PageView, Status, Tool};
use crate::app::drawing::Screen;

impl Feature for Counting {
    fn tool(&self) -> Option<Tool> {
        Some(Tool::Count)
    }

    fn puzzle_started(&mut self, context: &mut Context) {
        self.before_square = None;
        self.refusals.clear();
        let puzzle = context.settings.plain_puzzle();
        if puzzle != self.puzzle {
            *self = Self::new(puzzle, self.table_kind);
        }
    }

    /// Opening Conta is enough to start the count.
    fn update(&mut self, context: &mut Context) {
        if context.settings.is_open(Tool::Count) && self.table_job().state == JobState::NotStarted {
            self.start_table();
        }
    }

    fn receive_job_report(&mut self, number: u32, report: &JobReport) {
        for job in [&mut self.finals, &mut self.starts, &mut self.solution] {
            job.receive(number, report);
        }
    }

    fn fill_status(&self, status: &mut Status, _: &PageView) {
        for job in [&self.finals, &self.starts, &self.solution] {
            status.jobs.extend(job.request());
        }
        status.has_numbered_solution = self.found_solution().is_some();
    }

    fn draw_pane(&self, screen: &mut Screen, page: &PageView) {
        view::draw(screen, self, page);
        numbered_view::draw(screen, self, page.lang());
    }

    fn draw(&self, screen: &mut Screen, page: &PageView) {
        self.refusals.draw(screen, page.lang());
    }
}
