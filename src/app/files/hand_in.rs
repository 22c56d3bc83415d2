//! What a pupil hands in. `docs/homework.md` has the format.

use serde::{Deserialize, Serialize};

use super::json::{FileError, read_json, write_compact_json, write_json};
use super::packed;
use super::program::{NEWEST_VERSION, version_for};
use super::task::Task;
use crate::lab::BoxLines;
use crate::practice::Answer;

const FORMAT: &str = "percorsi-hand-in";
pub(super) const LABEL: &str = "consegna";

/// It holds the work, and never a mark.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct HandIn {
    format: String,
    version: u32,
    pub name: String,
    /// The task's id.
    pub task: String,
    /// The task's title, for a teacher who has not got that task.
    pub title: String,
    /// When it was handed in, in milliseconds since 1970.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub time: Option<u64>,
    /// How many other times the task's round had been done on the pupil's device.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub restarts: Option<u32>,
    #[serde(flatten)]
    pub work: Work,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Work {
    Answers(Vec<Answer>),
    Program(BoxLines),
}

impl HandIn {
    pub fn new(name: String, task: &Task, work: Work, restarts: u32, time: u64) -> Self {
        Self {
            format: FORMAT.into(),
            version: match &work {
                Work::Answers(_) => 1,
                Work::Program(lines) => version_for(lines),
            },
            name,
            task: task.id.clone(),
            title: task.title.clone(),
            time: Some(time),
            restarts: (restarts > 0).then_some(restarts),
            work,
        }
    }

    pub fn read(text: &str) -> Result<Self, FileError> {
        read_json(text, FORMAT, NEWEST_VERSION)
    }

    pub fn write(&self) -> String {
        write_json(self)
    }

    /// As a text to paste into a message.
    pub fn pack(&self) -> String {
        packed::pack(LABEL, &write_compact_json(self))
    }
}
