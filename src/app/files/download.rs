//! A file that the page offers to save.

use csv::QuoteStyle;
use serde::Serialize;

use super::table::{TableCell, write_csv};
use crate::puzzle::Puzzle;
use crate::wording::Lang;

/// In bytes. With its extension, a name stays well within what file systems take.
const LONGEST_NAME: usize = 150;

/// It tells a spreadsheet that the text is UTF-8.
const BYTE_ORDER_MARK: char = '\u{feff}';

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Download {
    pub(crate) name: String,
    pub(crate) mime: &'static str,
    pub(crate) text: String,
}

impl Download {
    pub(crate) fn new(name: &str, extension: &str, mime: &'static str, text: String) -> Self {
        Self { name: format!("{}.{extension}", safe_name(name)), mime, text }
    }

    pub(crate) fn json(name: &str, text: String) -> Self {
        Self::new(name, "json", "application/json", text)
    }

    pub(crate) fn svg(name: &str, text: String) -> Self {
        Self::new(name, "svg", "image/svg+xml", text)
    }

    pub(crate) fn csv(name: &str, rows: &[Vec<TableCell>], lang: Lang) -> Self {
        Self::new(name, "csv", "text/csv", format!("{BYTE_ORDER_MARK}{}", write_csv(rows, QuoteStyle::Necessary, lang)))
    }

    /// A table with names and sentences. They are all quoted, since a spreadsheet may split at both `,` and `;`.
    pub(crate) fn csv_of_text(name: &str, rows: &[Vec<TableCell>], lang: Lang) -> Self {
        Self::new(
            name,
            "csv",
            "text/csv",
            format!("{BYTE_ORDER_MARK}{}", write_csv(rows, QuoteStyle::NonNumeric, lang)),
        )
    }

    /// More rows of a table that is saved in several parts.
    pub(crate) fn csv_continued(name: &str, rows: &[Vec<TableCell>], lang: Lang) -> Self {
        Self::new(name, "csv", "text/csv", write_csv(rows, QuoteStyle::Necessary, lang))
    }
}

/// A file's name with the size of its board, such as `soluzioni 5x5`.
pub(crate) fn sized_name(name: &str, puzzle: &Puzzle) -> String {
    format!("{name} {}x{}", puzzle.width(), puzzle.height())
}

/// A name that any system takes: its words in lower case, with hyphens between them.
fn safe_name(name: &str) -> String {
    let words = name.split(|sign: char| !sign.is_alphanumeric()).filter(|word| !word.is_empty());
    let name = words.collect::<Vec<_>>().join("-").to_lowercase();
    name.char_indices().take_while(|&(at, _)| at < LONGEST_NAME).map(|(_, sign)| sign).collect()
}
