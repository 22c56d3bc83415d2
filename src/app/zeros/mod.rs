//! Zeri: why some cells of Caselle finali stay at 0. It has no state and no commands.

#[cfg(test)]
mod tests;

use maud::html;

use crate::app::common::{Feature, FinalsRole, PageView, Pane, Tool};
use crate::app::drawing::Screen;

pub(super) struct Zeros;

impl Feature for Zeros {
    fn tool(&self) -> Option<Tool> {
        Some(Tool::Zeros)
    }

    fn pane(&self) -> Pane {
        Pane::Beside(FinalsRole::Subject)
    }

    fn draw_pane(&self, screen: &mut Screen, page: &PageView) {
        let paragraphs = page.lang().zeros(&page.settings.puzzle);
        screen.html("zeros", html! { @for text in paragraphs { p { (text) } } });
    }
}
