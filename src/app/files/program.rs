//! A program as text, in a file and in storage alike. `docs/laboratory.md` has the format.

use serde::{Deserialize, Serialize};

use super::json::{FileError, check_size_to_open, read_json, write_json};
use crate::lab::{Boxes, Exercise};
use crate::listing::starting_program;
use crate::puzzle::{FoundLink, Puzzle};
use crate::wording::Lang;

const FORMAT: &str = "percorsi-program";
const VERSION: u32 = 1;

const LANGS: [Lang; 2] = [Lang::Italian, Lang::English];

/// The extensions of the files that hold only a program's text.
const PLAIN_EXTENSIONS: [&str; 5] = ["js", "mjs", "py", "c", "cpp"];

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
struct ProgramFile {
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

/// The boxes as lists of lines, so that a file can be read in any editor.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct BoxLines {
    init: Vec<String>,
    cycle: Vec<String>,
    #[serde(rename = "try")]
    attempt: Vec<String>,
}

impl From<Boxes> for BoxLines {
    fn from(boxes: Boxes) -> Self {
        let lines = |text: &str| text.split('\n').map(String::from).collect();
        Self { init: lines(&boxes.init), cycle: lines(&boxes.cycle), attempt: lines(&boxes.attempt) }
    }
}

impl From<BoxLines> for Boxes {
    fn from(lines: BoxLines) -> Self {
        Self { init: lines.init.join("\n"), cycle: lines.cycle.join("\n"), attempt: lines.attempt.join("\n") }
    }
}

impl Program {
    pub fn write(&self) -> String {
        let BoxLines { init, cycle, attempt } = self.boxes.clone().into();
        write_json(&ProgramFile {
            format: FORMAT.into(),
            version: VERSION,
            exercise: self.exercise,
            link: self.link.clone(),
            init,
            cycle,
            attempt,
            file: self.file.clone(),
        })
    }

    pub fn read(text: &str) -> Result<Self, FileError> {
        let ProgramFile { exercise, link, init, cycle, attempt, file, .. } = read_json(text, FORMAT, VERSION)?;
        Ok(Self { exercise, link, boxes: BoxLines { init, cycle, attempt }.into(), file })
    }

    /// Reads a file, with the puzzle that it names.
    pub fn open(text: &str) -> Result<(Self, Puzzle), FileError> {
        check_size_to_open(text)?;
        let program = Self::read(text)?;
        let puzzle = program.puzzle();
        if puzzle == Err(FileError::Garbled) {
            let lines_before_link = text.lines().take_while(|line| !line.contains("\"link\"")).count();
            return Err(FileError::Damaged(lines_before_link + 1));
        }
        Ok((program, puzzle?))
    }

    /// Reads a file that holds only a program's text.
    pub fn from_plain_text(text: &str, exercise: Exercise, puzzle: &Puzzle) -> Result<Self, FileError> {
        check_size_to_open(text)?;
        if text.contains('\0') {
            return Err(FileError::Foreign);
        }
        let boxes = Boxes { init: text.replace("\r\n", "\n").replace('\r', "\n"), ..Boxes::default() };
        Ok(Self { exercise, link: puzzle.to_string(), boxes, file: None })
    }

    /// Whether Ciclo di valutazione and prova hold the text that the page puts there.
    pub fn others_are_untouched(&self) -> bool {
        let is_same = |start: Boxes| start.cycle == self.boxes.cycle && start.attempt == self.boxes.attempt;
        let is_start_on =
            |puzzle: Puzzle| LANGS.iter().any(|&lang| is_same(starting_program(self.exercise, &puzzle, lang)));
        self.link.parse().into_iter().chain([Puzzle::default()]).any(is_start_on)
    }

    pub fn puzzle(&self) -> Result<Puzzle, FileError> {
        let found = FoundLink::new(&self.link, &[]).map_err(FileError::BadLink)?;
        if found.has_known_key || self.link.trim().is_empty() { Ok(found.link.puzzle) } else { Err(FileError::Garbled) }
    }

    /// Whether it is the text that its exercise starts from, and so nobody's work.
    pub fn is_untouched(&self) -> bool {
        self.link.parse().is_ok_and(|puzzle| is_starting_program(&self.boxes, self.exercise, &puzzle))
    }
}

/// In either language.
pub(super) fn is_starting_program(boxes: &Boxes, exercise: Exercise, puzzle: &Puzzle) -> bool {
    LANGS.into_iter().any(|lang| starting_program(exercise, puzzle, lang) == *boxes)
}

/// The name and the extension of a file that holds only a program's text.
pub(crate) fn split_plain_name(file: &str) -> Option<(&str, &str)> {
    file.rsplit_once('.').filter(|(_, extension)| PLAIN_EXTENSIONS.contains(&extension.to_lowercase().as_str()))
}
