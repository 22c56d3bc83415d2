//! What all our files share: JSON of a limited size, which names its format and its version.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::lessons::LessonError;
use crate::puzzle::LinkError;
use crate::wording::{Lang, excerpt, say};

const MAX_KB: usize = 200;

/// A table of results stores those that a hand-in can have.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum FileError {
    TooBigToOpen,
    TooBigToSave,
    /// It is not one of our files.
    Foreign,
    /// It is ours, and cannot be read past this line.
    Damaged(usize),
    /// It is ours, but cut short or changed.
    Garbled,
    Newer,
    #[serde(skip)]
    BadLink(LinkError),
    #[serde(skip)]
    BadLesson(LessonError),
}

#[derive(Deserialize)]
struct Header {
    format: String,
    version: u32,
}

/// Reads a file of one format, in any version up to the newest.
pub(super) fn read_json<T: DeserializeOwned>(text: &str, format: &str, newest: u32) -> Result<T, FileError> {
    let text = replace_lone_surrogates(text);
    let is_ours = text.contains("\"percorsi-");
    let damaged =
        |error: serde_json::Error| if is_ours { FileError::Damaged(error.line()) } else { FileError::Foreign };
    let header: Header = serde_json::from_str(&text).map_err(damaged)?;
    if header.format != format || header.version == 0 {
        return Err(FileError::Foreign);
    }
    if header.version > newest {
        return Err(FileError::Newer);
    }
    serde_json::from_str(&text).map_err(damaged)
}

/// As a file has it: indented, with a final line break.
pub(super) fn write_json(value: &impl Serialize) -> String {
    serde_json::to_string_pretty(value).expect("text and numbers can be written") + "\n"
}

pub(super) fn write_compact_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("text and numbers can be written")
}

/// It counts characters, so that the limit is the same in every encoding.
pub(super) fn check_size_to_open(text: &str) -> Result<(), FileError> {
    if text.chars().count() <= MAX_KB * 1024 { Ok(()) } else { Err(FileError::TooBigToOpen) }
}

/// A file must still open after Windows has added a byte order mark, and a byte to each line.
pub(crate) fn check_size_to_save(text: &str) -> Result<(), FileError> {
    let bytes_on_windows = '\u{feff}'.len_utf8() + text.len() + text.lines().count();
    if bytes_on_windows <= MAX_KB * 1024 { Ok(()) } else { Err(FileError::TooBigToSave) }
}

/// The first release let the browser write its files. A browser writes half of a character, such as a broken emoji, as
/// an escape like `\ud83d`, which no Rust text can hold. Each of those becomes the replacement character.
fn replace_lone_surrogates(text: &str) -> String {
    const ESCAPE_LENGTH: usize = 6;
    let mut mended = String::new();
    let mut rest = text;
    while let Some(at) = rest.find('\\') {
        mended += &rest[..at];
        rest = &rest[at..];
        let mut units = Vec::new();
        while let Some(unit) = escaped_unit(rest).filter(|unit| (0xd800..0xe000).contains(unit)) {
            units.push(unit);
            rest = &rest[ESCAPE_LENGTH..];
        }
        if units.is_empty() {
            let length = if rest.starts_with("\\\\") { 2 } else { 1 };
            mended += &rest[..length];
            rest = &rest[length..];
        } else {
            mended += &String::from_utf16_lossy(&units);
        }
    }
    mended + rest
}

/// The UTF-16 unit of a text that begins with an escape such as `\u00e8`.
fn escaped_unit(text: &str) -> Option<u16> {
    let digits = text.strip_prefix("\\u")?.get(..4)?;
    u16::from_str_radix(digits, 16).ok()
}

impl FileError {
    pub fn sentence(&self, lang: Lang) -> String {
        match self {
            Self::TooBigToOpen => say::file_too_big(lang, MAX_KB),
            Self::TooBigToSave => say::file_too_long(lang, MAX_KB),
            Self::Foreign => say::file_foreign(lang),
            Self::Damaged(line) => say::file_damaged(lang, line),
            Self::Garbled => say::file_garbled(lang),
            Self::Newer => say::file_newer(lang),
            Self::BadLink(error) => say::file_bad_link(lang, lang.link_error(error)),
            Self::BadLesson(LessonError::BadLink(scene, error)) => {
                say::lesson_bad_link(lang, scene, lang.link_error(error))
            }
            Self::BadLesson(LessonError::NoSuchProgram(scene, name)) => {
                say::lesson_no_program(lang, scene, excerpt(name))
            }
            Self::BadLesson(LessonError::ProgramOutsideLab(scene)) => say::lesson_program_outside(lang, scene),
            Self::BadLesson(LessonError::BadPanels(scene)) => say::lesson_bad_panels(lang, scene),
        }
    }
}
