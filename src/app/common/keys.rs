//! The keys of the browser's storage. They are a released format.

use crate::app::files::{hash, pupil_key};
use crate::lab::{Exercise, Language};

/// The exercise that was chosen last.
pub(crate) const EXERCISE: &str = "percorsi.exercise";

/// The notation that was chosen last, which is the class's language.
pub(crate) const NOTATION: &str = "percorsi.notation";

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

/// Whose work on which task. Work that was stored with no name has the task's id alone for its owner.
pub(crate) fn work_owner(task: &str, pupil: Option<&str>) -> String {
    format!("{task}.pupil.{:016x}", pupil.map_or(0, |name| hash(&pupil_key(name))))
}

/// The text that is being written for a task.
pub(crate) fn task_program(owner: &str) -> String {
    format!("{TASK_PREFIX}{owner}.program")
}

/// Whether a key is that of a program, current or earlier, for an exercise or for a task.
pub(crate) fn is_program(key: &str) -> bool {
    key.contains(".program")
}

pub(crate) fn task_answers(owner: &str) -> String {
    format!("{TASK_PREFIX}{owner}.answers")
}

/// Whether a key is that of anyone's answers to a task.
pub(crate) fn is_answers_to(key: &str, task: &str) -> bool {
    key.starts_with(&self::task(task)) && key.ends_with(".answers")
}

/// How many times a task's answers were cleared, by a release that asked for no name.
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

/// The id of the task whose table is on show.
pub(crate) const MARKED_TASK: &str = "percorsi.marking.task";

const ROW_PREFIX: &str = "percorsi.marking.row.";

/// One hand-in in a table of results.
pub(crate) fn row(id: &str) -> String {
    format!("{ROW_PREFIX}{id}")
}

pub(crate) fn is_row(key: &str) -> bool {
    key.starts_with(ROW_PREFIX)
}
