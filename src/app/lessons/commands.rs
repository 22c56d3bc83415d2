//! Moving through the lessons.

use serde::Deserialize;

use super::state::Lessons;
use crate::app::common::{Accepted, Context, Effect, Place, Refused, ScenePosition};

#[derive(Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum LessonsCommand {
    Scene(usize),
    /// Opens the lesson where it was closed, or sets the scene that is open again.
    Resume,
    Next,
    Previous,
    /// Turns from the question to the answer, or back.
    ToggleAnswer,
    /// Brings back all that the scene leaves out, or hides it again.
    ToggleAll,
    Close,
}

impl Lessons {
    pub fn handle(&mut self, command: LessonsCommand, context: &mut Context) -> Accepted {
        let open = self.scene.ok_or(Refused);
        let position = match command {
            LessonsCommand::Scene(number) => ScenePosition::question(number),
            LessonsCommand::Resume => match self.scene {
                Some(position) => ScenePosition { shows_all: false, ..position },
                None => ScenePosition::question(self.closed_at.unwrap_or(1)),
            },
            LessonsCommand::Next => ScenePosition::question(open?.number + 1),
            LessonsCommand::Previous => ScenePosition::question(open?.number - 1),
            LessonsCommand::ToggleAnswer => {
                let mut position = open?;
                position.is_answered = !position.is_answered;
                let changes_only_words = position.scene().is_some_and(|scene| scene.then.is_none());
                if changes_only_words && !context.settings.shows_search() && context.settings.tool == position.tool() {
                    // A pupil's game or program stays on the board.
                    self.scene = Some(position);
                    return Ok(());
                }
                position
            }
            LessonsCommand::ToggleAll => {
                let position = open?;
                if context.settings.tool == position.tool() {
                    self.scene = Some(ScenePosition { shows_all: !position.shows_all, ..position });
                    return Ok(());
                }
                ScenePosition { shows_all: false, ..position }
            }
            LessonsCommand::Close => {
                self.closed_at = self.scene.take().map(|scene| scene.number);
                return Ok(());
            }
        };
        let choices = context.settings.link(context.puzzle(), 0);
        let place = Place::of_scene(position, &choices).ok_or(Refused)?;
        let is_new_scene = self.scene.is_none_or(|open| open.number != position.number);
        let sets_exercise = is_new_scene && place.exercise.is_some();
        context.ask(Effect::GoTo(Box::new(place)));
        // A text from an earlier try would give the answer away.
        if sets_exercise {
            context.ask(Effect::RestartProgram);
        }
        Ok(())
    }
}
