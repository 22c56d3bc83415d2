//! Why a task cannot be made, opened or handed in.

use crate::app::common::Refusal;
use crate::app::files::FileError;
use crate::wording::{Lang, say};

#[derive(Clone, Copy, PartialEq, strum::VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum HomeworkField {
    OpenTask,
    TaskTitle,
    TaskStatement,
    TaskWork,
    PupilName,
    SaveHandIn,
}

pub(super) enum HomeworkRefusal {
    Blank,
    /// In characters.
    TooLong {
        length: usize,
        most: usize,
    },
    TooSmallForRound,
    NoSolutions,
    TooLongToMark,
    NotATask,
    File(FileError),
}

impl Refusal for HomeworkRefusal {
    fn sentence(&self, lang: Lang) -> String {
        match self {
            Self::Blank => say::task_blank(lang),
            Self::TooLong { length, most } => say::task_lengthy(lang, length, most),
            Self::TooSmallForRound => say::predict_impossible(lang),
            Self::NoSolutions => say::task_hopeless(lang),
            Self::TooLongToMark => say::task_too_large(lang),
            Self::NotATask => say::task_foreign(lang),
            Self::File(error) => error.sentence(lang),
        }
    }
}

/// A text without the spaces around it, if it has at most this many characters.
pub(super) fn optional_text(text: &str, most: usize) -> Result<String, HomeworkRefusal> {
    let length = text.trim().chars().count();
    if length > most { Err(HomeworkRefusal::TooLong { length, most }) } else { Ok(text.trim().into()) }
}

pub(super) fn required_text(text: &str, most: usize) -> Result<String, HomeworkRefusal> {
    if text.trim().is_empty() { Err(HomeworkRefusal::Blank) } else { optional_text(text, most) }
}
