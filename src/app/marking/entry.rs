//! One row of the table of results.

use super::mark::Mark;
use crate::app::files::{FileError, HandIn, Program, Received, Task, Work};
use crate::practice::Round;

pub(super) struct Entry {
    pub file: String,
    pub state: EntryState,
    received: Received,
}

#[derive(Clone, Debug)]
pub(super) enum EntryState {
    Waiting,
    Cancelled,
    Marked(Mark),
    Unreadable(FileError),
    /// A hand-in for another task, with that task's title.
    OtherTask(String),
    /// A saved program, where the task is a round of Prevedi.
    NotARound,
    /// It is the same as an earlier entry.
    Repeated,
}

impl Entry {
    pub fn new(file: String, received: Received) -> Self {
        Self { file, state: EntryState::Waiting, received }
    }

    /// The pupil's name, or else the file's.
    pub fn name(&self) -> &str {
        match &self.received {
            Received::HandIn(hand_in) => &hand_in.name,
            Received::BrokenHandIn(caption) => caption,
            Received::Program(_) | Received::Task(_) | Received::Unreadable(_) => {
                self.file.trim_end_matches(".json").trim_end_matches(".percorsi")
            }
        }
    }

    pub fn hand_in(&self) -> Option<&HandIn> {
        if let Received::HandIn(hand_in) = &self.received { Some(hand_in) } else { None }
    }

    pub fn mark(&self) -> Option<&Mark> {
        if let EntryState::Marked(mark) = &self.state { Some(mark) } else { None }
    }

    pub fn is_waiting(&self) -> bool {
        matches!(self.state, EntryState::Waiting)
    }

    pub fn is_cancelled(&self) -> bool {
        matches!(self.state, EntryState::Cancelled)
    }

    /// Its answers, to the teacher's questions.
    pub fn round(&self, task: Option<&Task>) -> Option<Round> {
        let Work::Answers(answers) = &self.hand_in()?.work else { return None };
        Some(task?.round()?.with_answers(answers))
    }

    /// Its text, with the teacher's exercise and puzzle. With no task, a saved program keeps its own.
    pub fn program(&self, task: Option<&Task>) -> Option<Program> {
        let boxes = match &self.received {
            Received::Program(program) if task.is_none() => return Some(program.clone()),
            Received::Program(program) => program.boxes.clone(),
            Received::HandIn(hand_in) => match &hand_in.work {
                Work::Program(lines) => lines.clone().into(),
                Work::Answers(_) => return None,
            },
            Received::Task(_) | Received::Unreadable(_) | Received::BrokenHandIn(_) => return None,
        };
        let task = task?;
        Some(Program { exercise: task.exercise()?, link: task.puzzle.to_string(), boxes, file: None })
    }

    /// All that can be said of it without running it.
    pub fn first_state(&self, earlier: &[Self], task: Option<&Task>) -> EntryState {
        if let Received::Unreadable(error) = &self.received {
            return EntryState::Unreadable(error.clone());
        }
        if earlier.iter().any(|other| other.is_same_as(self)) {
            return EntryState::Repeated;
        }
        if let Some(hand_in) = self.hand_in()
            && task.is_none_or(|task| task.id != hand_in.task)
        {
            return EntryState::OtherTask(hand_in.title.clone());
        }
        if let Some(round) = self.round(task) {
            EntryState::Marked(Mark::of_round(&round))
        } else if self.program(task).is_some_and(|program| program.puzzle().is_ok()) {
            EntryState::Waiting
        } else if matches!(self.received, Received::Program(_)) && task.is_some() {
            EntryState::NotARound
        } else {
            EntryState::Unreadable(FileError::Garbled)
        }
    }

    fn is_same_as(&self, other: &Self) -> bool {
        if let (Received::Program(one), Received::Program(two)) = (&self.received, &other.received) {
            return one == two && self.file == other.file;
        }
        self.hand_in().is_some() && self.hand_in() == other.hand_in()
    }
}
