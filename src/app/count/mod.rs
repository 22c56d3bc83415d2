//! Conta: exact counts, and any solution by its number.

mod commands;
mod numbered_view;
mod state;
#[cfg(test)]
mod tests;
mod view;

pub(super) use commands::CountCommand;
pub(super) use state::Counting;

use self::state::TableKind;
use crate::app::common::{Context, CountPlace, Feature, Job, JobReport, JobState, PageView, Place, Status, Tool};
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
        if self.total().is_some()
            && let Some(number) = self.wanted_solution.take()
        {
            // A refusal shows beside the field.
            let _ = self.find_typed_solution(&number);
        }
    }

    fn save(&self, place: &mut Place) {
        let solution = self.solution_number().map(String::from);
        let level = self.level.filter(|_| solution.is_some());
        place.count = CountPlace { is_by_start: self.table_kind == TableKind::Starts, solution, level };
    }

    fn restore(&mut self, place: &Place, _: &mut Context) {
        self.choose_table(if place.count.is_by_start { TableKind::Starts } else { TableKind::Finals });
        if self.solution_number() != place.count.solution.as_deref() {
            self.solution = Job::default();
            self.wanted_solution.clone_from(&place.count.solution);
        }
        self.level = place.count.level;
        self.picked = None;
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
    }

    fn draw_pane(&self, screen: &mut Screen, page: &PageView) {
        view::draw(screen, self, page);
        numbered_view::draw(screen, self, page.lang());
    }

    fn draw(&self, screen: &mut Screen, page: &PageView) {
        self.refusals.draw(screen, page.lang());
    }
}
