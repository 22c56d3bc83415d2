//! What the lessons' controls ask for.

use serde::Deserialize;

use super::capture::NewScene;
use super::editing::LessonEdit;
use super::state::Lessons;
use crate::app::common::{Accepted, ClassPage, Context, Effect, Place, ProgramOnShow, Refused, ScenePosition};

/// A lesson is given by its id, and a scene of it by its index.
#[derive(Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum LessonsCommand {
    /// Opens a scene that comes with the page, by its number.
    Scene(usize),
    Open(u64, usize),
    /// Opens the lesson where it was closed, or sets the scene that is open again.
    Resume,
    Next,
    Previous,
    /// A presenter's two keys. They go through a scene's program line by line, and otherwise turn the scenes.
    Forward,
    Backward,
    /// Turns from the question to the answer, or back.
    ToggleAnswer,
    /// Brings back all that the scene leaves out, or hides it again.
    ToggleAll,
    Close,

    /// Aggiungi a una lezione is about to open.
    PrepareToAdd,
    Add(NewScene),
    /// Makes a lesson the one to save as a file.
    Choose(u64),
    ShowEditor(u64),
    ShowHandout(u64),
    Copy(u64),
    Edit(LessonEdit),
    Delete(u64),
    UndoDeletion,
    /// A lesson's file, by its name and its text.
    OpenFile(String, String),
}

impl Lessons {
    /// `here` is the place that the page is in, and `program` is the one in the laboratory, if that is open.
    pub fn handle(
        &mut self,
        command: LessonsCommand,
        here: &Place,
        program: Option<ProgramOnShow>,
        context: &mut Context,
    ) -> Accepted {
        // Another tab may have changed a lesson.
        self.library.read(context.store);
        self.has_just_added = false;
        self.refusals.clear();
        match command {
            LessonsCommand::Scene(number) => self.go_to(ScenePosition::question(number), context)?,
            LessonsCommand::Open(id, index) => self.go_to(self.library.question(id, index).ok_or(Refused)?, context)?,
            LessonsCommand::Resume => self.resume(context)?,
            LessonsCommand::Next => self.turn(1, context)?,
            LessonsCommand::Previous => self.turn(-1, context)?,
            LessonsCommand::Forward => self.present(1, here.scene_step, context)?,
            LessonsCommand::Backward => self.present(-1, here.scene_step, context)?,
            LessonsCommand::ToggleAnswer => self.toggle_answer(here, context)?,
            LessonsCommand::ToggleAll => self.toggle_all(here, context)?,
            LessonsCommand::Close => self.closed_at = self.scene.take().map(|open| open.position),

            LessonsCommand::PrepareToAdd => context.ask(Effect::Pause),
            LessonsCommand::Add(new) => self.add_screen(new, here, program, context)?,
            LessonsCommand::Choose(id) => self.chosen = Some(id),
            LessonsCommand::ShowEditor(id) => self.show_editor(id, context),
            LessonsCommand::ShowHandout(id) => {
                self.chosen = Some(id);
                self.start_handout(context);
                context.ask(Effect::ShowClassPage(ClassPage::Handout));
            }
            LessonsCommand::Copy(id) => self.copy(id, context)?,
            LessonsCommand::Edit(edit) => self.edit(edit, context)?,
            LessonsCommand::Delete(id) => self.delete(id, context)?,
            LessonsCommand::UndoDeletion => self.undo_deletion(context)?,
            LessonsCommand::OpenFile(name, text) => self.open_file(name, &text, context)?,
        }
        Ok(())
    }
}
