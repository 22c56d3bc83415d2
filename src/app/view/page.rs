//! The whole page, from its panels.

use maud::html;
use strum::VariantArray;

use super::screen::Screen;
use super::{board, coach, controls, count, editor, figure, finals, lab, marks, matrix, program, race};
use super::{solutions, stack, story, tree};
use crate::app::modes::{Coach, Mode};
use crate::app::session::Session;
use crate::app::tool::Tool;
use crate::search::{Event, Outcome};

impl Session {
    pub fn screen(&self) -> Screen {
        let mut page = Screen { hurried: self.pace.is_blurred(), ..Screen::default() };
        let (screen, lang, mut shown) = (&mut page, self.lang, self.modes.active().snapshot());
        if let Event::Tried { outcome: outcome @ Outcome::Solved, .. } = &mut shown.event
            && screen.hurried
        {
            // At that speed, the colours of a solution would only flash.
            *outcome = Outcome::Placed;
        }
        let game = &self.modes.game.games.current;
        let coach = (self.mode() == Mode::Game).then(|| Coach::new(game, &self.jobs));

        board::lay_out(screen, shown.puzzle);
        self.draw_tabs(screen);
        match self.tool {
            Some(Tool::Puzzle) => editor::draw(screen, &self.editor, self.puzzle()),
            Some(Tool::Play) => coach.iter().for_each(|coach| coach::draw(screen, coach, game, lang)),
            Some(Tool::Zeros) => screen.html("zeros", html! { @for text in lang.zeros(shown.puzzle) { p { (text) } } }),
            Some(Tool::Tree) => tree::draw(screen, self),
            Some(Tool::Count) => count::draw(screen, self),
            Some(Tool::Strategy) => race::draw(screen, &self.jobs, shown.puzzle.strategy(), lang),
            Some(Tool::Lab) => lab::draw(screen, &self.modes.lab, lang),
            Some(Tool::Examples | Tool::Lesson) | None => {}
        }
        controls::draw(screen, self);
        story::draw(screen, self, &shown, coach.as_ref());
        matrix::draw(screen, &shown, coach.as_ref());
        marks::draw(screen, &shown, coach.as_ref(), lang);
        finals::draw(screen, &shown);
        figure::draw(screen, &shown, lang);
        program::draw(screen, &shown, lang);
        stack::draw(screen, &shown, lang);
        solutions::draw(screen, &shown, self.mode(), lang);
        // These measure the page. After every write, they cost one layout between them.
        matrix::keep_in_view(screen, &shown);
        stack::keep_in_view(screen, &shown, self.tool);
        page
    }

    fn draw_tabs(&self, screen: &mut Screen) {
        screen.attribute("page", "data-open", self.tool.map_or("", <&str>::from));
        screen.attribute("more", "aria-expanded", self.tool.is_some());
        screen.show("tools", self.tool.is_some());
        screen.show("program", self.tool.is_none());
        for &tool in Tool::VARIANTS {
            let name: &str = tool.into();
            screen.show(&format!("pane-{name}"), self.tool == Some(tool));
            screen.attribute(&format!("tab-{name}"), "aria-pressed", self.tool == Some(tool));
        }
    }
}
