//! What all our files share: JSON of a limited size, which names its format and its version.

use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::encoding::decode;
use crate::puzzle::LinkError;
use crate::wording::{Lang, say};

const MAX_KB: usize = 200;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum FileError {
    TooBigToOpen,
    TooBigToSave,
    Foreign,
    /// It is ours, and stops making sense at this line.
    Damaged(usize),
    /// It is ours, but cut short or changed.
    Garbled,
    Newer,
    BadLink(LinkError),
}

#[derive(Deserialize)]
struct Header {
    format: String,
    version: u32,
}

/// Reads any of our files, which begin with their format and its version.
pub(crate) fn read_json<T: DeserializeOwned>(text: &str, format: &str, version: u32) -> Result<T, FileError> {
    let text = &without_half_characters(text);
    let damaged = |error: serde_json::Error| damage_in(text, error.line());
    match serde_json::from_str::<Header>(text).map_err(damaged)? {
        header if header.format != format || header.version < version => Err(FileError::Foreign),
        header if header.version > version => Err(FileError::Newer),
        _ => serde_json::from_str(text).map_err(damaged),
    }
}

/// The limit is on a file's text, which UTF-16 makes twice as long.
pub(crate) fn text_of(bytes: &[u8]) -> Result<String, FileError> {
    let is_wide = bytes.iter().take(4).any(|&byte| byte == 0);
    if bytes.len() > MAX_KB * 1024 * if is_wide { 2 } else { 1 } {
        return Err(FileError::TooBigToOpen);
    }
    decode(bytes).map_err(|before| damage_in(&before, before.split('\n').count()))
}

/// A file must still open after Windows has added a byte order mark, and a byte to each line.
pub(crate) fn check_size(text: &str) -> Result<(), FileError> {
    let fits = '\u{feff}'.len_utf8() + text.len() + text.lines().count() <= MAX_KB * 1024;
    if fits { Ok(()) } else { Err(FileError::TooBigToSave) }
}

fn damage_in(text: &str, line: usize) -> FileError {
    if text.contains("\"percorsi-") { FileError::Damaged(line) } else { FileError::Foreign }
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
            Self::Garbled => say::file_garbled(lang),
            Self::Newer => say::file_newer(lang),
            Self::BadLink(error) => say::file_bad_link(lang, lang.link_error(error)),
        }
    }
}
