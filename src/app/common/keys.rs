//! The keys of the browser's storage. They are a released format.

use crate::lab::{Exercise, Language};

/// The exercise that was chosen last.
pub(crate) const EXERCISE: &str = "percorsi.exercise";

const TASK_PREFIX: &str = "percorsi.task.";

/// The text that is being written for an exercise in a language. Its earlier texts add a dot and more to this key.
pub(crate) fn program(exercise: Exercise, language: Language) -> String {
    let key = format!("percorsi.program.{}", <&str>::from(exercise));
    if language.is_js() { key } else { format!("{key}-{}", <&str>::from(language)) }
}

pub(crate) fn task(id: &str) -> String {
    format!("{TASK_PREFIX}{id}")
}

pub(crate) fn is_task(key: &str) -> bool {
    key.strip_prefix(TASK_PREFIX).is_some_and(|id| !id.contains('.'))
}

/// The text that is being written for a task.
pub(crate) fn task_program(id: &str) -> String {
    format!("{TASK_PREFIX}{id}.program")
}

/// Whether a key is that of a program, current or earlier, for an exercise or for a task.
pub(crate) fn is_program(key: &str) -> bool {
    key.contains(".program")
}

pub(crate) fn task_answers(id: &str) -> String {
    format!("{TASK_PREFIX}{id}.answers")
}

/// How many times a task's answers have been cleared.
pub(crate) fn task_restarts(id: &str) -> String {
    format!("{TASK_PREFIX}{id}.restarts")
}

const LESSON_PREFIX: &str = "percorsi.lesson.";

/// A teacher's own lesson.
pub(crate) fn lesson(id: u64) -> String {
    format!("{LESSON_PREFIX}{id}")
}

pub(crate) fn lesson_id(key: &str) -> Option<u64> {
    key.strip_prefix(LESSON_PREFIX)?.parse().ok()
}
