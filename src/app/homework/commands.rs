//! Making a task, opening one, and handing it in.

use std::rc::Rc;

use serde::Deserialize;

use super::compose::TaskForm;
use super::refusal::{HomeworkField, HomeworkRefusal};
use super::state::Homework;
use crate::app::common::{Accepted, ClassPage, Context, Effect, FileRefusal, Refused, Tool};
use crate::app::drawing::PageAddress;
use crate::app::files::{FileError, Program, Received, SavedTable, Work, is_lesson, split_plain_name};

#[derive(Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum HomeworkCommand {
    Fill(TaskForm),
    /// Makes the task of the form, for a page with this address.
    Create(String),
    /// Opens a task that the browser has kept, by its id.
    Open(String),
    /// Opens any of our files, by its name and its text: a task, hand-ins, a lesson or a program.
    OpenFile(String, String),
    Close,
    /// Says who is working, and whether the work that was stored under no name is theirs.
    SignIn(String, bool),
    /// Leaves the task to the next pupil at this computer.
    SignOut,
    /// The box Consegna has opened, or closed.
    HandIn(bool),
    /// Tells whether the clipboard took the hand-in, or the link of the task just made.
    Copied(bool),
}

impl Homework {
    /// `work` is what has been done of the task on show. `lab_program` is the text in the laboratory.
    pub fn handle(
        &mut self,
        command: HomeworkCommand,
        work: Option<Work>,
        lab_program: Program,
        context: &mut Context,
    ) -> Accepted {
        self.copied = None;
        match command {
            HomeworkCommand::Fill(form) => self.fill(form),
            HomeworkCommand::Create(address) => {
                let task = Rc::new(self.form.make_task(lab_program, &self.tasks, &mut self.refusals, context)?);
                self.keep(task.clone(), context.store);
                self.created = Some(task);
                self.page_address = PageAddress(address);
            }
            HomeworkCommand::Open(id) => self.open(self.tasks.get(&id).ok_or(Refused)?, context),
            HomeworkCommand::OpenFile(name, text) => self.open_file(name, &text, context)?,
            HomeworkCommand::Close => {
                context.ask(Effect::SetTask(None));
                context.ask(Effect::OpenTool(Some(Tool::Class)));
            }
            HomeworkCommand::SignIn(name, claims) => self.sign_in(&name, claims, context)?,
            HomeworkCommand::SignOut => context.ask(Effect::SetPupil(None)),
            HomeworkCommand::HandIn(true) => self.start_handing_in(work, context)?,
            HomeworkCommand::HandIn(false) => self.handing_in = None,
            HomeworkCommand::Copied(copied) => self.copied = Some(copied),
        }
        Ok(())
    }

    fn fill(&mut self, form: TaskForm) {
        if form != self.form {
            self.form = form;
            self.created = None;
            for field in [HomeworkField::TaskTitle, HomeworkField::TaskStatement, HomeworkField::TaskWork] {
                self.refusals.remove(field);
            }
        }
    }

    /// What is in the file decides where it goes.
    fn open_file(&mut self, name: String, text: &str, context: &mut Context) -> Accepted {
        self.refusals.remove(HomeworkField::OpenTask);
        if split_plain_name(&name).is_some() {
            context.ask(Effect::OpenPlainProgram(name, text.into()));
            return Ok(());
        }
        if is_lesson(text) {
            context.ask(Effect::OpenLesson(name, text.into()));
            return Ok(());
        }
        if SavedTable::is_in(text) {
            context.ask(Effect::AddHandIns(name, text.into()));
            return Ok(());
        }
        let found = Received::in_file(text);
        // A reply may quote the task's link above the hand-in.
        let hand_in = found.iter().find(|received| matches!(received, Received::HandIn(_)));
        match hand_in.unwrap_or(&found[0]) {
            Received::Task(task) => self.open(task.clone(), context),
            Received::HandIn(_) | Received::BrokenHandIn(_) => context.ask(Effect::AddHandIns(name, text.into())),
            Received::Program(_) => context.ask(Effect::OpenProgram(name, Box::new(Program::open(text)))),
            Received::Unreadable(error) if context.settings.is_open(Tool::Class) => {
                context.ask(Effect::ShowClassPage(ClassPage::Home));
                return Err(if *error == FileError::Foreign {
                    self.refusals.add(HomeworkField::OpenTask, HomeworkRefusal::NotATask)
                } else {
                    self.refusals.add(HomeworkField::OpenTask, FileRefusal(name, error.clone()))
                });
            }
            Received::Unreadable(error) => context.ask(Effect::OpenProgram(name, Box::new(Err(error.clone())))),
        }
        Ok(())
    }
}
