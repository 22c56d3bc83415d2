//! The hand-ins that the browser keeps, and what the teacher is doing with them.

use std::collections::{BTreeMap, BTreeSet};

use super::tables::{Column, Table, Tables};
use crate::app::common::{MarkedRun, Refusals, Store, Tool, TotalCounter, keys};
use crate::app::files::{Row, TaskList};
use crate::lab::StepLimits;
use crate::puzzle::Puzzle;

#[derive(Clone, Copy, PartialEq, strum::VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum MarkingField {
    HandIns,
    PastedHandIns,
}

/// What the last addition has left to say.
#[derive(Default)]
pub(super) struct IntakeNews {
    /// How many hand-ins were in a table already.
    pub repeated: usize,
    /// How many have gone to each other table, by its key.
    pub elsewhere: BTreeMap<String, usize>,
}

/// The row whose work is on the stage, and what the teacher had there.
pub(super) struct Review {
    pub row: String,
    pub own_puzzle: Puzzle,
    pub tool: Tool,
}

#[derive(Default)]
pub(crate) struct Marking {
    /// The rows of every table, by their ids.
    pub(super) rows: BTreeMap<String, Row>,
    pub(super) tasks: TaskList,
    pub(super) tables: Tables,
    /// The id of the task that is being marked. It is empty for no task, and there is none until one has been chosen.
    pub(super) chosen: Option<String>,
    pub(super) sorted_by: Column,
    pub(super) is_descending: bool,
    /// Each with the id of its row.
    pub(super) running: Vec<(String, MarkedRun)>,
    pub(super) step_limits: StepLimits,
    /// Whether the teacher has stopped the marking.
    pub(super) is_cancelled: bool,
    /// The rows that were running when a page ended, and that the teacher wants tried again. Each runs alone.
    pub(super) retried: BTreeSet<String>,
    /// The rows that were removed last, and the task that was then being marked.
    pub(super) removed: Option<(Vec<Row>, Option<String>)>,
    pub(super) news: IntakeNews,
    pub(super) review: Option<Review>,
    /// Whether the clipboard took the slip that was last copied.
    pub(super) copied: Option<bool>,
    pub(super) totals: TotalCounter,
    pub(super) refusals: Refusals<MarkingField>,
}

impl Marking {
    /// Reads what is stored, which another tab may have changed.
    pub(super) fn load(&mut self, store: &Store) {
        self.tasks = store.tasks();
        let stored = store.keys().into_iter().filter(|key| keys::is_row(key));
        self.rows = stored.filter_map(|key| Row::read(&store.get(&key)?)).map(|row| (row.id(), row)).collect();
        self.running.retain(|(id, _)| self.rows.get(id).is_some_and(|row| row.mark.is_none()));
        self.chosen = self.chosen.take().or_else(|| store.get(keys::MARKED_TASK));
        self.arrange();
    }

    /// Sorts the rows into tables. Between two calls the rows keep their places, even while a grade is typed.
    pub(super) fn arrange(&mut self) {
        self.tables = Tables::new(&self.rows, &self.tasks);
        self.tables.sort(&self.rows, self.sorted_by, self.is_descending);
    }

    pub(super) fn table(&self) -> &Table {
        self.tables.of_task(self.chosen.as_deref().unwrap_or_default())
    }

    pub(super) fn choose(&mut self, task: Option<String>, store: &mut Store) {
        match &task {
            Some(id) => store.save_if_possible(keys::MARKED_TASK, id),
            None => store.remove(keys::MARKED_TASK),
        }
        self.chosen = task;
    }

    /// A row that the browser refuses to store is held in memory, and the table says so.
    pub(super) fn keep(&mut self, row: Row, store: &mut Store) {
        let id = row.id();
        let _ = store.save(&keys::row(&id), row.write());
        self.rows.insert(id, row);
    }

    pub(super) fn change_row(&mut self, id: &str, store: &mut Store, change: impl FnOnce(&mut Row)) {
        if let Some(mut row) = self.rows.remove(id) {
            change(&mut row);
            self.keep(row, store);
        }
    }

    pub(super) fn remove(&mut self, ids: &[String], store: &mut Store) {
        self.stop_programs(store);
        let rows = ids.iter().filter_map(|id| self.rows.remove(id)).collect();
        for id in ids {
            store.remove(&keys::row(id));
        }
        self.removed = Some((rows, self.chosen.clone()));
        self.arrange();
    }
}
