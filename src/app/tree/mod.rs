//! Albero: the search tree, with the slider and the jumps that go through it.

mod commands;
mod state;
#[cfg(test)]
mod tests;
mod view;

pub(super) use commands::TreeCommand;
pub(super) use state::Tree;

use crate::app::common::{Context, Feature, PageView, Status, Tool};
use crate::app::drawing::Screen;

impl Feature for Tree {
    fn tool(&self) -> Option<Tool> {
        Some(Tool::Tree)
    }

    fn puzzle_started(&mut self, context: &mut Context) {
        if self.puzzle != *context.puzzle() {
            *self = Self { puzzle: context.puzzle().clone(), ..Self::default() };
        }
    }

    fn fill_status(&self, status: &mut Status, page: &PageView) {
        status.pointed_node = self.pointed_at(page.search.cycle());
    }

    fn draw_pane(&self, screen: &mut Screen, page: &PageView) {
        view::draw(screen, self, page);
    }
}
