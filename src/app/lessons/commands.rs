//! Moving through the lessons.

use serde::Deserialize;

use super::state::Lessons;
use crate::app::common::{Accepted, Arrival, Context, Effect, Refused, ScenePosition};
use crate::lessons::scene;
use crate::puzzle::Key;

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
    Close,
}

impl Lessons {
    pub fn handle(&mut self, command: LessonsCommand, context: &mut Context) -> Accepted {
        let open = self.scene.ok_or(Refused);
        let position = match command {
            LessonsCommand::Scene(number) => ScenePosition::question(number),
            LessonsCommand::Resume => open.unwrap_or(ScenePosition::question(self.closed_at.unwrap_or(1))),
            LessonsCommand::Next => ScenePosition::question(open?.number + 1),
            LessonsCommand::Previous => ScenePosition::question(open?.number - 1),
            LessonsCommand::ToggleAnswer => {
                let mut position = open?;
                position.is_answered = !position.is_answered;
                let changes_only_words = scene(position.number).is_some_and(|scene| scene.then.is_none());
                if changes_only_words && !context.settings.shows_search() {
                    // A pupil's game or program stays on the board.
                    self.scene = Some(position);
                    return Ok(());
                }
                position
            }
            LessonsCommand::Close => {
                self.closed_at = self.scene.take().map(|scene| scene.number);
                return Ok(());
            }
        };
        open_scene(position, Arrival::Opened, context);
        Ok(())
    }
}

/// Sets the screen as a scene has it. The language and the notation stay those that the class works in.
pub(crate) fn open_scene(position: ScenePosition, arrival: Arrival, context: &mut Context) {
    let Some(link) = position.link() else { return };
    let tool = link.word(Key::View);
    let form = link.word(Key::Form).unwrap_or_default();
    context.ask(Effect::ShowLink(Box::new(link), tool, arrival));
    context.ask(Effect::SetForm(form));
    context.ask(Effect::SetSceneText(Some(position)));
    if let Some(exercise) = scene(position.number).and_then(|scene| scene.exercise) {
        context.ask(Effect::ChooseExercise(exercise));
    }
}
