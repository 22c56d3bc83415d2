//! Moving through the lessons.

use serde::Deserialize;

use crate::app::modes::Mode;
use crate::app::refusal::{Accepted, Refused};
use crate::app::session::Session;
use crate::app::visits::Arrival;
use crate::lessons::scene;

#[derive(Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Teach {
    Scene(usize),
    /// Opens the lesson where it was left, or sets the scene that is open again.
    Resume,
    Next,
    Previous,
    /// Turns from the question to the answer, or back.
    ToggleAnswer,
    Close,
}

impl Session {
    pub(super) fn teach(&mut self, command: Teach) -> Accepted {
        let (open, is_answered) = (self.teaching.scene.ok_or(Refused), self.teaching.is_answered);
        let (number, is_answered) = match command {
            Teach::Scene(number) => (number, false),
            Teach::Resume => open.map_or((self.teaching.left_at.unwrap_or(1), false), |number| (number, is_answered)),
            Teach::Next => (open? + 1, false),
            Teach::Previous => (open? - 1, false),
            Teach::ToggleAnswer => (open?, !is_answered),
            Teach::Close => {
                self.teaching.left_at = self.teaching.scene.take();
                return Ok(());
            }
        };
        let only_words = scene(number).is_some_and(|scene| scene.then.is_none());
        if matches!(command, Teach::ToggleAnswer) && only_words && self.mode() != Mode::Search {
            // A pupil's game or program stays on the board.
            self.teaching.is_answered = is_answered;
        } else {
            self.show_scene(number, is_answered, Arrival::Opened);
        }
        Ok(())
    }
}
