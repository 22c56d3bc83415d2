//! A program as text, in a file and in storage alike. `docs/laboratory.md` has the format.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::json::{FileError, check_size_to_open, read_json, write_json};
use crate::lab::{BoxLines, Boxes, Exercise, Language};
use crate::listing::starting_program;
use crate::puzzle::{FoundLink, Puzzle};
use crate::wording::Lang;

const FORMAT: &str = "percorsi-program";

/// Version 2 of programs, tasks and hand-ins adds the language, the input and the exercises on lists. What needs none
/// of them is written as version 1, so that a task keeps its id, and an older page can open it.
pub(super) const NEWEST_VERSION: u32 = 2;

const LANGS: [Lang; 2] = [Lang::Italian, Lang::English];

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
    #[serde(default, skip_serializing_if = "Language::is_js")]
    language: Language,
    init: Vec<String>,
    cycle: Vec<String>,
    #[serde(rename = "try")]
    attempt: Vec<String>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    input: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    file: Option<String>,
}

/// The oldest version of a format that can hold a program.
pub(super) fn version_for(lines: &BoxLines) -> u32 {
    if lines.language.is_js() && lines.input.is_empty() { 1 } else { NEWEST_VERSION }
}

impl Program {
    pub fn write(&self) -> String {
        let lines = BoxLines::from(self.boxes.clone());
        let version = if self.exercise.list_problem().is_some() { NEWEST_VERSION } else { version_for(&lines) };
        let BoxLines { language, init, cycle, attempt, input } = lines;
        write_json(&ProgramFile {
            format: FORMAT.into(),
            version,
            exercise: self.exercise,
            link: self.link.clone(),
            language,
            init,
            cycle,
            attempt,
            input,
            file: self.file.clone(),
        })
    }

    pub fn read(text: &str) -> Result<Self, FileError> {
        let ProgramFile { exercise, link, language, init, cycle, attempt, input, file, .. } =
            read_json(text, FORMAT, NEWEST_VERSION)?;
        Ok(Self { exercise, link, boxes: BoxLines { language, init, cycle, attempt, input }.into(), file })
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

    /// Reads a file that holds only a program's text. Its name tells its language.
    pub fn from_plain_text(name: &str, text: &str, exercise: Exercise, puzzle: &Puzzle) -> Result<Self, FileError> {
        check_size_to_open(text)?;
        if text.contains('\0') {
            return Err(FileError::Foreign);
        }
        let language = language_of_file(name).unwrap_or_default();
        let boxes = Boxes::whole_program(language, text.replace("\r\n", "\n").replace('\r', "\n"));
        Ok(Self { exercise, link: puzzle.to_string(), boxes, file: None })
    }

    /// Whether Ciclo di valutazione and prova hold the text that the page puts there.
    pub fn others_are_untouched(&self) -> bool {
        let is_same = |start: Boxes| start.cycle == self.boxes.cycle && start.attempt == self.boxes.attempt;
        let is_start_on = |puzzle: Puzzle| {
            LANGS.iter().any(|&lang| is_same(starting_program(self.exercise, &puzzle, Language::Js, lang)))
        };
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

/// In Italian or in English.
fn is_starting_program(boxes: &Boxes, exercise: Exercise, puzzle: &Puzzle) -> bool {
    LANGS.into_iter().any(|lang| starting_program(exercise, puzzle, boxes.language, lang) == *boxes)
}

/// The same, whatever its input is, and whatever an editor has done to its spaces.
pub(super) fn is_starting_text(boxes: &Boxes, exercise: Exercise, puzzle: &Puzzle) -> bool {
    LANGS.into_iter().any(|lang| starting_program(exercise, puzzle, boxes.language, lang).has_same_text_as(boxes))
}

/// The name and the extension of a file that holds only a program's text.
pub(crate) fn split_plain_name(file: &str) -> Option<(&str, &str)> {
    language_of_file(file).and(file.rsplit_once('.'))
}

fn language_of_file(file: &str) -> Option<Language> {
    let extension = file.rsplit_once('.')?.1.to_lowercase();
    Language::VARIANTS.iter().copied().find(|language| language.extensions().contains(&extension.as_str()))
}
