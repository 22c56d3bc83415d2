//! Stampa una verifica: a written test in several versions, with its answer key.

mod commands;
mod sheets;
mod state;
#[cfg(test)]
mod tests;

pub(super) use commands::PaperForm;
pub(super) use state::WrittenTest;

use crate::app::common::{ClassPage, Context, Feature, PageView};
use crate::app::drawing::Screen;
use crate::wording::say;

impl Feature for WrittenTest {
    fn puzzle_started(&mut self, _: &mut Context) {
        self.refusals.clear();
    }

    fn draw(&self, screen: &mut Screen, page: &PageView) {
        let lang = page.lang();
        self.refusals.draw(screen, lang);
        if page.class_page == Some(ClassPage::Paper) {
            screen.text("paper-puzzle", say::task_puzzle(lang, lang.puzzle(&page.settings.puzzle.bare())));
        }
    }
}
