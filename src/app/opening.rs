//! Making the screen what a link says.

use std::str::FromStr;

use super::editor::Editor;
use super::modes::Mode;
use super::refusal::Field;
use super::session::Session;
use super::sharing::Warning;
use super::tool::Tool;
use super::visits::Arrival;
use crate::lessons::scene;
use crate::listing::Style;
use crate::puzzle::{Key, Link, Puzzle};
use crate::search::Goal;
use crate::wording::Lang;

/// Reads the word that a link has for a key. One that means nothing here is left aside, with a warning.
fn word<T>(link: &Link, key: Key, read: impl Fn(&str) -> Option<T>, warnings: &mut Vec<Warning>) -> Option<T> {
    let word = link.words.get(&key)?;
    let value = read(word);
    warnings.extend(value.is_none().then(|| Warning::UnknownWord(key, word.clone())));
    value
}

fn parse<T: FromStr>(word: &str) -> Option<T> {
    word.parse().ok()
}

impl Session {
    /// A link with nothing but a scene opens what that scene sets. With more, the scene is only its question.
    pub(super) fn open(&mut self, link: &Link, arrival: Arrival) {
        let mut warnings = Vec::new();
        let view = word(link, Key::View, parse::<Tool>, &mut warnings);
        let (notation, form) =
            (word(link, Key::Code, parse, &mut warnings), word(link, Key::Form, parse, &mut warnings));
        let number =
            word(link, Key::Scene, |word| parse(word).filter(|&number| scene(number).is_some()), &mut warnings);
        let is_bare = link.puzzle == Puzzle::default() && link.cycle == 0 && view.is_none();

        self.style = Style { notation: notation.unwrap_or_default(), form: form.unwrap_or_default() };
        match number {
            Some(number) if is_bare => self.show_scene(number, false, arrival),
            Some(_) | None => {
                let tool = view.or(self.tool.filter(|tool| link.cycle == 0 || tool.mode() == Mode::Search));
                self.set_stage(link, tool, arrival);
                if number.is_some() {
                    (self.teaching.scene, self.teaching.is_answered) = (number, false);
                }
            }
        }
        self.set_lang(if link.english { Lang::English } else { Lang::Italian });
        (self.opening, self.sharing.warnings) = (link.clone(), warnings);
    }

    /// A scene keeps the language and the notation that the class works in.
    pub(super) fn show_scene(&mut self, number: usize, is_answered: bool, arrival: Arrival) {
        let Some(link) = scene(number).and_then(|scene| scene.link(is_answered).parse::<Link>().ok()) else { return };
        self.set_stage(&link, link.words.get(&Key::View).and_then(|word| parse(word)), arrival);
        self.style.form = link.words.get(&Key::Form).and_then(|word| parse(word)).unwrap_or_default();
        (self.teaching.scene, self.teaching.is_answered) = (Some(number), is_answered);
        if let Some(exercise) = scene(number).and_then(|scene| scene.exercise) {
            self.modes.lab.choose(exercise, self.lang);
        }
    }

    /// Turns to a link's puzzle, and sets off for its cycle. Its path is a position of the game too, and in a game only that.
    fn set_stage(&mut self, link: &Link, tool: Option<Tool>, arrival: Arrival) {
        let in_game = tool.map(Tool::mode) == Some(Mode::Game);
        let puzzle = if in_game { link.puzzle.with_opening(&[link.puzzle.start()]) } else { link.puzzle.clone() };
        self.change_puzzle(&puzzle, arrival);
        self.close_task();
        self.open_tool(tool);
        self.editor = Editor { brush: self.editor.brush, ..Editor::default() };
        self.refusals.retain(|&field, _| field == Field::Interval);
        if in_game || link.puzzle.has_fixed_path() {
            self.modes.game.games.current.stand_at(link.puzzle.opening());
        }
        if link.cycle > 0 {
            self.jump(Goal::Cycle(link.cycle));
        }
    }
}
