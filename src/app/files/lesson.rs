//! A lesson as a file, and in storage. `docs/lessons.md` has the format.

use super::json::{FileError, check_size_to_open, read_json, write_json};
use crate::lessons::Lesson;

/// Whether a text is meant as a lesson, even a damaged one.
pub(crate) fn is_lesson(text: &str) -> bool {
    const HEAD_LENGTH: usize = 100;
    text.chars().take(HEAD_LENGTH).collect::<String>().contains(Lesson::FORMAT) || read_lesson(text).is_ok()
}

pub(crate) fn read_lesson(text: &str) -> Result<Lesson, FileError> {
    check_size_to_open(text)?;
    let lesson: Lesson = read_json(text, Lesson::FORMAT, Lesson::VERSION)?;
    lesson.check().map_err(FileError::BadLesson)?;
    Ok(lesson)
}

pub(crate) fn write_lesson(lesson: &Lesson) -> String {
    write_json(lesson)
}
