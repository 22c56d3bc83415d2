//! The lessons: a scene sets the screen, and asks a question about it. The scenes themselves are in `src/lessons`.

mod commands;
mod state;
#[cfg(test)]
mod tests;
mod view;

pub(super) use commands::{LessonsCommand, open_scene};
pub(super) use state::Lessons;

use crate::app::common::{Context, Feature, PageView, Place, ScenePosition, Status};
use crate::app::drawing::Screen;

impl Feature for Lessons {
    fn save(&self, place: &mut Place) {
        place.scene = self.scene.map(|scene| (scene.number, scene.is_answered));
    }

    fn restore(&mut self, place: &Place, _: &mut Context) {
        self.scene = place.scene.map(|(number, is_answered)| ScenePosition { number, is_answered });
    }

    fn fill_status(&self, status: &mut Status, _: &PageView) {
        status.teaching = self.scene.is_some();
    }

    fn draw(&self, screen: &mut Screen, page: &PageView) {
        if let Some(scene) = self.scene {
            view::draw_scene(screen, scene, page);
        }
        if page.class_page.is_some() {
            view::draw_cards(screen, self, page.lang());
        }
    }
}
