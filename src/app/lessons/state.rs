//! Where the class is in the lessons.

use crate::app::common::ScenePosition;

#[derive(Default)]
pub(crate) struct Lessons {
    /// The scene whose words are on the screen, whatever the teacher has done to the stage since.
    pub scene: Option<ScenePosition>,
    /// The number of the scene at which a lesson was last closed.
    pub(super) closed_at: Option<usize>,
}
