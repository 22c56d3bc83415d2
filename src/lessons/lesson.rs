//! A lesson, as its file has it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::lab::{BoxLines, Exercise, Language};
use crate::wording::{Lang, say};

/// In characters.
const LONGEST_SHORT_TITLE: usize = 70;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Lesson {
    format: String,
    version: u32,
    pub title: Text,
    pub scenes: Vec<Scene>,
    /// The programs that the scenes name, each in one or more languages.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub programs: BTreeMap<String, Vec<BoxLines>>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Scene {
    /// What links call a scene that comes with the page. It never changes, wherever the scene is moved.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub number: Option<usize>,
    /// For the index. With none, the index has the start of the question.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub title: Option<Text>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub minutes: Option<u8>,
    /// The puzzle, the moment and the tool.
    pub link: String,
    /// The link to open when the answer is shown, if it is a different one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub then: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub program: Option<SceneProgram>,
    /// The programs whose parts are set side by side. Those of the last are hidden until the answer.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub parts: Vec<String>,
    /// Up to three. The first is the one that the question is about. With none, the whole screen shows.
    #[serde(default)]
    pub panels: Vec<ScenePanel>,
    /// The panels to show with the answer, if they are different ones.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub then_panels: Option<Vec<ScenePanel>>,
    #[serde(default)]
    pub controls: SceneControls,
    pub question: Text,
    pub answer: Text,
    /// For each number in the text, how the tests measure it.
    #[serde(default, skip_serializing)]
    pub figures: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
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
    Parts,
    // These show the scene's own program.
    Code,
    Variables,
    CallTree,
    Chessboard,
}

/// The controls that a scene uses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub(crate) enum SceneControls {
    #[default]
    None,
    /// Indietro and Azzera.
    Game,
    /// Indietro and Passo. They move a scene's own program by lines.
    Step,
    /// Esegui, Pausa and the pace.
    Run,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub(crate) enum Text {
    Plain(String),
    Bilingual { it: String, en: String },
}

impl Default for Text {
    fn default() -> Self {
        Self::Plain(String::new())
    }
}

impl Text {
    pub fn get(&self, lang: Lang) -> &str {
        match (self, lang) {
            (Self::Plain(text), _) => text,
            (Self::Bilingual { it, .. }, Lang::Italian) => it,
            (Self::Bilingual { en, .. }, Lang::English) => en,
        }
    }
}

impl ScenePanel {
    pub fn needs_program(self) -> bool {
        matches!(self, Self::Code | Self::Variables | Self::CallTree | Self::Chessboard)
    }
}

impl Lesson {
    pub const FORMAT: &str = "percorsi-lesson";
    pub const VERSION: u32 = 1;

    pub fn new(title: String) -> Self {
        let title = Text::Plain(title);
        Self {
            format: Self::FORMAT.into(),
            version: Self::VERSION,
            title,
            scenes: Vec::new(),
            programs: BTreeMap::new(),
        }
    }

    pub fn title_in(&self, lang: Lang) -> String {
        let title = self.title.get(lang).trim();
        if title.is_empty() { say::lesson_untitled(lang) } else { title.into() }
    }

    /// There are none unless every scene has its minutes.
    pub fn minutes(&self) -> Option<u32> {
        self.scenes.iter().map(|scene| scene.minutes.map(u32::from)).sum::<Option<u32>>().filter(|&sum| sum > 0)
    }

    /// Returns the name that the program has here: the wanted one, unless another program has that.
    pub fn add_program(&mut self, wanted_name: &str, versions: Vec<BoxLines>) -> String {
        let is_free = |name: &String| self.programs.get(name).is_none_or(|known| *known == versions);
        let numbered = (2..).map(|number| format!("{wanted_name} {number}"));
        let name = std::iter::once(wanted_name.to_owned()).chain(numbered).find(is_free).expect("the names never end");
        self.programs.insert(name.clone(), versions);
        name
    }

    /// Also removes the programs that no other scene uses.
    pub fn remove_scene(&mut self, index: usize) {
        self.scenes.remove(index);
        self.programs.retain(|name, _| self.scenes.iter().flat_map(Scene::program_names).any(|used| used == name));
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SceneProgram {
    pub name: String,
    /// The comment of the statements that are switched off.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub off: Option<String>,
    /// With one, the program is judged as that exercise.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub exercise: Option<Exercise>,
    /// For each language, the step of the question and that of the answer. At 0 the program has not started.
    pub steps: BTreeMap<Language, [u64; 2]>,
}

impl SceneProgram {
    pub fn step(&self, language: Language, is_answered: bool) -> u64 {
        self.steps.get(&language).map_or(0, |steps| steps[usize::from(is_answered)])
    }
}

impl Scene {
    pub fn panels(&self, is_answered: bool) -> &[ScenePanel] {
        self.then_panels.as_ref().filter(|_| is_answered).unwrap_or(&self.panels)
    }

    pub fn link(&self, is_answered: bool) -> &str {
        self.then.as_ref().filter(|_| is_answered).unwrap_or(&self.link)
    }

    pub fn words(&self, is_answered: bool) -> &Text {
        if is_answered { &self.answer } else { &self.question }
    }

    pub fn short_title(&self, lang: Lang) -> String {
        let text = self.title.as_ref().unwrap_or(&self.question).get(lang);
        let start: String = text.chars().take(LONGEST_SHORT_TITLE).collect();
        if start.len() < text.len() { start + "…" } else { start }
    }

    pub fn program_names(&self) -> impl Iterator<Item = &String> {
        self.program.iter().map(|program| &program.name).chain(&self.parts)
    }
}
