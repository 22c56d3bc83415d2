//! Homework: a teacher makes a task, and a pupil opens it and hands it in. The work itself is done in the laboratory or
//! in Prevedi.

mod commands;
mod compose;
mod handing_in;
mod pupil;
mod refusal;
mod state;
#[cfg(test)]
mod tests;
mod view;

pub(super) use commands::HomeworkCommand;
pub(super) use state::Homework;

use crate::app::common::{ClassPage, Context, Effect, Feature, JobReport, MarkedRun, PageView, Place, Status, Tool};
use crate::app::drawing::Screen;
use crate::lab::RunReport;

impl Feature for Homework {
    fn puzzle_started(&mut self, _: &mut Context) {
        self.refusals.clear();
    }

    fn tool_opened(&mut self, _: Option<Tool>, context: &mut Context) {
        // Another tab may have stored a task.
        if context.settings.is_open(Tool::Class) {
            self.read_tasks(context.store);
        }
    }

    fn task_changed(&mut self, _: &mut Context) {
        self.handing_in = None;
        self.refusals.clear();
    }

    fn update(&mut self, _: &mut Context) {
        self.collect_mark();
    }

    fn receive_job_report(&mut self, number: u32, report: &JobReport) {
        self.totals.job.receive(number, report);
    }

    fn receive_run_report(&mut self, number: u64, solutions: &[f64], report: &RunReport) -> bool {
        self.run_mut().is_some_and(|run| run.receive(number, solutions, report))
    }

    fn has_work(&self) -> bool {
        self.run().is_some_and(MarkedRun::has_work)
    }

    fn work(&mut self) {
        if let Some(run) = self.run_mut() {
            run.work();
        }
    }

    fn fill_status(&self, status: &mut Status, page: &PageView) {
        status.jobs.extend(self.totals.job.request());
        status.runs.extend(self.run().into_iter().flat_map(MarkedRun::requests).cloned());
        status.asks_for_pupil = page.settings.task_on_show().is_some() && page.settings.pupil.is_none();
    }

    fn restore(&mut self, place: &Place, context: &mut Context) {
        let Some(id) = &place.task else { return };
        self.read_tasks(context.store);
        if let Some(task) = self.tasks.get(id) {
            context.ask(Effect::OpenTask(task));
            context.ask(Effect::SetPupil(place.pupil.clone()));
        }
    }

    fn draw(&self, screen: &mut Screen, page: &PageView) {
        self.refusals.draw(screen, page.lang());
        view::draw_open_task(screen, self, page);
        match page.class_page {
            Some(ClassPage::Home) => view::draw_task_cards(screen, &self.tasks, page.lang()),
            Some(ClassPage::Compose) => view::draw_form(screen, self, page),
            Some(ClassPage::Mark | ClassPage::Paper) | None => {}
            Some(ClassPage::Lessons | ClassPage::Editor | ClassPage::Handout) => {}
        }
    }
}
