//! Marking the rows that have no mark yet. A row notes that its program has started, so that one which ends the tab is known.

use std::rc::Rc;

use super::state::Marking;
use crate::app::common::{Context, MarkedRun, Store};
use crate::app::files::{Content, FileError, Mark, Program, Row, Task, Work};
use crate::practice::Round;

/// The programs that run at once, so that a slow one holds up no other.
const AT_ONCE: usize = 3;

pub(super) enum RowState<'a> {
    Marked(&'a Mark),
    Waiting,
    Cancelled,
    /// A page has ended while its program was running.
    Interrupted,
    TaskMissing,
    /// It is a program and the task is a round of Prevedi, or the other way about.
    OtherKind,
    Unreadable(&'a FileError),
}

impl Marking {
    pub(super) fn task_of(&self, row: &Row) -> Option<Rc<Task>> {
        self.tasks.get(&row.task)
    }

    /// Its answers, to the teacher's questions.
    pub(super) fn round_of(&self, row: &Row) -> Option<Round> {
        let Content::Work(Work::Answers(answers)) = &row.content else { return None };
        Some(self.task_of(row)?.round()?.with_answers(answers))
    }

    /// Its text, with the teacher's exercise and puzzle.
    pub(super) fn program_of(&self, row: &Row) -> Option<Program> {
        match &row.content {
            Content::Work(Work::Program(lines)) => self.task_of(row)?.program(lines.clone().into()),
            Content::Program { exercise, link, lines } => {
                Some(Program { exercise: *exercise, link: link.clone(), boxes: lines.clone().into(), file: None })
            }
            Content::Work(Work::Answers(_)) | Content::Unreadable(_) => None,
        }
    }

    pub(super) fn state_of<'a>(&self, id: &str, row: &'a Row) -> RowState<'a> {
        let is_running_here = self.running.iter().any(|(running, _)| running == id);
        match (&row.content, &row.mark, self.task_of(row)) {
            (Content::Unreadable(error), _, _) => RowState::Unreadable(error),
            (_, Some(mark), _) => RowState::Marked(mark),
            (Content::Work(_), None, None) => RowState::TaskMissing,
            (Content::Work(work), None, Some(task))
                if matches!(work, Work::Program(_)) != task.exercise().is_some() =>
            {
                RowState::OtherKind
            }
            _ if self.is_cancelled => RowState::Cancelled,
            _ if row.is_running && !is_running_here && !self.retried.contains(id) => RowState::Interrupted,
            _ => RowState::Waiting,
        }
    }

    pub(super) fn is_waiting(&self, id: &str) -> bool {
        self.rows.get(id).is_some_and(|row| matches!(self.state_of(id, row), RowState::Waiting))
    }

    pub(super) fn collect_marks(&mut self, store: &mut Store) {
        for (id, mut run) in std::mem::take(&mut self.running) {
            match run.advance() {
                Some(mark) => self.set_mark(&id, mark, store),
                None => self.running.push((id, run)),
            }
        }
    }

    fn set_mark(&mut self, id: &str, mark: Mark, store: &mut Store) {
        self.retried.remove(id);
        self.change_row(id, store, |row| {
            row.mark = Some(mark);
            row.is_running = false;
        });
    }

    /// Only the table on show is marked. The others wait until the teacher turns to them.
    pub(super) fn start_next_programs(&mut self, context: &mut Context) {
        if self.running.len() >= AT_ONCE {
            return;
        }
        let mut waiting: Vec<String> = self.table().all_rows().filter(|id| self.is_waiting(id)).cloned().collect();
        waiting.retain(|id| self.running.iter().all(|(running, _)| running != id));
        waiting.sort_by_key(|id| self.retried.contains(id));
        for id in waiting {
            let needs_to_be_alone =
                self.running.iter().map(|(id, _)| id).chain([&id]).any(|id| self.retried.contains(id));
            if self.running.len() < if needs_to_be_alone { 1 } else { AT_ONCE } {
                self.start(id, context);
            }
        }
    }

    fn start(&mut self, id: String, context: &mut Context) {
        let row = &self.rows[&id];
        if let Some(round) = self.round_of(row) {
            return self.set_mark(&id, Mark::of_round(&round), context.store);
        }
        let task = self.task_of(row);
        let program = self.program_of(row);
        let start = |program| MarkedRun::start(&program, task.as_deref(), &mut self.step_limits, context.clock);
        match program.and_then(start) {
            Some(run) => {
                self.change_row(&id, context.store, |row| row.is_running = true);
                self.running.push((id, run));
            }
            None => self.set_mark(&id, Mark::of_bad_puzzle(), context.store),
        }
    }

    /// The programs that are stopped here have not ended the page.
    pub(super) fn stop_programs(&mut self, store: &mut Store) {
        for (id, _) in std::mem::take(&mut self.running) {
            let is_still_suspect = self.retried.contains(&id);
            self.change_row(&id, store, |row| row.is_running = is_still_suspect);
        }
    }

    /// Stops the marking, or else takes up the rows that were stopped or interrupted.
    pub(super) fn cancel_or_resume(&mut self, store: &mut Store) {
        if self.table().all_rows().any(|id| self.is_waiting(id)) {
            self.is_cancelled = true;
            self.stop_programs(store);
        } else if self.is_cancelled {
            self.is_cancelled = false;
        } else {
            self.retried = self.table().all_rows().filter(|id| self.rows[*id].is_running).cloned().collect();
        }
    }
}
