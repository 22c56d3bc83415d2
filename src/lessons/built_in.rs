//! The lessons that come with the page.

use std::sync::{Arc, LazyLock};

use super::lesson::Lesson;

static LESSONS: LazyLock<[Arc<Lesson>; 3]> = LazyLock::new(|| {
    let files = [include_str!("backtracking.json"), include_str!("recursion.json"), include_str!("method.json")];
    files.map(|file| Arc::new(serde_json::from_str(file).expect("the tests read every lesson")))
});

pub(crate) fn built_in_lessons() -> &'static [Arc<Lesson>] {
    &*LESSONS
}

/// The lesson of the scene that links know by this number, and the scene's index in it.
pub(crate) fn numbered_scene(number: usize) -> Option<(&'static Arc<Lesson>, usize)> {
    LESSONS
        .iter()
        .find_map(|lesson| Some((lesson, lesson.scenes.iter().position(|scene| scene.number == Some(number))?)))
}
