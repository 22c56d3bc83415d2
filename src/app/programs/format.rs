//! A program as text, in a file and in storage alike. `docs/laboratory.md` has the format.

use serde::{Deserialize, Serialize};

use super::file::{FileError, read_json, text_of};
use crate::lab::{Boxes, Exercise};
use crate::listing::starting_program;
use crate::puzzle::{FoundLink, Puzzle};
use crate::wording::Lang;

const FORMAT: &str = "percorsi-program";
const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Program {
    pub exercise: Exercise,
    /// The puzzle that it was written for.
    pub link: String,
    pub boxes: Boxes,
    /// In storage, the name of the file that this is an edited copy of.
    pub file: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct Saved {
    format: String,
    version: u32,
    exercise: Exercise,
    link: String,
    init: Vec<String>,
    cycle: Vec<String>,
    #[serde(rename = "try")]
    attempt: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    file: Option<String>,
}

/// The boxes as a file has them, so that it can be read in any editor.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Lines {
    init: Vec<String>,
    cycle: Vec<String>,
    #[serde(rename = "try")]
    attempt: Vec<String>,
}

impl From<Boxes> for Lines {
    fn from(Boxes { init, cycle, attempt }: Boxes) -> Self {
        let [init, cycle, attempt] = [init, cycle, attempt].map(|text| text.split('\n').map(String::from).collect());
        Self { init, cycle, attempt }
    }
}

impl From<Lines> for Boxes {
    fn from(Lines { init, cycle, attempt }: Lines) -> Self {
        Self { init: init.join("\n"), cycle: cycle.join("\n"), attempt: attempt.join("\n") }
    }
}

impl Program {
    pub fn write(&self) -> String {
        let Lines { init, cycle, attempt } = self.boxes.clone().into();
        let (format, exercise, link) = (FORMAT.into(), self.exercise, self.link.clone());
        let saved = Saved { format, version: VERSION, exercise, link, init, cycle, attempt, file: self.file.clone() };
        serde_json::to_string_pretty(&saved).expect("text and numbers can be written") + "\n"
    }

    pub fn read(text: &str) -> Result<Self, FileError> {
        let Saved { exercise, link, init, cycle, attempt, file, .. } = read_json(text, FORMAT, VERSION)?;
        Ok(Self { exercise, link, boxes: Lines { init, cycle, attempt }.into(), file })
    }

    /// Reads a file, with the puzzle that it names.
    pub fn open(bytes: &[u8]) -> Result<(Self, Puzzle), FileError> {
        let text = text_of(bytes)?;
        let program = Self::read(&text)?;
        let puzzle = program.puzzle().map_err(|error| match error {
            FileError::Garbled => {
                FileError::Damaged(text.lines().take_while(|line| !line.contains("\"link\"")).count() + 1)
            }
            other => other,
        })?;
        Ok((program, puzzle))
    }

    pub fn puzzle(&self) -> Result<Puzzle, FileError> {
        let found = FoundLink::new(&self.link, &[]).map_err(FileError::BadLink)?;
        if found.has_known_key || self.link.trim().is_empty() { Ok(found.link.puzzle) } else { Err(FileError::Garbled) }
    }

    /// Whether it is the text that its exercise starts from, and so nobody's work.
    pub fn is_untouched(&self) -> bool {
        let Ok(puzzle) = self.link.parse() else { return false };
        [Lang::Italian, Lang::English]
            .into_iter()
            .any(|lang| starting_program(self.exercise, &puzzle, lang) == self.boxes)
    }
}
