//! Homework: a teacher makes a task, and a pupil opens it and hands it in. The work itself is done in the laboratory or
//! in Prevedi.

mod commands;
mod compose;
mod refusal;
mod state;
#[cfg(test)]
mod tests;
mod view;

pub(super) use commands::HomeworkCommand;
pub(super) use state::Homework;

use crate::app::common::{ClassPage, Context, Effect, Feature, PageView, Place, Tool};
use crate::app::drawing::Screen;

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

    fn restore(&mut self, place: &Place, context: &mut Context) {
        let Some(id) = &place.task else { return };
        self.read_tasks(context.store);
        if let Some(task) = self.tasks.get(id) {
            context.ask(Effect::OpenTask(task));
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
