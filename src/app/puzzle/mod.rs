//! Problema: changing the board and the moves.

mod commands;
mod state;
#[cfg(test)]
mod tests;
mod view;

pub(super) use commands::PuzzleCommand;
pub(super) use state::PuzzleEditor;

use self::state::PuzzleField;
use crate::app::common::{Context, Feature, PageView, Place, Settings, Tool};
use crate::app::drawing::Screen;
use crate::wording::say;

impl Feature for PuzzleEditor {
    fn tool(&self) -> Option<Tool> {
        Some(Tool::Puzzle)
    }

    fn puzzle_started(&mut self, context: &mut Context) {
        self.typing.take_if(|typing| typing.result != *context.puzzle());
        self.cut_off.take_if(|cut_off| cut_off.from != *context.puzzle());
        self.refusals.remove(PuzzleField::Brush);
    }

    fn moment_changed(&mut self) {
        self.refusals.remove(PuzzleField::Brush);
    }

    fn restore(&mut self, _: &Place, _: &mut Context) {
        *self = Self { brush: self.brush, ..Self::default() };
    }

    fn sharing_note(&self, settings: &Settings) -> Option<String> {
        self.refusals.has(PuzzleField::Moves).then(|| say::share_refused_moves(settings.lang))
    }

    fn draw_pane(&self, screen: &mut Screen, page: &PageView) {
        view::draw(screen, self, page);
    }

    fn draw(&self, screen: &mut Screen, page: &PageView) {
        self.refusals.draw(screen, page.lang());
    }
}
