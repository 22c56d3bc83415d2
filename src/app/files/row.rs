//! One hand-in in the teacher's table, in storage and in the table's file. `docs/marking.md` has the formats.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::hand_in::Work;
use super::json::{FileError, read_json, write_compact_json, write_json};
use super::mark::Mark;
use super::packed;
use super::task::{Task, TaskFile};
use crate::lab::{BoxLines, Exercise};

const FORMAT: &str = "percorsi-marks";
const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Row {
    /// The id of its task. It is empty for a program that is judged on its own exercise.
    pub task: String,
    /// The task's title, for a teacher who has not got that task.
    pub title: String,
    pub name: String,
    pub file: String,
    /// When the pupil handed it in, if it says so, in milliseconds since 1970.
    pub time: Option<u64>,
    /// When the teacher added it.
    pub added: u64,
    /// How many other times the task's round had been done on the pupil's device.
    pub restarts: Option<u32>,
    pub content: Content,
    pub mark: Option<Mark>,
    /// Whether its program has been started, and has not got its mark.
    #[serde(default)]
    pub is_running: bool,
    #[serde(default)]
    pub feedback: Feedback,
    /// It tells apart pupils who have the same name. All but one have more than 0.
    #[serde(default)]
    pub namesake: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Content {
    Work(Work),
    /// A program with no task, with its own exercise and puzzle.
    Program {
        exercise: Exercise,
        link: String,
        lines: BoxLines,
    },
    Unreadable(FileError),
}

/// What the teacher has typed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Feedback {
    pub grade: String,
    pub comment: String,
    /// When it was last changed.
    pub edited: u64,
    /// Whether it was typed for an earlier hand-in of the same pupil.
    pub is_inherited: bool,
}

impl Feedback {
    pub fn is_empty(&self) -> bool {
        self.grade.is_empty() && self.comment.is_empty()
    }
}

impl Row {
    /// It is the same for the same hand-in, however often and in whatever file it comes.
    pub fn id(&self) -> String {
        let identity = write_compact_json(&(&self.task, &self.name, self.time, &self.content));
        format!("{:016x}", packed::hash(&identity))
    }

    pub fn read(text: &str) -> Option<Self> {
        serde_json::from_str(text).ok()
    }

    pub fn write(&self) -> String {
        write_compact_json(self)
    }
}

#[derive(Serialize, Deserialize)]
struct TableFile {
    format: String,
    version: u32,
    tasks: Vec<TaskFile>,
    rows: Vec<Row>,
}

/// A table of results, with the tasks that it is for.
pub(crate) struct SavedTable {
    pub tasks: Vec<Rc<Task>>,
    pub rows: Vec<Row>,
}

impl SavedTable {
    /// Whether a text is meant as one, even a damaged one.
    pub fn is_in(text: &str) -> bool {
        const HEAD_LENGTH: usize = 100;
        text.chars().take(HEAD_LENGTH).collect::<String>().contains(FORMAT)
    }

    pub fn read(text: &str) -> Result<Self, FileError> {
        let TableFile { tasks, rows, .. } = read_json(text, FORMAT, VERSION)?;
        let tasks = tasks.into_iter().map(|file| Task::from_file(file).map(Rc::new)).collect::<Result<_, _>>()?;
        Ok(Self { tasks, rows })
    }

    pub fn write(self) -> String {
        let tasks = self.tasks.iter().map(|task| task.file.clone()).collect();
        write_json(&TableFile { format: FORMAT.into(), version: VERSION, tasks, rows: self.rows })
    }
}
