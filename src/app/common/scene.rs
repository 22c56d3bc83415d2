//! Where a class is in the lessons.

use serde::{Deserialize, Serialize};

use super::tool::Tool;
use crate::lessons::{Scene, ScenePanel, scene};
use crate::puzzle::{Key, Link};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ScenePosition {
    pub number: usize,
    pub is_answered: bool,
    /// Whether the panels and the controls that the scene leaves out have been brought back.
    #[serde(default)]
    pub shows_all: bool,
}

impl ScenePosition {
    pub fn question(number: usize) -> Self {
        Self { number, is_answered: false, shows_all: false }
    }

    pub fn scene(self) -> Option<&'static Scene> {
        scene(self.number)
    }

    /// The puzzle, the moment and the tool that the scene sets.
    pub fn link(self) -> Option<Link> {
        self.scene()?.link(self.is_answered).parse().ok()
    }

    pub fn tool(self) -> Option<Tool> {
        self.link()?.word(Key::View)
    }

    /// The scene's panels, while they have the stage to themselves. Opening another tool brings everything back.
    pub fn panels_alone(self, open_tool: Option<Tool>) -> Option<&'static [ScenePanel]> {
        let is_alone = !self.shows_all && open_tool == self.tool();
        Some(self.scene()?.panels(self.is_answered)).filter(|_| is_alone)
    }

    /// Whether the screen, given as its link, is still what the scene has set. Language and notation do not count.
    pub fn is_on_screen(self, screen: &Link) -> bool {
        let mut screen = Link { english: false, ..screen.clone() };
        screen.words.retain(|key, _| !matches!(key, Key::Code | Key::Scene | Key::Answer));
        self.link().is_none_or(|link| link == screen)
    }
}
