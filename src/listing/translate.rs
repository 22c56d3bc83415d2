//! The templates are in Italian. `en.txt` has their comments and messages in English.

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
