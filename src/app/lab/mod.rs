//! Laboratorio: a pupil's program, with its editor, its debugger and its verdict. The rules are in `src/lab`.

mod activity;
mod board;
mod commands;
mod debug_run;
mod draft;
mod opening;
mod saved;
mod state;
mod subject;
#[cfg(test)]
mod tests;
mod view;

pub(super) use commands::LabCommand;
pub(super) use state::Laboratory;

use crate::app::common::{Activity, Context, Feature, JobReport, PageView, Pane, Place, Settings, Status, Tool};
use crate::app::drawing::Screen;
use crate::lab::RunReport;
use crate::wording::say;

impl Feature for Laboratory {
    fn tool(&self) -> Option<Tool> {
        Some(Tool::Lab)
    }

    fn activity(&self) -> Option<&dyn Activity> {
        Some(self)
    }

    fn activity_mut(&mut self) -> Option<&mut (dyn Activity + 'static)> {
        Some(self)
    }

    fn puzzle_started(&mut self, context: &mut Context) {
        self.refusals.clear();
        self.draft.puzzle = context.puzzle().clone();
        self.clear_subject();
        self.load_if_open(context);
    }

    fn tool_opened(&mut self, previous: Option<Tool>, context: &mut Context) {
        if !context.settings.is_open(Tool::Lab) {
            self.stop();
            if self.draft.shows_hand_in() {
                self.draft.close_file(context.store);
                self.forget_program();
            }
        } else if previous != Some(Tool::Lab) {
            self.load(context);
        }
    }

    fn task_changed(&mut self, context: &mut Context) {
        let task = context.settings.task.clone().filter(|task| task.exercise().is_some());
        if task.is_some() || self.draft.task.is_some() {
            let exercise = self.draft.set_task(task, context.settings.work_owner(), context.store);
            self.choose(exercise, context);
        }
    }

    fn lang_changed(&mut self, context: &mut Context) {
        self.load_if_open(context);
    }

    fn notation_changed(&mut self, context: &mut Context) {
        if self.draft.set_language(context.settings.language()) {
            self.forget_program();
            self.load_if_open(context);
        }
    }

    fn update(&mut self, _: &mut Context) {
        self.totals.update(self.subject.judges());
        if let Some(run) = self.subject.run_mut() {
            run.start_due_work();
        }
        self.learn_from_run();
    }

    fn receive_job_report(&mut self, number: u32, report: &JobReport) {
        self.totals.job.receive(number, report);
    }

    fn receive_run_report(&mut self, number: u64, solutions: &[f64], report: &RunReport) -> bool {
        self.subject.run_mut().is_some_and(|run| run.receive(number, solutions, report))
    }

    fn has_work(&self) -> bool {
        self.subject.has_work()
    }

    fn work(&mut self) {
        self.subject.work();
    }

    fn save(&self, place: &mut Place) {
        match &self.draft.viewed {
            Some(file) if self.draft.shows_scene() => {
                place.viewed = Some(file.as_work());
                place.scene_step = Some(self.step_ahead());
            }
            Some(file) => {
                place.viewed.get_or_insert_with(|| file.as_work());
                place.copy = file.copy_key.clone().map(|key| (self.draft.exercise, key));
            }
            None if self.draft.task.is_none() => place.exercise = Some(self.draft.exercise),
            None => {}
        }
    }

    fn restore(&mut self, place: &Place, context: &mut Context) {
        let name_on_show = self.draft.viewed.as_ref().map(|file| &file.name);
        if name_on_show != place.viewed.as_ref().map(|work| &work.name) {
            self.draft.close_file(context.store);
        }
        if let Some((exercise, key)) = &place.copy {
            // The copy may have been deleted since.
            let _ = self.reopen(*exercise, key, context);
        } else if let Some(exercise) = place.exercise {
            self.choose(exercise, context);
        }
    }

    fn fill_status(&self, status: &mut Status, page: &PageView) {
        status.jobs.extend(self.totals.job.request());
        if let Some(run) = self.subject.run() {
            status.runs.extend(run.requests().cloned());
        }
        if page.settings.is_open(Tool::Lab) {
            status.boxes = view::editor_boxes(self, page.pace.is_too_fast_to_follow());
        }
    }

    fn sharing_note(&self, settings: &Settings) -> Option<String> {
        settings.is_open(Tool::Lab).then(|| say::share_no_program(settings.lang))
    }

    fn pane(&self) -> Pane {
        Pane::Code { has_one_box: self.draft.has_one_box(), has_board: self.has_board() }
    }

    fn draw_pane(&self, screen: &mut Screen, page: &PageView) {
        view::draw_scene_panels(screen, self, page.scene_panels().unwrap_or_default(), page.lang());
        view::draw_exercise(screen, &self.draft, page.lang());
        view::draw_judging(screen, self);
        view::draw_verdict(screen, self, page.lang());
        view::draw_debugger(screen, self.subject.run(), page.lang());
        view::draw_texts(screen, &self.draft, page.clock, page.lang());
    }

    fn draw(&self, screen: &mut Screen, page: &PageView) {
        self.refusals.draw(screen, page.lang());
    }
}
