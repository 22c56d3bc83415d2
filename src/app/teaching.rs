//! Where the class is in the lessons.

#[derive(Default)]
pub(super) struct Teaching {
    /// The scene whose question is on the screen, wherever the teacher has wandered since.
    pub scene: Option<usize>,
    pub is_answered: bool,
    /// The scene at which the lesson was last closed.
    pub left_at: Option<usize>,
}
