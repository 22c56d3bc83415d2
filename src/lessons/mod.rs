//! What a lesson is, and the three that come with the page. Each of those is a JSON file in this folder, in the format
//! that a teacher's own lesson has. `docs/lessons.md` describes it.

mod built_in;
mod check;
mod lesson;
mod program;
#[cfg(test)]
mod tests;

pub(crate) use built_in::{built_in_lessons, numbered_scene};
pub(crate) use check::LessonError;
pub(crate) use lesson::{Lesson, Scene, SceneControls, ScenePanel, SceneProgram, Text};
pub(crate) use program::MethodPart;
