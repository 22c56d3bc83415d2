//! Reading the lessons. Their scenes are numbered from 1, straight through them all.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::wording::Lang;

static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
    let files = [include_str!("backtracking.json"), include_str!("recursion.json")];
    files.into_iter().map(|file| serde_json::from_str(file).expect("the tests read every lesson")).collect()
});

#[derive(Deserialize)]
pub(crate) struct Lesson {
    pub title: Bilingual,
    pub scenes: Vec<Scene>,
}

#[derive(Deserialize)]
pub(crate) struct Scene {
    /// The puzzle, the moment and the tool.
    pub link: String,
    /// The link to open when the answer is shown, if it is a different one.
    pub then: Option<String>,
    /// One to three panels. The first is the one that the question is about, and a phone shows it first.
    panels: Vec<ScenePanel>,
    /// The panels to show with the answer, if they are different ones.
    then_panels: Option<Vec<ScenePanel>>,
    pub controls: SceneControls,
    pub question: Bilingual,
    pub answer: Bilingual,
    /// For each number in the text, how the tests compute it: the name of a measure, and a link if it is not the
    /// answer's.
    #[cfg(test)]
    pub figures: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum ScenePanel {
    Matrix,
    Finals,
    Moves,
    Stack,
    Program,
    Calls,
    Narration,
    /// The pane of the tool that the scene's link opens.
    Tool,
}

/// The controls that a scene uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub(crate) enum SceneControls {
    None,
    /// Indietro and Azzera.
    Game,
    /// Indietro and Passo.
    Step,
    /// Esegui, Pausa and the pace.
    Run,
}

/// A text in both languages.
#[derive(Deserialize)]
pub(crate) struct Bilingual {
    it: String,
    en: String,
}

impl Bilingual {
    pub fn get(&self, lang: Lang) -> &str {
        match lang {
            Lang::Italian => &self.it,
            Lang::English => &self.en,
        }
    }
}

impl Scene {
    pub fn panels(&self, answered: bool) -> &[ScenePanel] {
        match &self.then_panels {
            Some(panels) if answered => panels,
            Some(_) | None => &self.panels,
        }
    }

    pub fn link(&self, answered: bool) -> &str {
        match &self.then {
            Some(link) if answered => link,
            Some(_) | None => &self.link,
        }
    }
}

/// Each lesson, with the number of its first scene.
pub(crate) fn lessons() -> impl Iterator<Item = (usize, &'static Lesson)> {
    let mut next_scene = 1;
    LESSONS.iter().map(move |lesson| {
        let first_scene = next_scene;
        next_scene += lesson.scenes.len();
        (first_scene, lesson)
    })
}

pub(crate) fn scene(number: usize) -> Option<&'static Scene> {
    LESSONS.iter().flat_map(|lesson| &lesson.scenes).nth(number.checked_sub(1)?)
}
