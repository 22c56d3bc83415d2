//! What a pupil hands in, and finding hand-ins in whatever reaches the teacher.

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::{Task, parcel};
use crate::app::programs::{FileError, Lines, Program, read_json, text_of};
use crate::practice::Answer;

const FORMAT: &str = "percorsi-hand-in";
const VERSION: u32 = 1;
const LABEL: &str = "consegna";

/// It holds the work, and never a mark.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct HandIn {
    format: String,
    version: u32,
    pub name: String,
    /// The task's id, and its title for whoever has not got that task.
    pub task: String,
    pub title: String,
    /// How many times the task's answers had been cleared on the pupil's device.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub restarts: Option<u32>,
    #[serde(flatten)]
    pub work: Work,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Work {
    Answers(Vec<Answer>),
    Program(Lines),
}

/// One thing in a file or in a pasted text.
pub(crate) enum Arrived {
    HandIn(HandIn),
    Program(Program),
    Task(Box<Task>),
    Unreadable(FileError),
    /// A parcel that does not open, with the line before it, which says whose it is.
    Torn(String),
}

impl HandIn {
    pub fn new(name: String, task: &Task, work: Work) -> Self {
        Self {
            format: FORMAT.into(),
            version: VERSION,
            name,
            task: task.id.clone(),
            title: task.title.clone(),
            restarts: None,
            work,
        }
    }

    pub fn write(&self) -> String {
        serde_json::to_string_pretty(self).expect("text and numbers can be written") + "\n"
    }

    /// The same, to paste into a message.
    pub fn parcel(&self) -> String {
        parcel::wrap(LABEL, &serde_json::to_string(self).expect("text and numbers can be written"))
    }
}

impl Arrived {
    pub fn in_file(bytes: &[u8]) -> Vec<Self> {
        match text_of(bytes) {
            Ok(text) if text.trim_start().starts_with('{') => vec![Self::read(&text)],
            Ok(text) => Some(Self::in_text(&text))
                .filter(|found| !found.is_empty())
                .unwrap_or_else(|| vec![Self::Unreadable(FileError::Foreign)]),
            Err(error) => vec![Self::Unreadable(error)],
        }
    }

    /// Any number of parcels, and of files' contents, among other words.
    pub fn in_text(text: &str) -> Vec<Self> {
        let parcels = parcel::unwrap_all(LABEL, text).into_iter();
        let captions = Some(parcel::captions(LABEL, text)).filter(|all| all.len() == parcels.len()).unwrap_or_default();
        let parcels = parcels.enumerate().map(|(at, found)| match (found, captions.get(at)) {
            (Ok(text), _) => Self::read(&text),
            (Err(_), Some(caption)) if !caption.is_empty() => Self::Torn(caption.clone()),
            (Err(error), _) => Self::Unreadable(error),
        });
        let task = Task::in_link(text).and_then(Result::ok).map(|task| Self::Task(Box::new(task)));
        // Each of our files begins with its format.
        let starts = text.match_indices('{').filter(|(at, _)| text[at + 1..].trim_start().starts_with("\"format\""));
        let files = starts.map(|(at, _)| {
            let mut values = serde_json::Deserializer::from_str(&text[at..]).into_iter::<IgnoredAny>();
            let is_whole = values.next().is_some_and(|value| value.is_ok());
            if is_whole {
                Self::read(&text[at..at + values.byte_offset()])
            } else {
                Self::Unreadable(FileError::Garbled)
            }
        });
        task.into_iter().chain(parcels).chain(files).collect()
    }

    fn read(text: &str) -> Self {
        type Reader = fn(&str) -> Result<Arrived, FileError>;
        let readers: [Reader; 3] = [
            |text| read_json(text, FORMAT, VERSION).map(Self::HandIn),
            |text| Task::read(text).map(|task| Self::Task(Box::new(task))),
            |text| Program::read(text).map(Self::Program),
        ];
        let found = readers.iter().map(|read| read(text)).find(|found| !matches!(found, Err(FileError::Foreign)));
        found.unwrap_or(Err(FileError::Foreign)).unwrap_or_else(Self::Unreadable)
    }
}
