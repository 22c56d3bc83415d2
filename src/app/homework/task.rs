//! What a teacher sets.

use percent_encoding::percent_decode_str;
use serde::{Deserialize, Serialize};

use super::parcel;
use crate::app::programs::{FileError, Lines, read_json};
use crate::lab::{Boxes, Exercise};
use crate::listing::starting_program;
use crate::practice::Round;
use crate::puzzle::Puzzle;
use crate::wording::Lang;

const FORMAT: &str = "percorsi-task";
const VERSION: u32 = 1;

/// Mail programs and chats keep a link of this length whole.
const LONGEST_LINK: usize = 4000;

#[derive(Debug)]
pub(crate) struct Task {
    /// It follows from the rest, so a task that has been tampered with is another task.
    pub id: String,
    pub title: String,
    pub statement: String,
    pub puzzle: Puzzle,
    pub assignment: Assignment,
    /// What follows the `#` of its link, if it fits in one.
    pub link: Option<String>,
    saved: Saved,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Assignment {
    /// The L values of each question's moment.
    Predict(Vec<Vec<u8>>),
    /// With no text of the teacher's, it starts from the exercise's.
    Program { exercise: Exercise, hints: bool, start: Option<Lines> },
}

/// The id is the fingerprint of this as JSON, so a new field takes a new version.
#[derive(Debug, Serialize, Deserialize)]
struct Saved {
    format: String,
    version: u32,
    title: String,
    statement: String,
    link: String,
    #[serde(flatten)]
    assignment: Assignment,
}

impl Task {
    pub fn new(title: String, statement: String, puzzle: &Puzzle, assignment: Assignment) -> Result<Self, FileError> {
        Self::of(Saved {
            format: FORMAT.into(),
            version: VERSION,
            title,
            statement,
            link: puzzle.to_string(),
            assignment,
        })
    }

    fn of(saved: Saved) -> Result<Self, FileError> {
        let compact = serde_json::to_string(&saved).expect("text and numbers can be written");
        let task = Self {
            id: format!("{:016x}", parcel::fingerprint(&compact)),
            title: saved.title.clone(),
            statement: saved.statement.clone(),
            puzzle: saved.link.parse().map_err(FileError::BadLink)?,
            assignment: saved.assignment.clone(),
            link: Some(parcel::wrap("task", &compact)).filter(|link| link.len() <= LONGEST_LINK),
            saved,
        };
        let is_whole = task.exercise().is_some() || task.round().is_some();
        if is_whole { Ok(task) } else { Err(FileError::Garbled) }
    }

    pub fn read(text: &str) -> Result<Self, FileError> {
        Self::of(read_json(text, FORMAT, VERSION)?)
    }

    pub fn write(&self) -> String {
        serde_json::to_string_pretty(&self.saved).expect("text and numbers can be written") + "\n"
    }

    /// The task in a link, if it is the link to one. A mail filter may have encoded it, more than once.
    pub fn in_link(text: &str) -> Option<Result<Self, FileError>> {
        let decode = |text: String, _| percent_decode_str(&text).decode_utf8_lossy().into_owned();
        let found = parcel::unwrap_all("task", &(0..3).fold(text.to_owned(), decode)).into_iter().next()?;
        Some(found.and_then(|text| Self::read(&text)))
    }

    pub fn round(&self) -> Option<Round> {
        if let Assignment::Predict(stacks) = &self.assignment { Round::of(&self.puzzle, stacks) } else { None }
    }

    pub fn exercise(&self) -> Option<Exercise> {
        if let Assignment::Program { exercise, .. } = self.assignment { Some(exercise) } else { None }
    }

    /// The teacher's own starting text, if there is one.
    pub fn own_start(&self) -> Option<Boxes> {
        if let Assignment::Program { start, .. } = &self.assignment { start.clone().map(Boxes::from) } else { None }
    }

    pub fn has_hints(&self) -> bool {
        matches!(self.assignment, Assignment::Program { hints: true, .. })
    }

    pub fn is_untouched(&self, boxes: &Boxes) -> bool {
        let start = |lang| self.own_start().or_else(|| Some(starting_program(self.exercise()?, &self.puzzle, lang)));
        [Lang::Italian, Lang::English].into_iter().any(|lang| start(lang).as_ref() == Some(boxes))
    }
}
