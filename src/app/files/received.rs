//! Finding tasks, hand-ins and programs in a file or in a pasted message.

use std::rc::Rc;

use serde::de::IgnoredAny;

use super::hand_in::{self, HandIn};
use super::json::{FileError, check_size_to_open};
use super::packed;
use super::program::Program;
use super::task::Task;

pub(crate) enum Received {
    HandIn(HandIn),
    Program(Program),
    Task(Rc<Task>),
    Unreadable(FileError),
    /// A packed hand-in that does not open, with the line before it, which says whose it is.
    BrokenHandIn(String),
}

impl Received {
    /// There is always at least one.
    pub fn in_file(text: &str) -> Vec<Self> {
        if let Err(error) = check_size_to_open(text) {
            // A photograph or a compiled program is no hand-in, however large.
            return vec![Self::Unreadable(if text.contains("percorsi") { error } else { FileError::Foreign })];
        }
        let found = Self::in_message(text);
        // A file that begins as JSON may go on with a signature, or with another file.
        let is_readable = |received: &Self| !matches!(received, Self::Unreadable(_));
        if text.trim_start().starts_with('{') {
            let whole = Self::read(text);
            if is_readable(&whole) || !found.iter().any(is_readable) {
                return vec![whole];
            }
        }
        if found.is_empty() { vec![Self::Unreadable(FileError::Foreign)] } else { found }
    }

    pub fn task(&self) -> Option<Rc<Task>> {
        if let Self::Task(task) = self { Some(task.clone()) } else { None }
    }

    /// A task's link, packed hand-ins and the contents of files, among any other words.
    pub fn in_message(message: &str) -> Vec<Self> {
        let mut found = Vec::new();
        if let Some(Ok(task)) = Task::in_link(message) {
            found.push(Self::Task(Rc::new(task)));
        }
        found.extend(Self::packed_hand_ins(message));
        found.extend(Self::pasted_files(message));
        found
    }

    fn packed_hand_ins(message: &str) -> Vec<Self> {
        let texts = packed::unpack_all(hand_in::LABEL, message);
        let mut captions = packed::captions(hand_in::LABEL, message);
        // If a label was broken across lines, it is not known which caption belongs to which text.
        if captions.len() != texts.len() {
            captions = vec![String::new(); texts.len()];
        }
        let read = |(text, caption): (Result<String, FileError>, String)| match text {
            Ok(text) => Self::read(&text),
            Err(error) if caption.is_empty() => Self::Unreadable(error),
            Err(_) => Self::BrokenHandIn(caption),
        };
        texts.into_iter().zip(captions).map(read).collect()
    }

    fn pasted_files(message: &str) -> Vec<Self> {
        let mut found = Vec::new();
        for (at, _) in message.match_indices('{') {
            let rest = &message[at..];
            // Each of our files begins with its format.
            if !rest[1..].trim_start().starts_with("\"format\"") {
                continue;
            }
            let mut values = serde_json::Deserializer::from_str(rest).into_iter::<IgnoredAny>();
            if let Some(Ok(_)) = values.next() {
                found.push(Self::read(&rest[..values.byte_offset()]));
            } else {
                found.push(Self::Unreadable(FileError::Garbled));
            }
        }
        found
    }

    /// Reads JSON in whichever of our formats it has.
    fn read(text: &str) -> Self {
        let mut found = HandIn::read(text).map(Self::HandIn);
        if matches!(found, Err(FileError::Foreign)) {
            found = Task::read(text).map(|task| Self::Task(Rc::new(task)));
        }
        if matches!(found, Err(FileError::Foreign)) {
            found = Program::read(text).map(Self::Program);
        }
        found.unwrap_or_else(Self::Unreadable)
    }
}
