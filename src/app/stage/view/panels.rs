//! The whole stage, from its panels.

use super::{calls, controls, figure, finals, marks, matrix, narration, positions, program, solutions, stack, tabs};
use crate::app::common::{Activity, FinalsRole, LinkNotices, PageView, Pane, Settings};
use crate::app::drawing::Screen;
use crate::app::stage::layout::{Layout, Needs, Panel, lay_out};
use crate::app::stage::state::Stage;
use crate::listing::{Code, listing};
use crate::puzzle::Puzzle;
use crate::search::{Event, Outcome};

impl Stage {
    /// `pane` is that of the open tool.
    pub fn draw(&self, page: &PageView, activity: &dyn Activity, pane: Option<Pane>, notices: LinkNotices) -> Screen {
        let settings = page.settings;
        let lang = settings.lang;
        let mut board = activity.board_view();
        let listing = listing(&settings.puzzle, settings.style, lang);
        let layout = self.layout(settings, board.puzzle, &listing, pane, page.scene.is_some());
        let mut whole = Screen::new(self.pace.is_too_fast_to_follow(), pane_size(&layout));
        let screen = &mut whole;
        if let Event::Tried { outcome: outcome @ Outcome::Solved, .. } = &mut board.event
            && screen.hurried
        {
            // At that speed, the colours of a solution would only flash.
            *outcome = Outcome::Placed;
        }

        positions::draw(screen, self.room, &layout, board.puzzle, board.cycle == 0);
        tabs::draw(screen, settings.tool, lang);
        if pane.is_none() {
            program::draw(screen, &listing, settings.style, board.event, lang);
        }
        controls::draw(screen, self, activity, &board, lang);
        narration::draw(screen, self, activity, &board, notices, layout.panels[&Panel::Story], lang);
        let explains_colours = pane.is_some_and(|pane| pane.finals == FinalsRole::Subject);
        screen.flag("stage", "data-colours", board.shows_colours || explains_colours);
        matrix::draw(screen, &board, layout.cell);
        marks::draw(screen, &board, lang);
        finals::draw(screen, &board, layout.finals_cell);
        figure::draw(screen, &board, lang);
        stack::draw(screen, &board, layout.panels[&Panel::Stack], lang);
        solutions::draw(screen, &board, lang);
        if let Some(panel) = layout.panels.get(&Panel::Calls) {
            calls::draw(screen, &board, panel.height);
        }
        whole
    }

    /// The width and the height that the open tool has.
    pub fn pane_size(
        &self,
        settings: &Settings,
        activity: &dyn Activity,
        pane: Option<Pane>,
        has_scene: bool,
    ) -> (f64, f64) {
        let listing = listing(&settings.puzzle, settings.style, settings.lang);
        pane_size(&self.layout(settings, activity.board_view().puzzle, &listing, pane, has_scene))
    }

    /// `board` is not the page's puzzle where an exercise has a board of its own.
    fn layout(
        &self,
        settings: &Settings,
        board: &Puzzle,
        listing: &[Code; 3],
        pane: Option<Pane>,
        has_scene: bool,
    ) -> Layout {
        lay_out(self.room, &Needs::new(board, listing, settings.style.form, pane, has_scene))
    }
}

fn pane_size(layout: &Layout) -> (f64, f64) {
    layout.panels.get(&Panel::Tools).map_or((0.0, 0.0), |panel| (panel.width, panel.height))
}
