//! Stampa una verifica: a written test in several versions, with its answer key.

mod board_questions;
mod code_questions;
mod commands;
mod questions;
mod running;
mod sheets;
mod state;
#[cfg(test)]
mod tests;

pub(super) use commands::PaperForm;
pub(super) use state::WrittenTest;

use crate::app::common::{ClassPage, Context, Feature, PageView, Status};
use crate::app::drawing::{Screen, draw_languages};
use crate::lab::RunReport;
use crate::wording::say;

impl Feature for WrittenTest {
    fn puzzle_started(&mut self, _: &mut Context) {
        self.refusals.clear();
    }

    fn update(&mut self, context: &mut Context) {
        self.advance_runs(context);
    }

    fn receive_run_report(&mut self, number: u64, solutions: &[f64], report: &RunReport) -> bool {
        let debugger = self.made.as_mut().and_then(|(_, runs)| runs.debugger.as_mut());
        debugger.is_some_and(|debugger| debugger.receive(number, solutions, report))
    }

    fn fill_status(&self, status: &mut Status, _: &PageView) {
        let Some(runs) = self.runs() else { return };
        status.runs.extend(runs.debugger.iter().flat_map(|debugger| debugger.requests()).cloned());
        status.is_making_test = !runs.have_ended();
    }

    fn draw(&self, screen: &mut Screen, page: &PageView) {
        let lang = page.lang();
        self.refusals.draw(screen, lang);
        if page.class_page == Some(ClassPage::Paper) {
            screen.text("paper-puzzle", say::task_puzzle(lang, lang.puzzle(&page.settings.puzzle.bare())));
            draw_languages(screen, "paper-language", page.settings.language());
            let progress = self.runs().filter(|runs| !runs.have_ended()).map(|runs| runs.progress());
            screen.flag("print-paper", "disabled", progress.is_some());
            screen.text(
                "paper-status",
                progress.map(|(done, all)| say::sheet_running(lang, done, all)).unwrap_or_default(),
            );
        }
    }
}
