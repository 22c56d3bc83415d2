//! Reading the lessons. Their scenes are numbered from 1, straight through them all.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::lab::Exercise;
use crate::wording::Lang;

static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
    let files = [include_str!("backtracking.json"), include_str!("recursion.json")];
    files.into_iter().map(|file| serde_json::from_str(file).expect("the tests read every lesson")).collect()
});

#[derive(Deserialize)]
pub(crate) struct Lesson {
    pub title: Words,
    pub scenes: Vec<Scene>,
}

#[derive(Deserialize)]
pub(crate) struct Scene {
    /// The puzzle, the moment and the tool.
    pub link: String,
    /// Those that come with the answer, if they differ.
    pub then: Option<String>,
    /// The one to choose in the laboratory.
    pub exercise: Option<Exercise>,
    pub question: Words,
    pub answer: Words,
    /// What each number in the words is, for the tests to ask the engine: a measure, and a link if not the answer's.
    #[cfg(test)]
    pub figures: Vec<String>,
}

#[derive(Deserialize)]
pub(crate) struct Words {
    it: String,
    en: String,
}

impl Words {
    pub fn get(&self, lang: Lang) -> &str {
        match lang {
            Lang::Italian => &self.it,
            Lang::English => &self.en,
        }
    }
}

impl Scene {
    pub fn link(&self, answered: bool) -> &str {
        self.then.as_ref().filter(|_| answered).unwrap_or(&self.link)
    }
}

/// Each lesson, with the number of its first scene.
pub(crate) fn lessons() -> impl Iterator<Item = (usize, &'static Lesson)> {
    LESSONS.iter().scan(1, |first, lesson| Some((std::mem::replace(first, *first + lesson.scenes.len()), lesson)))
}

pub(crate) fn scene(number: usize) -> Option<&'static Scene> {
    LESSONS.iter().flat_map(|lesson| &lesson.scenes).nth(number.checked_sub(1)?)
}
