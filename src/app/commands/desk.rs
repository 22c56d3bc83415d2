//! In classe: marking hand-ins, and the written test.

use std::rc::Rc;

use serde::Deserialize;

use super::predict::LAST_SEED;
use crate::app::homework::{MOST_HAND_INS, PaperForm, Received, Station, Task};
use crate::app::modes::Sitting;
use crate::app::refusal::{Accepted, Field, Refusal, Refused};
use crate::app::session::Session;
use crate::app::tool::Tool;
use crate::app::visits::Arrival;
use crate::practice::{MOST_ROWS, Paper};
use crate::wording::say;

#[derive(Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum AtDesk {
    Show(Station),
    /// This many files are about to come. Too many are refused before any is read.
    Expect(usize),
    Paste(String),
    /// Marks against the task with this id, or against none.
    JudgeBy(String),
    /// Cancels the marking, or takes it up again.
    Toggle,
    Clear,
    /// Opens the work of an entry, by its place.
    Inspect(usize),
    PreparePaper(PaperForm),
}

impl Session {
    pub(super) fn at_desk(&mut self, command: AtDesk) -> Accepted {
        match command {
            AtDesk::Show(station) => self.desk.station = station,
            AtDesk::Expect(count) => self.make_room(count)?,
            AtDesk::Paste(text) => {
                let found = Some(Received::in_message(&text)).filter(|found| !found.is_empty());
                let found = self.check(Field::PastedHandIns, found.ok_or(Refusal::NoHandInInText))?;
                self.collect(say::marking_pasted(self.lang), found)?;
            }
            AtDesk::JudgeBy(id) => {
                self.desk.marking.is_chosen = true;
                self.desk.marking.judge_by(self.desk.tasks.get(&id));
            }
            AtDesk::Toggle => self.desk.marking.toggle(),
            AtDesk::Clear => {
                self.refusals.remove(&Field::HandIns);
                self.desk.marking.clear();
            }
            AtDesk::Inspect(at) => self.inspect(at).ok_or(Refused)?,
            AtDesk::PreparePaper(form) => {
                let rows = self.check(Field::PaperRows, self.lang.read_whole(&form.rows, 1, MOST_ROWS as u64));
                let seed = self.check(Field::PaperSeed, self.lang.read_whole(&form.seed, 1, LAST_SEED))?;
                let paper = Paper::draw(self.puzzle(), rows? as usize, form.is_short, seed as u32);
                self.desk.paper = Some(self.check(Field::PaperRows, paper.ok_or(Refusal::TooSmallForPaper))?);
            }
        }
        Ok(())
    }

    /// Takes one of the files that are to be marked.
    pub fn take_hand_in(&mut self, file: String, text: &str) {
        let _ = self.collect(file, Received::in_file(text));
        self.settle();
    }

    fn make_room(&mut self, count: usize) -> Accepted {
        self.open_tool(Some(Tool::Class));
        self.desk.station = Station::Mark;
        let count = count.saturating_add(self.desk.marking.entries.len());
        self.check(Field::HandIns, if count > MOST_HAND_INS { Err(Refusal::TooManyHandIns(count)) } else { Ok(()) })
    }

    /// A task among the hand-ins is the one to mark them against.
    pub(super) fn collect(&mut self, file: String, found: Vec<Received>) -> Accepted {
        self.make_room(found.iter().filter(|arrived| !matches!(arrived, Received::Task(_))).count())?;
        for arrived in found {
            if let Received::Task(task) = arrived {
                self.keep_task(&task);
                self.desk.marking.is_chosen = true;
                self.desk.marking.judge_by(Some(task));
            } else {
                self.desk.marking.add(file.clone(), arrived);
            }
        }
        let marking = &self.desk.marking;
        let votes = |task: &&Rc<Task>| marking.entries.iter().filter(|entry| entry.task_id() == Some(&task.id)).count();
        let likeliest =
            self.desk.tasks.all().iter().chain(&marking.task).max_by_key(votes).filter(|task| votes(task) > 0);
        if let Some(task) = likeliest.filter(|_| !marking.is_chosen).cloned() {
            self.desk.marking.judge_by(Some(task));
        }
        Ok(())
    }

    fn inspect(&mut self, at: usize) -> Option<()> {
        self.close_task();
        let marking = &self.desk.marking;
        let (name, task) = (marking.entries.get(at)?.name().to_owned(), marking.task.clone());
        if let Some(program) = marking.program(at) {
            let puzzle = program.puzzle().ok()?;
            self.open_tool(Some(Tool::Lab));
            self.view_file(name, program, &puzzle, None);
            self.modes.lab.draft.viewed.as_mut()?.marked_by = Some(task);
        } else {
            let round = marking.round(at)?;
            self.change_puzzle(&task?.puzzle, Arrival::Opened);
            self.modes.predict.host(Some(Sitting::new(round, Some(name))));
            self.open_tool(Some(Tool::Predict));
        }
        Some(())
    }
}
