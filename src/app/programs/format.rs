//! A program as text, in a file and in storage alike. `docs/laboratory.md` has the format.

use serde::{Deserialize, Serialize};

use super::encoding::decode;
use crate::lab::{Boxes, Exercise};
use crate::listing::starting_program;
use crate::puzzle::{FoundLink, Link, LinkError};
use crate::wording::{Lang, say};

const FORMAT: &str = "percorsi-program";
const VERSION: u32 = 1;
const MAX_KB: usize = 200;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Program {
    pub exercise: Exercise,
    /// The puzzle that it was written for.
    pub link: String,
    pub boxes: Boxes,
    /// In storage, the name of the file that this is an edited copy of.
    pub file: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum FileError {
    TooBigToOpen,
    TooBigToSave,
    Foreign,
    /// It is ours, and stops making sense at this line.
    Damaged(usize),
    Newer,
    BadLink(LinkError),
}

#[derive(Serialize, Deserialize)]
struct Header {
    format: String,
    version: u32,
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

impl Program {
    pub fn write(&self) -> String {
        let Boxes { init, cycle, attempt } = &self.boxes;
        let [init, cycle, attempt] = [init, cycle, attempt].map(|text| text.split('\n').map(String::from).collect());
        let (format, exercise, link) = (FORMAT.into(), self.exercise, self.link.clone());
        let saved = Saved { format, version: VERSION, exercise, link, init, cycle, attempt, file: self.file.clone() };
        serde_json::to_string_pretty(&saved).expect("text and numbers can be written") + "\n"
    }

    pub fn read(text: &str) -> Result<Self, FileError> {
        let text = &without_half_characters(text);
        let damaged = |error: serde_json::Error| damage_in(text, error.line());
        match serde_json::from_str(text).map_err(damaged)? {
            Header { format, .. } if format != FORMAT => return Err(FileError::Foreign),
            Header { version, .. } if version > VERSION => return Err(FileError::Newer),
            Header { version: VERSION, .. } => {}
            Header { .. } => return Err(FileError::Foreign),
        }
        let Saved { exercise, link, init, cycle, attempt, file, .. } = serde_json::from_str(text).map_err(damaged)?;
        let [init, cycle, attempt] = [init, cycle, attempt].map(|lines| lines.join("\n"));
        Ok(Self { exercise, link, boxes: Boxes { init, cycle, attempt }, file })
    }

    /// Reads a file, with the puzzle that it names. The limit is on its text, which UTF-16 makes twice as long.
    pub fn open(bytes: &[u8]) -> Result<(Self, Link), FileError> {
        let is_wide = bytes.iter().take(4).any(|&byte| byte == 0);
        if bytes.len() > MAX_KB * 1024 * if is_wide { 2 } else { 1 } {
            return Err(FileError::TooBigToOpen);
        }
        let text = decode(bytes).map_err(|before| damage_in(&before, before.split('\n').count()))?;
        let program = Self::read(&text)?;
        let found = FoundLink::new(&program.link, &[]).map_err(FileError::BadLink)?;
        if !found.has_known_key && !program.link.trim().is_empty() {
            return Err(FileError::Damaged(text.lines().take_while(|line| !line.contains("\"link\"")).count() + 1));
        }
        Ok((program, found.link))
    }

    /// Whether it is the text that its exercise starts from, and so nobody's work.
    pub fn is_untouched(&self) -> bool {
        let Ok(puzzle) = self.link.parse() else { return false };
        [Lang::Italian, Lang::English]
            .into_iter()
            .any(|lang| starting_program(self.exercise, &puzzle, lang) == self.boxes)
    }

    /// The file must still open after Windows has added a byte order mark, and a byte to each line.
    pub fn check_size(&self) -> Result<(), FileError> {
        let text = self.write();
        let fits = '\u{feff}'.len_utf8() + text.len() + text.lines().count() <= MAX_KB * 1024;
        if fits { Ok(()) } else { Err(FileError::TooBigToSave) }
    }
}

fn damage_in(text: &str, line: usize) -> FileError {
    if text.contains(FORMAT) { FileError::Damaged(line) } else { FileError::Foreign }
}

/// A browser writes half of a character, such as a broken emoji, as an escape that no text can hold.
fn without_half_characters(text: &str) -> String {
    let half = |piece: &str| u16::from_str_radix(piece.strip_prefix('u')?.get(..4)?, 16).ok();
    let is = |piece: Option<&&str>, range: std::ops::Range<u16>| {
        piece.and_then(|piece| half(piece)).is_some_and(|unit| range.contains(&unit))
    };
    let (first, second) = (0xd800..0xdc00, 0xdc00..0xe000);
    let mend = |stretch: &str| {
        let pieces: Vec<&str> = stretch.split('\\').collect();
        let is_pair = |at: usize| {
            at > 0
                && is(pieces.get(at), first.clone())
                && pieces[at].len() == 5
                && is(pieces.get(at + 1), second.clone())
        };
        let is_half =
            |at: usize| at > 0 && is(pieces.get(at), first.start..second.end) && !is_pair(at) && !is_pair(at - 1);
        let mended = pieces
            .iter()
            .enumerate()
            .map(|(at, piece)| if is_half(at) { format!("ufffd{}", &piece[5..]) } else { piece.to_string() });
        mended.collect::<Vec<_>>().join("\\")
    };
    text.split("\\\\").map(mend).collect::<Vec<_>>().join("\\\\")
}

impl FileError {
    pub fn sentence(&self, lang: Lang) -> String {
        match self {
            Self::TooBigToOpen => say::file_too_big(lang, MAX_KB),
            Self::TooBigToSave => say::file_too_long(lang, MAX_KB),
            Self::Foreign => say::file_foreign(lang),
            Self::Damaged(line) => say::file_damaged(lang, line),
            Self::Newer => say::file_newer(lang),
            Self::BadLink(error) => say::file_bad_link(lang, lang.link_error(error)),
        }
    }
}
