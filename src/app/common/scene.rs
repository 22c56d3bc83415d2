//! Where a class is in the lessons.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::tool::Tool;
use crate::lab::Language;
use crate::lessons::{Lesson, Scene, ScenePanel, numbered_scene};
use crate::puzzle::{Key, Link};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ScenePosition {
    /// The number that links know the scene by. In a teacher's own lesson it is the scene's place, from 1.
    pub number: usize,
    pub is_answered: bool,
    /// Whether the panels and the controls that the scene leaves out have been brought back.
    #[serde(default)]
    pub shows_all: bool,
    /// The id of a teacher's own lesson.
    #[serde(default)]
    pub own_lesson: Option<u64>,
}

impl ScenePosition {
    pub fn question(number: usize) -> Self {
        Self { number, is_answered: false, shows_all: false, own_lesson: None }
    }

    pub fn is_same_scene(self, other: Self) -> bool {
        (self.number, self.own_lesson) == (other.number, other.own_lesson)
    }
}

/// A position, with the scene that it stands for.
#[derive(Clone)]
pub(crate) struct OpenScene {
    pub position: ScenePosition,
    pub lesson: Arc<Lesson>,
    pub index: usize,
}

impl OpenScene {
    /// There is none for a position in a teacher's own lesson.
    pub fn built_in(position: ScenePosition) -> Option<Self> {
        let (lesson, index) = numbered_scene(position.number).filter(|_| position.own_lesson.is_none())?;
        Some(Self { position, lesson: lesson.clone(), index })
    }

    pub fn scene(&self) -> &Scene {
        &self.lesson.scenes[self.index]
    }

    /// The puzzle, the moment and the tool that the scene sets.
    pub fn link(&self) -> Link {
        self.scene().link(self.position.is_answered).parse().expect("a lesson is checked as it is read")
    }

    pub fn tool(&self) -> Option<Tool> {
        self.link().word(Key::View)
    }

    /// The step of its program at the question or at the answer, for a class that writes in this language.
    pub fn step(&self, wanted: Language, is_answered: bool) -> Option<u64> {
        let program = self.scene().program.as_ref()?;
        let language = self.lesson.program(&program.name, wanted)?.language;
        Some(program.step(language, is_answered))
    }

    /// The scene's panels, while they have the stage to themselves. Opening another tool brings everything back.
    pub fn panels_alone(&self, open_tool: Option<Tool>) -> Option<&[ScenePanel]> {
        let panels = self.scene().panels(self.position.is_answered);
        (!self.position.shows_all && !panels.is_empty() && open_tool == self.tool()).then_some(panels)
    }

    /// Whether the screen, given as its link, is still what the scene has set. Language and notation do not count.
    pub fn is_on_screen(&self, screen: &Link) -> bool {
        let mut screen = Link { english: false, ..screen.clone() };
        screen.words.retain(|key, _| !matches!(key, Key::Code | Key::Scene | Key::Answer));
        self.link() == screen
    }
}
