//! Where someone is: all that a reload, or Back, returns to. The browser keeps it with each entry of its history.

use serde::{Deserialize, Serialize};

use crate::lab::Exercise;
use crate::lessons::scene;
use crate::practice::Answer;
use crate::puzzle::{Key, Link};

/// A later version may add fields, but a tab that is reloaded must still read these.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Place {
    /// The search's link, with its cycle, the tool and the language.
    pub link: String,
    /// The link to the game's position.
    pub game: String,
    pub coach: bool,
    /// The scene of the lesson, and whether its answer shows.
    pub scene: Option<(usize, bool)>,
    /// The edited copy of a file that the laboratory shows, by its exercise and its key in storage.
    pub copy: Option<(Exercise, String)>,
    /// The id of the task that is being done.
    pub task: Option<String>,
    /// The seed of the round of Prevedi, and its answers so far.
    pub round: Option<(u32, Vec<Answer>)>,
}

impl Place {
    pub fn read(text: &str) -> Option<Self> {
        serde_json::from_str(text).ok()
    }

    pub fn write(&self) -> String {
        serde_json::to_string(self).expect("text can be written")
    }
}

/// Where a class is in the lessons.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct ScenePosition {
    pub number: usize,
    pub is_answered: bool,
}

impl ScenePosition {
    pub fn question(number: usize) -> Self {
        Self { number, is_answered: false }
    }

    /// The puzzle, the moment and the tool that the scene sets.
    pub fn link(self) -> Option<Link> {
        scene(self.number)?.link(self.is_answered).parse().ok()
    }

    /// Whether the screen, given as its link, is still what the scene has set. Language and notation do not count.
    pub fn is_on_screen(self, screen: &Link) -> bool {
        let mut screen = Link { english: false, ..screen.clone() };
        screen.words.remove(&Key::Code);
        self.link().is_none_or(|link| link == screen)
    }
}
