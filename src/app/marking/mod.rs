//! Correggi le consegne: judges many hand-ins against the teacher's task, a few at a time.

mod commands;
mod entry;
mod mark;
mod running;
mod state;
#[cfg(test)]
mod tests;
mod view;

pub(super) use commands::MarkingCommand;
pub(super) use state::Marking;

use crate::app::common::{ClassPage, Context, Feature, JobReport, PageView, Place, Status, ViewedWork};
use crate::app::drawing::Screen;
use crate::lab::RunReport;

impl Feature for Marking {
    fn puzzle_started(&mut self, _: &mut Context) {
        self.refusals.clear();
    }

    fn update(&mut self, context: &mut Context) {
        self.totals.update(self.running.iter_mut().flat_map(|program| program.judges()).collect());
        self.collect_marks();
        self.start_next_programs(context.clock);
    }

    fn receive_job_report(&mut self, number: u32, report: &JobReport) {
        self.totals.job.receive(number, report);
    }

    fn receive_run_report(&mut self, number: u64, solutions: &[f64], report: &RunReport) -> bool {
        let is_own = self.running.iter_mut().any(|program| program.receive(number, solutions, report));
        is_own && report.done
    }

    fn has_work(&self) -> bool {
        self.running.iter().any(|program| program.has_work())
    }

    fn work(&mut self) {
        for program in &mut self.running {
            program.work();
        }
    }

    fn restore(&mut self, place: &Place, context: &mut Context) {
        // The table may have been emptied since, and filled with other hand-ins.
        if let Some(ViewedWork { name, row: Some(row) }) = &place.viewed
            && self.entries.get(*row).is_some_and(|entry| entry.name() == name)
        {
            self.inspect(*row, context);
        }
    }

    fn fill_status(&self, status: &mut Status, page: &PageView) {
        status.jobs.extend(self.totals.job.request());
        status.runs.extend(self.running.iter().flat_map(|program| program.requests()).cloned());
        status.unsaved |= !self.entries.is_empty();
        status.marking = page.class_page == Some(ClassPage::Mark);
    }

    fn draw(&self, screen: &mut Screen, page: &PageView) {
        self.refusals.draw(screen, page.lang());
        if page.class_page == Some(ClassPage::Mark) {
            view::draw(screen, self, page.tasks, page.lang());
        }
    }
}
