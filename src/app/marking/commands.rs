//! Adding hand-ins, choosing the task, and opening a pupil's work.

use std::rc::Rc;

use serde::Deserialize;

use super::entry::EntryState;
use super::state::{Marking, MarkingField};
use crate::app::common::{Accepted, ClassPage, Context, Effect, ProgramSource, Refusal, Refused, Tool, ViewedWork};
use crate::app::files::{Received, Task, TaskList};
use crate::wording::{Lang, say};

const MOST_HAND_INS: usize = 200;

#[derive(Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum MarkingCommand {
    /// This many files are about to come. Too many are refused before any is read.
    Expect(usize),
    /// One of those files, by its name and its text.
    AddFile(String, String),
    Paste(String),
    /// Marks against the task with this id, or against none.
    ChooseTask(String),
    /// Cancels the marking, or takes it up again.
    CancelOrResume,
    Clear,
    /// Opens the work of an entry, by its index.
    Inspect(usize),
}

enum MarkingRefusal {
    NoHandInInText,
    TooMany(usize),
}

impl Refusal for MarkingRefusal {
    fn sentence(&self, lang: Lang) -> String {
        match self {
            Self::NoHandInInText => say::marking_none_in_text(lang),
            Self::TooMany(count) => say::marking_too_many(lang, count, MOST_HAND_INS),
        }
    }
}

impl Marking {
    /// `known` are the tasks that this browser has seen.
    pub fn handle(&mut self, command: MarkingCommand, known: &TaskList, context: &mut Context) -> Accepted {
        match command {
            MarkingCommand::Expect(count) => self.check_room_for(count, context)?,
            MarkingCommand::AddFile(name, text) => self.add(&name, Received::in_file(&text), context)?,
            MarkingCommand::Paste(text) => {
                let found = Received::in_message(&text);
                if found.is_empty() {
                    return Err(self.refusals.add(MarkingField::PastedHandIns, MarkingRefusal::NoHandInInText));
                }
                self.refusals.remove(MarkingField::PastedHandIns);
                self.add(&say::marking_pasted(context.lang()), found, context)?;
            }
            MarkingCommand::ChooseTask(id) => self.choose_task(known.get(&id)),
            MarkingCommand::CancelOrResume => self.cancel_or_resume(),
            MarkingCommand::Clear => {
                self.refusals.remove(MarkingField::HandIns);
                self.entries.clear();
                self.running.clear();
            }
            MarkingCommand::Inspect(index) => self.inspect(index, context).ok_or(Refused)?,
        }
        Ok(())
    }

    /// Shows the table, and checks that it has room for this many more.
    fn check_room_for(&mut self, count: usize, context: &mut Context) -> Accepted {
        context.ask(Effect::OpenTool(Some(Tool::Class)));
        context.ask(Effect::ShowClassPage(ClassPage::Mark));
        let count = count.saturating_add(self.entries.len());
        let fits = if count > MOST_HAND_INS { Err(MarkingRefusal::TooMany(count)) } else { Ok(()) };
        self.refusals.check(MarkingField::HandIns, fits)
    }

    /// A task among the hand-ins becomes the one to mark them against.
    pub fn add(&mut self, file: &str, found: Vec<Received>, context: &mut Context) -> Accepted {
        let hand_in_count = found.iter().filter(|received| !matches!(received, Received::Task(_))).count();
        self.check_room_for(hand_in_count, context)?;
        for received in found {
            if let Received::Task(task) = received {
                context.ask(Effect::KeepTask(task.clone()));
                self.choose_task(Some(task));
            } else {
                self.add_entry(file, received);
            }
        }
        context.ask(Effect::GuessMarkedTask);
        Ok(())
    }

    /// Until the teacher chooses, marks against the known task that most hand-ins are for.
    pub fn guess_task(&mut self, known: &TaskList) {
        if self.is_task_chosen {
            return;
        }
        let hand_ins_for = |task: &&Rc<Task>| {
            self.entries.iter().filter(|entry| entry.hand_in().is_some_and(|hand_in| hand_in.task == task.id)).count()
        };
        // The current task comes last, and so wins a tie.
        let likeliest = known.all().iter().chain(&self.task).max_by_key(hand_ins_for);
        if let Some(task) = likeliest.filter(|task| hand_ins_for(task) > 0).cloned() {
            self.set_task(Some(task));
        }
    }

    fn choose_task(&mut self, task: Option<Rc<Task>>) {
        self.is_task_chosen = true;
        self.set_task(task);
    }

    /// Cancels the entries that wait, or else takes up those that were cancelled.
    fn cancel_or_resume(&mut self) {
        let state = if self.waiting_count() > 0 { EntryState::Cancelled } else { EntryState::Waiting };
        self.running.clear();
        for entry in self.entries.iter_mut().filter(|entry| entry.is_waiting() || entry.is_cancelled()) {
            entry.state = state.clone();
        }
    }

    pub(super) fn inspect(&self, row: usize, context: &mut Context) -> Option<()> {
        let entry = self.entries.get(row)?;
        let name = entry.name().to_owned();
        let task = self.task.as_deref();
        context.ask(Effect::SetTask(None));
        if let Some(program) = entry.program(task) {
            let puzzle = program.puzzle().ok()?;
            context.ask(Effect::OpenTool(Some(Tool::Lab)));
            context.ask_to_view(program, &puzzle, name, ProgramSource::HandIn { task: self.task.clone(), row }, None);
        } else {
            let round = entry.round(task)?;
            context.ask(Effect::StartPuzzle(task?.puzzle.clone()));
            context.ask(Effect::ReviewRound(round, ViewedWork { name, row: Some(row) }));
            context.ask(Effect::OpenTool(Some(Tool::Predict)));
        }
        Some(())
    }
}
