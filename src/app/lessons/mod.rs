//! The lessons: a scene sets the screen, and asks a question about it. A teacher can make lessons of their own, and
//! print any as a handout. What a lesson is, and those that come with the page, are in `src/lessons`.

mod capture;
mod commands;
mod editing;
mod handout;
mod library;
mod moving;
mod state;
#[cfg(test)]
mod tests;
mod view;

pub(super) use commands::LessonsCommand;
pub(super) use state::Lessons;

use crate::app::common::{ClassPage, Context, Feature, PageView, Place, Status, Tool};
use crate::app::drawing::Screen;
use crate::lab::RunReport;

impl Feature for Lessons {
    fn tool_opened(&mut self, _: Option<Tool>, context: &mut Context) {
        // Another tab may have stored a lesson.
        if context.settings.is_open(Tool::Class) {
            self.library.read(context.store);
        }
    }

    fn lang_changed(&mut self, context: &mut Context) {
        self.follow_languages(context);
    }

    fn notation_changed(&mut self, context: &mut Context) {
        self.follow_languages(context);
    }

    fn update(&mut self, _: &mut Context) {
        if let Some(handout) = &mut self.handout {
            handout.collect_snapshots();
        }
    }

    fn receive_run_report(&mut self, number: u64, solutions: &[f64], report: &RunReport) -> bool {
        self.handout.as_mut().is_some_and(|handout| handout.receive(number, solutions, report))
    }

    fn has_work(&self) -> bool {
        self.handout.as_ref().is_some_and(|handout| handout.has_work())
    }

    fn work(&mut self) {
        if let Some(handout) = &mut self.handout {
            handout.work();
        }
    }

    fn save(&self, place: &mut Place) {
        place.scene = self.scene.as_ref().map(|open| open.position);
        place.lesson = self.chosen;
    }

    fn restore(&mut self, place: &Place, context: &mut Context) {
        self.library.read(context.store);
        self.chosen = place.lesson;
        self.scene = place.scene.and_then(|position| self.library.scene_at(position));
        if let Some(step) = place.scene_step {
            self.show_program(step, context);
        }
        if place.tool() == Some(Tool::Class) && place.class_page == ClassPage::Handout {
            self.start_handout(context);
        }
    }

    fn fill_status(&self, status: &mut Status, page: &PageView) {
        status.teaching = self.scene.is_some();
        status.is_scene_alone = page.scene_panels().is_some();
        status.runs.extend(self.handout.iter().flat_map(|handout| handout.requests()).cloned());
    }

    fn draw(&self, screen: &mut Screen, page: &PageView) {
        self.refusals.draw(screen, page.lang());
        view::draw_scene(screen, self, page);
        view::draw_adding(screen, self, page);
        match page.class_page {
            Some(ClassPage::Home) => view::draw_cards(screen, self, page.lang()),
            Some(ClassPage::Lessons) => view::draw_library(screen, self, page),
            Some(ClassPage::Editor) => view::draw_editor(screen, self, page),
            Some(ClassPage::Handout) => view::draw_handout(screen, self.handout.as_ref(), page.lang()),
            Some(ClassPage::Compose | ClassPage::Mark | ClassPage::Paper) | None => {}
        }
    }
}
