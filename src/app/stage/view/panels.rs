//! The whole stage, from its panels.

use super::{calls, controls, figure, finals, marks, matrix, narration, positions, program, solutions, stack, tabs};
use crate::app::common::{Activity, FinalsRole, LinkNotices, PageView, Pane};
use crate::app::drawing::{PaneSize, Screen};
use crate::app::stage::layout::{Layout, Needs, Panel, lay_out};
use crate::app::stage::state::Stage;
use crate::listing::{Code, listing};
use crate::puzzle::Puzzle;
use crate::search::{Event, Outcome};

impl Stage {
    /// `pane` is that of the open tool. A panel that the layout leaves out is hidden, but is still kept up to date.
    pub fn draw(&self, page: &PageView, activity: &dyn Activity, pane: Option<Pane>, notices: LinkNotices) -> Screen {
        let settings = page.settings;
        let lang = settings.lang;
        let mut board = activity.board_view();
        let listing = listing(&settings.puzzle, settings.style, lang);
        let layout = self.layout(page, board.puzzle, &listing, pane);
        let mut whole = Screen::new(self.pace.is_too_fast_to_follow(), pane_size(&layout, page));
        let screen = &mut whole;
        if let Event::Tried { outcome: outcome @ Outcome::Solved, .. } = &mut board.event
            && screen.hurried
        {
            // At that speed, the colours of a solution would only flash.
            *outcome = Outcome::Placed;
        }

        positions::draw(screen, self.room, &layout, board.puzzle, board.cycle == 0);
        tabs::draw(screen, self, &layout, settings.tool, lang);
        screen.attribute("page", "data-pane", pane.map_or("", <&str>::from));
        if pane.is_none() {
            program::draw(screen, &listing, settings.style, board.event, lang);
        }
        controls::draw(screen, self, activity, &board, lang);
        narration::draw(screen, self, activity, &board, notices, layout.panels.get(&Panel::Story).copied(), lang);
        let explains_colours = pane == Some(Pane::Beside(FinalsRole::Subject));
        screen.flag("stage", "data-colours", board.shows_colours || explains_colours);
        matrix::draw(screen, &board, layout.cell);
        marks::draw(screen, &board, lang);
        finals::draw(screen, &board, layout.finals_cell);
        figure::draw(screen, &board, lang);
        stack::draw(screen, &board, layout.panels.get(&Panel::Stack).copied().unwrap_or_default(), lang);
        solutions::draw(screen, &board, lang);
        if let Some(panel) = layout.panels.get(&Panel::Calls) {
            calls::draw(screen, &board, panel.height);
        }
        whole
    }

    pub fn pane_size(&self, page: &PageView, activity: &dyn Activity, pane: Option<Pane>) -> PaneSize {
        let settings = page.settings;
        let listing = listing(&settings.puzzle, settings.style, settings.lang);
        pane_size(&self.layout(page, activity.board_view().puzzle, &listing, pane), page)
    }

    /// `board` is not the page's puzzle where an exercise has a board of its own.
    fn layout(&self, page: &PageView, board: &Puzzle, listing: &[Code; 3], pane: Option<Pane>) -> Layout {
        lay_out(self.room, &Needs::new(board, listing, page.settings.style.form, pane, page.scene_panels()))
    }
}

/// In a scene that holds a program, the tree of calls stands in for the pane.
fn pane_size(layout: &Layout, page: &PageView) -> PaneSize {
    let panel = layout.panels.get(&Panel::Tools).or(layout.panels.get(&Panel::CallTree)).copied().unwrap_or_default();
    PaneSize { width: panel.width, height: panel.height, is_in_scene: page.scene_panels().is_some() }
}
