//! Correggi le consegne: a table for each task, which is stored as its hand-ins are marked, a few at a time.

mod commands;
mod intake;
mod review;
mod running;
mod state;
mod tables;
#[cfg(test)]
mod tests;
mod view;

pub(super) use commands::MarkingCommand;
pub(super) use state::Marking;

use crate::app::common::{ClassPage, Context, Feature, JobReport, PageView, Place, Status, Tool};
use crate::app::drawing::Screen;
use crate::lab::RunReport;

impl Feature for Marking {
    fn puzzle_started(&mut self, _: &mut Context) {
        self.refusals.clear();
    }

    fn tool_opened(&mut self, _: Option<Tool>, context: &mut Context) {
        self.end_review_if_left(context);
        if context.settings.is_open(Tool::Class) {
            self.load(context.store);
        }
    }

    fn update(&mut self, context: &mut Context) {
        self.totals.update(self.running.iter_mut().flat_map(|(_, run)| run.judges()).collect());
        self.collect_marks(context.store);
        self.start_next_programs(context);
    }

    fn receive_job_report(&mut self, number: u32, report: &JobReport) {
        self.totals.job.receive(number, report);
    }

    fn receive_run_report(&mut self, number: u64, solutions: &[f64], report: &RunReport) -> bool {
        self.running.iter_mut().any(|(_, run)| run.receive(number, solutions, report))
    }

    fn has_work(&self) -> bool {
        self.running.iter().any(|(_, run)| run.has_work())
    }

    fn work(&mut self) {
        for (_, run) in &mut self.running {
            run.work();
        }
    }

    fn save(&self, place: &mut Place) {
        place.review = self.review.as_ref().map(|review| (review.row.clone(), review.own_puzzle.to_string()));
    }

    fn restore(&mut self, place: &Place, context: &mut Context) {
        let Some((row, own_puzzle)) = &place.review else { return };
        self.load(context.store);
        // The row may have been removed since.
        let _ = self.open_review(row, own_puzzle.parse().unwrap_or_default(), context);
    }

    fn fill_status(&self, status: &mut Status, page: &PageView) {
        status.jobs.extend(self.totals.job.request());
        status.runs.extend(self.running.iter().flat_map(|(_, run)| run.requests()).cloned());
        status.marking = page.class_page == Some(ClassPage::Mark);
    }

    fn draw(&self, screen: &mut Screen, page: &PageView) {
        self.refusals.draw(screen, page.lang());
        view::draw_review(screen, self, page);
        if page.class_page == Some(ClassPage::Mark) {
            view::draw_table(screen, self, page);
        }
    }
}
