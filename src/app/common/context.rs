//! What a feature is handed when it is to change.

use super::clock::Clock;
use super::effect::{Effect, ProgramSource, ViewedProgram};
use super::settings::Settings;
use super::store::Store;
use crate::app::files::Program;
use crate::puzzle::Puzzle;
use crate::wording::Lang;

pub(crate) struct Context<'a> {
    pub settings: &'a Settings,
    pub store: &'a mut Store,
    pub clock: Clock,
    /// What the feature wants done. The session carries these out in order, after the feature has returned.
    pub effects: Vec<Effect>,
}

impl<'a> Context<'a> {
    pub fn lang(&self) -> Lang {
        self.settings.lang
    }

    pub fn puzzle(&self) -> &'a Puzzle {
        &self.settings.puzzle
    }

    pub fn ask(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    /// Asks for a puzzle, unless the page has it already.
    pub fn ask_for_puzzle(&mut self, puzzle: &Puzzle) {
        if puzzle != self.puzzle() {
            self.ask(Effect::StartPuzzle(puzzle.clone()));
        }
    }

    /// Asks for the laboratory to show a program that is not the pupil's own text, on that program's puzzle.
    pub fn ask_to_view(
        &mut self,
        program: Program,
        puzzle: &Puzzle,
        name: String,
        source: ProgramSource,
        copy_key: Option<String>,
    ) {
        let viewed = ViewedProgram { program, name, source, copy_key, previous_puzzle: self.puzzle().clone() };
        self.ask(Effect::SetTask(None));
        self.ask_for_puzzle(puzzle);
        self.ask(Effect::ViewProgram(Box::new(viewed)));
    }
}
