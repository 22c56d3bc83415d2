//! Links: opening them, sharing them, and the browser's history.

mod address;
mod commands;
mod history;
mod opening;
mod state;
#[cfg(test)]
mod tests;
mod view;

pub(super) use commands::LinksCommand;
pub(super) use state::Links;

use crate::app::common::{Context, Feature, PageView, Status, Tool};
use crate::app::drawing::Screen;

impl Feature for Links {
    fn puzzle_started(&mut self, _: &mut Context) {
        self.forget_notices();
        self.refusals.clear();
    }

    fn tool_opened(&mut self, previous: Option<Tool>, context: &mut Context) {
        if previous != context.settings.tool {
            self.history.end_run_of_edits();
        }
    }

    fn moment_changed(&mut self) {
        self.forget_notices();
        self.history.end_run_of_edits();
    }

    fn update(&mut self, _: &mut Context) {
        if let Some(news) = self.next_news.take() {
            self.news = news;
        }
    }

    fn fill_status(&self, status: &mut Status, page: &PageView) {
        status.address = address::for_address_bar(&self.last_opened, page);
        status.entries_added = self.history.entries_added;
        status.previous_place.clone_from(&self.history.previous_place);
        status.sharing = self.sharing.is_open;
    }

    fn draw(&self, screen: &mut Screen, page: &PageView) {
        view::draw(screen, self, page);
    }
}
