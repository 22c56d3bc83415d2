//! Setting a task, and doing one.

use std::rc::Rc;

use serde::Deserialize;

use crate::app::files::check_size_to_save;
use crate::app::homework::{Assignment, HandIn, Task, TaskForm, Work};
use crate::app::modes::Sitting;
use crate::app::refusal::{Accepted, Field, Refusal, Refused};
use crate::app::session::Session;
use crate::app::tool::Tool;
use crate::app::visits::Arrival;
use crate::deduce::why_hopeless;
use crate::lab::Evaluation;
use crate::practice::Round;

/// In characters.
const LONGEST_TITLE: usize = 80;
const LONGEST_NAME: usize = 60;
const LONGEST_STATEMENT: usize = 4000;

#[derive(Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Tasks {
    Fill(TaskForm),
    /// Makes the task of the form, for a page with this address.
    Create(String),
    /// Opens a task that the browser has kept, by its id.
    Open(String),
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

fn within(text: &str, least: usize, most: usize) -> Result<String, Refusal> {
    match text.trim().chars().count() {
        length if length < least => Err(Refusal::Blank),
        length if length > most => Err(Refusal::Lengthy { length, most }),
        _ => Ok(text.trim().into()),
    }
}

impl Session {
    pub(super) fn do_tasks(&mut self, command: Tasks) -> Accepted {
        self.desk.copied = None;
        match command {
            Tasks::Copied(copied) => self.desk.copied = Some(copied),
            Tasks::Fill(form) if form == self.desk.form => {}
            Tasks::Fill(form) => {
                (self.desk.form, self.desk.created) = (form, None);
                self.refusals
                    .retain(|field, _| !matches!(field, Field::TaskTitle | Field::TaskStatement | Field::TaskWork));
            }
            Tasks::Create(base) => {
                let task = Rc::new(self.compose()?);
                self.keep_task(&task);
                if self.desk.marking.entries.is_empty() {
                    self.desk.marking.judge_by(Some(task.clone()));
                }
                (self.desk.created, self.desk.base) = (Some(task), base);
            }
            Tasks::Open(id) => self.open_task(self.desk.tasks.get(&id).ok_or(Refused)?, Arrival::Opened),
            Tasks::Close => {
                self.close_task();
                self.open_tool(Some(Tool::Class));
            }
            Tasks::Restart => {
                let task = self.desk.open.clone().ok_or(Refused)?;
                self.modes.predict.host(Some(Sitting::new(task.round().ok_or(Refused)?, None)));
                self.desk.restarts += 1;
                let restarts = self.desk.restarts;
                self.shelf().keep_restarts(&task, restarts);
                self.keep_answers();
                self.desk.pupil.clear();
            }
            Tasks::Sign(name) => {
                self.desk.pupil = name;
                self.refusals.remove(&Field::PupilName);
            }
            Tasks::PrepareHandIn => drop(self.check(Field::PupilName, self.hand_in())?),
        }
        Ok(())
    }

    fn compose(&mut self) -> Result<Task, Refused> {
        let form = self.desk.form.clone();
        let title = self.check(Field::TaskTitle, within(&form.title, 1, LONGEST_TITLE));
        let statement = self.check(Field::TaskStatement, within(&form.statement, 0, LONGEST_STATEMENT));
        let assignment = self.assignment(&form);
        let assignment = self.check(Field::TaskWork, assignment)?;
        let task = Task::new(title?, statement?, self.puzzle(), assignment);
        let task = task.and_then(|task| check_size_to_save(&task.write()).map(|()| task));
        self.check(Field::TaskWork, task.map_err(|error| Refusal::File(None, error)))
    }

    fn assignment(&mut self, form: &TaskForm) -> Result<Assignment, Refusal> {
        let (exercise, start) = match form.exercise() {
            Some(exercise) => (exercise, None),
            None if form.work == "own" => {
                self.modes.lab.load(self.lang);
                let program = self.modes.lab.draft.program();
                (program.exercise, Some(program.boxes.into()))
            }
            None => {
                // Mending a word of a task leaves its questions as they were.
                let is_same = |task: &&Rc<Task>| {
                    task.title == form.title.trim() && task.puzzle == *self.puzzle() && task.exercise().is_none()
                };
                if let Some(earlier) = self.desk.tasks.all().iter().find(is_same) {
                    return Ok(earlier.assignment.clone());
                }
                let round =
                    Round::draw(self.puzzle(), self.clock.now() as u64 as u32).ok_or(Refusal::TooSmallForRound)?;
                return Ok(Assignment::Predict(round.stacks()));
            }
        };
        let puzzle = exercise.intended_puzzle(self.puzzle());
        if why_hopeless(&puzzle, puzzle.opening()).is_some() {
            Err(Refusal::HopelessTask)
        } else if !Evaluation::can_be_marked(&puzzle) {
            Err(Refusal::LengthyTask)
        } else {
            Ok(Assignment::Program { exercise, hints: form.hints, start })
        }
    }

    pub(super) fn keep_task(&mut self, task: &Rc<Task>) {
        self.shelf().keep(task);
        self.desk.tasks.add(task.clone());
    }

    /// Goes straight to a task, with whatever work it has had. That work is kept apart from all other.
    pub(in crate::app) fn open_task(&mut self, task: Rc<Task>, arrival: Arrival) {
        let is_open = self.desk.open.as_ref().is_some_and(|open| open.id == task.id);
        if !is_open {
            self.close_task();
            self.keep_task(&task);
            if task.puzzle != *self.puzzle() {
                self.change_puzzle(&task.puzzle, arrival);
            }
            self.desk.restarts = self.shelf().restarts(&task);
            let answers = self.desk.unsaved.get(&task.id).cloned().unwrap_or_else(|| self.shelf().answers(&task));
            match task.round() {
                Some(round) => self.modes.predict.host(Some(Sitting::new(round.with_answers(&answers), None))),
                None => self.modes.lab.take_on(Some(task.clone()), self.lang),
            }
        }
        self.teaching.scene = None;
        self.open_tool(Some(Tool::of_task(task.exercise())));
        self.desk.open = Some(task);
    }

    pub(super) fn keep_answers(&mut self) {
        if let (Some(task), Some(Work::Answers(answers))) = (self.desk.open.clone(), self.work_done()) {
            match self.shelf().keep_answers(&task, &answers) {
                true => self.desk.unsaved.remove(&task.id),
                false => self.desk.unsaved.insert(task.id.clone(), answers),
            };
        }
    }

    fn work_done(&self) -> Option<Work> {
        match self.desk.open.as_ref()?.exercise() {
            Some(_) => Some(Work::Program(self.modes.lab.draft.boxes.clone().into())),
            None => Some(Work::Answers(self.modes.predict.guest()?.round.answers.clone())),
        }
    }

    pub(in crate::app) fn hand_in(&self) -> Result<HandIn, Refusal> {
        let (task, work) = self.desk.open.as_ref().zip(self.work_done()).ok_or(Refusal::Blank)?;
        let hand_in = HandIn::new(within(&self.desk.pupil, 1, LONGEST_NAME)?, task, work, self.desk.restarts);
        check_size_to_save(&hand_in.write()).map_err(|error| Refusal::File(None, error))?;
        Ok(hand_in)
    }
}
