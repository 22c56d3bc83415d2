//! A place is the one description of what is on the screen. The browser keeps one with each entry of its history, a
//! reload returns to it, and a link is the part of it that can be sent to someone else.

use serde::{Deserialize, Serialize};

use super::pace::SavedPace;
use super::scene::ScenePosition;
use super::tool::{ClassPage, Tool};
use crate::lab::Exercise;
use crate::play::SavedGame;
use crate::practice::Answer;
use crate::puzzle::{Key, Link, Puzzle};

/// A later version may add fields, but a tab that is reloaded must still read these.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Place {
    /// The search's puzzle and cycle, the tool, the style of the program and the language.
    #[serde(with = "link_as_text")]
    pub link: Link,
    /// Whether the search has ended.
    pub is_finished: bool,
    /// With none, the page keeps its pace.
    pub pace: Option<SavedPace>,
    pub scene: Option<ScenePosition>,
    /// The step of a scene's program, while the laboratory has that program.
    pub scene_step: Option<u64>,
    /// The id of the lesson that is being edited or printed.
    pub lesson: Option<u64>,
    /// The link to the game's position. With none, the puzzle's game stays as it was left.
    pub game: Option<String>,
    pub coach: bool,
    /// Every game that has a move or a win. Coming to this place adds to the page's games, and removes none.
    pub games: Vec<SavedGame>,
    /// The seed of the round of Prevedi, and its answers so far. With none, the round stays as it was left.
    pub round: Option<(u32, Vec<Answer>)>,
    pub count: CountPlace,
    pub class_page: ClassPage,
    /// With none, the laboratory keeps its exercise.
    pub exercise: Option<Exercise>,
    pub viewed: Option<ViewedWork>,
    /// The edited copy of a file that the laboratory shows, by its exercise and its key in storage.
    pub copy: Option<(Exercise, String)>,
    /// The id of the task that is being done.
    pub task: Option<String>,
    /// The name of the pupil who is doing it.
    pub pupil: Option<String>,
    /// The id of the row whose work the teacher has opened, and the link to the teacher's own puzzle.
    pub review: Option<(String, String)>,
}

/// What Conta shows.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct CountPlace {
    pub is_by_start: bool,
    /// The number of the solution that was asked for, in digits.
    pub solution: Option<String>,
    /// How many cells of that solution are shown, if not all.
    pub level: Option<usize>,
}

/// A file or a hand-in that is being looked at.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ViewedWork {
    /// The name of the file, or of the pupil.
    pub name: String,
}

impl Place {
    pub fn read(text: &str) -> Option<Self> {
        serde_json::from_str(text).ok()
    }

    pub fn write(&self) -> String {
        serde_json::to_string(self).expect("text can be written")
    }

    pub fn tool(&self) -> Option<Tool> {
        self.link.word(Key::View)
    }

    /// The game's puzzle, with the moves made so far as its path.
    pub fn game_position(&self) -> Option<Puzzle> {
        self.game.as_ref()?.parse().ok()
    }
}

mod link_as_text {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    use crate::puzzle::Link;

    pub fn serialize<S: Serializer>(link: &Link, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(link)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Link, D::Error> {
        String::deserialize(from)?.parse().map_err(|_| D::Error::custom("not a link"))
    }
}
