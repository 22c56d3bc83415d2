//! A program as text, in a file and in storage alike. `docs/laboratory.md` has the format.

use serde::{Deserialize, Serialize};

use crate::lab::{Boxes, Exercise};
use crate::puzzle::{Link, LinkError};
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
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum FileError {
    TooBigToOpen,
    TooBigToSave,
    Foreign,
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
}

impl Program {
    pub fn write(&self) -> String {
        let Boxes { init, cycle, attempt } = &self.boxes;
        let [init, cycle, attempt] = [init, cycle, attempt].map(|text| text.split('\n').map(String::from).collect());
        let (format, exercise, link) = (FORMAT.into(), self.exercise, self.link.clone());
        let saved = Saved { format, version: VERSION, exercise, link, init, cycle, attempt };
        serde_json::to_string_pretty(&saved).expect("text and numbers can be written") + "\n"
    }

    pub fn read(text: &str) -> Result<Self, FileError> {
        match serde_json::from_str(text) {
            Ok(Header { format, version }) if format == FORMAT && version > VERSION => return Err(FileError::Newer),
            Ok(Header { format, version: VERSION }) if format == FORMAT => {}
            _ => return Err(FileError::Foreign),
        }
        let Saved { exercise, link, init, cycle, attempt, .. } =
            serde_json::from_str(text).map_err(|_| FileError::Foreign)?;
        let [init, cycle, attempt] = [init, cycle, attempt].map(|lines| lines.join("\n"));
        Ok(Self { exercise, link, boxes: Boxes { init, cycle, attempt } })
    }

    /// Reads a file, with the puzzle that it names.
    pub fn open(bytes: &[u8]) -> Result<(Self, Link), FileError> {
        if bytes.len() > MAX_KB * 1024 {
            return Err(FileError::TooBigToOpen);
        }
        let text = match bytes {
            // Notepad's "Unicode" is UTF-16.
            [0xff, ..] => {
                let units: Vec<u16> =
                    bytes.chunks_exact(2).map(|pair| u16::from_le_bytes([pair[0], pair[1]])).collect();
                String::from_utf16_lossy(&units)
            }
            _ => String::from_utf8_lossy(bytes).into_owned(),
        };
        let program = Self::read(text.trim_start_matches('\u{feff}'))?;
        let link = program.link.parse().map_err(FileError::BadLink)?;
        Ok((program, link))
    }

    /// The file must still open after Windows has added a byte order mark, and a byte to each line.
    pub fn check_size(&self) -> Result<(), FileError> {
        let text = self.write();
        let fits = '\u{feff}'.len_utf8() + text.len() + text.lines().count() <= MAX_KB * 1024;
        if fits { Ok(()) } else { Err(FileError::TooBigToSave) }
    }
}

impl FileError {
    pub fn sentence(&self, lang: Lang) -> String {
        match self {
            Self::TooBigToOpen => say::file_too_big(lang, MAX_KB),
            Self::TooBigToSave => say::file_too_long(lang, MAX_KB),
            Self::Foreign => say::file_foreign(lang),
            Self::Newer => say::file_newer(lang),
            Self::BadLink(error) => say::file_bad_link(lang, lang.link_error(error)),
        }
    }
}
