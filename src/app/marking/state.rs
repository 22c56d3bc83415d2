//! The table of results, and the programs that are being run for it.

use std::rc::Rc;

use super::entry::{Entry, EntryState};
use super::running::RunningProgram;
use crate::app::common::{Clock, Refusals, TotalCounter};
use crate::app::files::{Received, Task};
use crate::lab::{Evaluation, RunId};

/// The programs that run at once, so that a slow one holds up no other.
const AT_ONCE: usize = 3;

/// The laboratory's own run numbers stay below this.
const FIRST_RUN_NUMBER: u32 = 1 << 24;

#[derive(Clone, Copy, PartialEq, strum::VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum MarkingField {
    HandIns,
    PastedHandIns,
}

#[derive(Default)]
pub(crate) struct Marking {
    /// With none, a saved program is judged on its own exercise and puzzle.
    pub(super) task: Option<Rc<Task>>,
    /// Whether the teacher has picked that task. Until then it is the one that most hand-ins are for.
    pub(super) is_task_chosen: bool,
    pub(super) entries: Vec<Entry>,
    pub(super) running: Vec<RunningProgram>,
    pub(super) totals: TotalCounter,
    pub(super) refusals: Refusals<MarkingField>,
    last_run_number: u32,
}

impl Marking {
    /// A task that has just been made is the one to mark next, unless some marking is under way.
    pub fn preselect_task(&mut self, task: Rc<Task>) {
        if self.entries.is_empty() {
            self.set_task(Some(task));
        }
    }

    pub(super) fn add_entry(&mut self, file: &str, received: Received) {
        let mut entry = Entry::new(file.into(), received);
        entry.state = entry.first_state(&self.entries, self.task.as_deref());
        self.entries.push(entry);
    }

    /// With another task, every entry is marked again.
    pub(super) fn set_task(&mut self, task: Option<Rc<Task>>) {
        if task.as_ref().map(|task| &task.id) == self.task.as_ref().map(|task| &task.id) {
            return;
        }
        self.task = task;
        self.running.clear();
        for index in 0..self.entries.len() {
            self.entries[index].state = self.entries[index].first_state(&self.entries[..index], self.task.as_deref());
        }
    }

    pub(super) fn waiting_count(&self) -> usize {
        self.entries.iter().filter(|entry| entry.is_waiting()).count()
    }

    pub(super) fn collect_marks(&mut self) {
        for mut program in std::mem::take(&mut self.running) {
            match program.advance() {
                Some(mark) => self.entries[program.entry].state = EntryState::Marked(mark),
                None => self.running.push(program),
            }
        }
    }

    pub(super) fn start_next_programs(&mut self, clock: Clock) {
        let task = self.task.as_deref();
        for (index, entry) in self.entries.iter().enumerate() {
            let is_running = self.running.iter().any(|program| program.entry == index);
            if self.running.len() < AT_ONCE
                && entry.is_waiting()
                && !is_running
                && let Some(program) = entry.program(task)
            {
                self.last_run_number += Evaluation::MOST_RUNS;
                let id = RunId { number: FIRST_RUN_NUMBER + self.last_run_number, time: clock.now() as u64 };
                self.running.extend(RunningProgram::start(index, &program, task, id));
            }
        }
    }
}
