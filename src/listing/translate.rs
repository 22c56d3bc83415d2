//! The templates are in Italian. `en.txt` has their comments and messages in English.

use super::notation::Notation;
use crate::wording::Lang;

const ENGLISH: &str = include_str!("en.txt");

/// A phrase of the templates in a language. One that the catalogue lacks stays as it is.
pub(super) fn phrase(italian: &str, lang: Lang) -> &str {
    match lang {
        Lang::Italian => italian,
        Lang::English => {
            ENGLISH.lines().find_map(|line| line.strip_prefix(italian)?.strip_prefix(" | ")).unwrap_or(italian)
        }
    }
}

/// A program of ours, with its comments in a language.
pub(crate) fn with_comments_in(program: &str, notation: Notation, lang: Lang) -> String {
    let mark = format!("{} ", notation.folder().comment);
    let translated = program.lines().map(|line| match line.rsplit_once(&mark) {
        Some((code, comment)) => format!("{code}{mark}{}", phrase(comment, lang)),
        None => line.to_owned(),
    });
    translated.collect::<Vec<_>>().join("\n")
}
