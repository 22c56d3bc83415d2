//! The lessons: a scene sets the screen, and asks a question about it. The scenes themselves are in `src/lessons`.

mod commands;
mod state;
#[cfg(test)]
mod tests;
mod view;

pub(super) use commands::LessonsCommand;
pub(super) use state::Lessons;

use crate::app::common::{Context, Feature, PageView, Place, Status};
use crate::app::drawing::Screen;

impl Feature for Lessons {
    fn save(&self, place: &mut Place) {
        place.scene = self.scene;
    }

    fn restore(&mut self, place: &Place, _: &mut Context) {
        self.scene = place.scene;
    }

    fn fill_status(&self, status: &mut Status, page: &PageView) {
        status.teaching = self.scene.is_some();
        status.is_scene_alone = page.scene_panels().is_some();
    }

    fn draw(&self, screen: &mut Screen, page: &PageView) {
        screen.show("scene", self.scene.is_some());
        view::draw_controls(screen, page);
        if let Some(scene) = self.scene {
            view::draw_scene(screen, scene, page);
        }
        if page.class_page.is_some() {
            view::draw_cards(screen, self, page.lang());
        }
    }
}
