//! The whole page, from its panels.

use maud::html;

use super::screen::Screen;
use super::{
    calls, coach, controls, count, debugger, desk, editor, figure, finals, lab, lesson, marks, matrix, predict,
    program, race,
};
use super::{share, solutions, stack, stage, story, tabs, task, texts, tree, verdict};
use crate::app::homework::Station;
use crate::app::layout::{Layout, Needs, Panel, lay_out};
use crate::app::modes::{Coach, Mode, TreePicture};
use crate::app::session::Session;
use crate::app::tool::Tool;
use crate::deduce::Reason;
use crate::listing::{Code, listing};
use crate::search::{Event, Outcome};

impl Session {
    pub fn screen(&self) -> Screen {
        let mut page = Screen { hurried: self.pace.is_blurred(), ..Screen::default() };
        let (screen, lang, mut shown) = (&mut page, self.lang, self.modes.active().board_view());
        if let Event::Tried { outcome: outcome @ Outcome::Solved, .. } = &mut shown.event
            && screen.hurried
        {
            // At that speed, the colours of a solution would only flash.
            *outcome = Outcome::Placed;
        }
        let game = &self.modes.game.games.current;
        let coach = (self.mode() == Mode::Game).then(|| Coach::new(game, &self.jobs));

        let listing = listing(self.puzzle(), self.style, lang);
        let layout = self.layout(&listing);
        stage::draw(screen, self.room, &layout, shown.puzzle, shown.cycle == 0);
        tabs::draw(screen, self.tool, lang);
        match self.tool {
            Some(Tool::Puzzle) => editor::draw(screen, self),
            Some(Tool::Play) => coach.iter().for_each(|coach| coach::draw(screen, coach, game, lang)),
            Some(Tool::Predict) => predict::draw(screen, &self.modes.predict, lang),
            Some(Tool::Zeros) => screen.html("zeros", html! { @for text in lang.zeros(shown.puzzle) { p { (text) } } }),
            Some(Tool::Tree) => tree::draw(screen, self, layout.panels[&Panel::Tools]),
            Some(Tool::Count) => count::draw(screen, self),
            Some(Tool::Strategy) => race::draw(screen, &self.jobs, shown.puzzle.strategy(), lang),
            Some(Tool::Lab) => {
                lab::draw(screen, &self.modes.lab, lang);
                verdict::draw(screen, &self.modes.lab, lang);
                debugger::draw(screen, &self.modes.lab, lang);
                texts::draw(screen, &self.modes.lab.draft, self.clock, lang);
            }
            Some(Tool::Class) => {
                lesson::draw_cards(screen, self);
                desk::draw(screen, self);
            }
            None => program::draw(screen, &listing, self.style, shown.event, lang),
        }
        task::draw(screen, self);
        lesson::draw_scene(screen, self);
        controls::draw(screen, self);
        share::draw(screen, self);
        story::draw(screen, self, &shown, layout.panels[&Panel::Story]);
        screen.flag("stage", "data-colours", self.shows_colours(coach.as_ref()));
        matrix::draw(screen, &shown, coach.as_ref(), layout.cell);
        marks::draw(screen, &shown, coach.as_ref(), lang);
        finals::draw(screen, &shown, layout.finals_cell);
        figure::draw(screen, &shown, lang);
        stack::draw(screen, &shown, layout.panels[&Panel::Stack], lang);
        solutions::draw(screen, &shown, self.mode(), lang);
        let calls = layout.panels.get(&Panel::Calls);
        calls.inspect(|_| calls::draw(screen, &shown));
        // These measure the page. After every write, they cost one layout between them.
        tabs::keep_in_view(screen, self.tool);
        stack::keep_in_view(screen, &shown, layout.panels[&Panel::Stack]);
        calls.inspect(|rect| calls::keep_in_view(screen, &shown, rect.height));
        if self.tool == Some(Tool::Lab) {
            debugger::keep_in_view(screen, &self.modes.lab);
        }
        page
    }

    /// The tree as it is drawn now, if it is.
    pub(in crate::app) fn tree_picture(&self) -> Option<TreePicture> {
        let layout = self.layout(&listing(self.puzzle(), self.style, self.lang));
        Some(tree::picture(self, *layout.panels.get(&Panel::Tools)?))
    }

    fn layout(&self, listing: &[Code; 3]) -> Layout {
        // An exercise may have a board of its own.
        let needs = Needs::new(self.modes.active().board_view().puzzle, listing, self.tool);
        let is_at_desk = self.tool == Some(Tool::Class) && self.desk.station != Station::Home;
        lay_out(self.room, &needs.with(self.style.form, self.teaching.scene.is_some()).widened(is_at_desk))
    }

    /// Whether the chessboard's colours are part of what the page is saying.
    fn shows_colours(&self, coach: Option<&Coach>) -> bool {
        let hopeless = self.modes.search.hopeless.filter(|_| self.mode() == Mode::Search);
        let reason = hopeless.or(coach.and_then(|coach| coach.fatal?.reason));
        self.tool == Some(Tool::Zeros) || reason.is_some_and(Reason::is_about_colours)
    }
}
