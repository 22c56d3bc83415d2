//! Making a task, opening one, and handing it in.

use std::rc::Rc;

use serde::Deserialize;

use super::compose::TaskForm;
use super::refusal::{HomeworkField, HomeworkRefusal};
use super::state::Homework;
use crate::app::common::{Accepted, ClassPage, Context, Effect, FileRefusal, Refused, Tool, keys};
use crate::app::drawing::PageAddress;
use crate::app::files::{FileError, Program, Received, Work, is_lesson, split_plain_name};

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
    /// Clears a finished round's answers, for the next pupil at this computer.
    Restart,
    /// The name to hand in under, while it is being typed.
    Sign(String),
    /// Checks that the work can be handed in.
    PrepareHandIn,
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
                self.created = Some(task.clone());
                self.page_address = PageAddress(address);
                context.ask(Effect::TaskCreated(task));
            }
            HomeworkCommand::Open(id) => self.open(self.tasks.get(&id).ok_or(Refused)?, context),
            HomeworkCommand::OpenFile(name, text) => self.open_file(name, &text, context)?,
            HomeworkCommand::Close => {
                context.ask(Effect::SetTask(None));
                context.ask(Effect::OpenTool(Some(Tool::Class)));
            }
            HomeworkCommand::Restart => self.restart(context)?,
            HomeworkCommand::Sign(name) => {
                self.pupil = name;
                self.refusals.remove(HomeworkField::PupilName);
            }
            HomeworkCommand::PrepareHandIn => {
                let hand_in = self.hand_in(context.settings, work);
                self.refusals.check(HomeworkField::PupilName, hand_in)?;
            }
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

    /// The first thing in the file decides where it goes.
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
        let found = Received::in_file(text);
        match &found[0] {
            Received::Task(task) => self.open(task.clone(), context),
            Received::HandIn(_) | Received::BrokenHandIn(_) => context.ask(Effect::AddHandIns(name, found)),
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

    fn restart(&mut self, context: &mut Context) -> Accepted {
        let task = context.settings.task.clone().filter(|task| task.exercise().is_none()).ok_or(Refused)?;
        self.restarts += 1;
        self.pupil.clear();
        context.store.save_if_possible(&keys::task_restarts(&task.id), &self.restarts.to_string());
        // If the browser refuses this, the task's heading says so.
        let _ = context.store.save(&keys::task_answers(&task.id), "[]".into());
        // Prevedi then reads the answers again.
        context.ask(Effect::SetTask(Some(task)));
        Ok(())
    }
}
