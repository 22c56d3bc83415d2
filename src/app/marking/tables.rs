//! Which table each row is in, which of a pupil's hand-ins counts, and the order of the rows.

use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::rc::Rc;

use serde::Deserialize;

use crate::app::files::{Content, Row, Task, TaskList, plain_name, pupil_key};

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, strum::VariantArray, strum::IntoStaticStr)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Column {
    #[default]
    Name,
    Result,
    Time,
    Grade,
}

#[derive(Default)]
pub(super) struct Table {
    /// The id of its first task. It is empty for the table of programs that have no task.
    pub key: String,
    pub title: String,
    /// A task, and its versions with other wording. There are none if the browser has not seen the task.
    pub tasks: Vec<Rc<Task>>,
    /// The ids of the rows that count, in order.
    pub rows: Vec<String>,
    /// Those of the hand-ins that a later one has replaced.
    pub replaced: Vec<String>,
}

/// The first is the table with no task.
pub(super) struct Tables(Vec<Table>);

impl Default for Tables {
    fn default() -> Self {
        Self(vec![Table::default()])
    }
}

impl Table {
    pub fn is_for(&self, task: &str) -> bool {
        self.key == task || self.tasks.iter().any(|known| known.id == task)
    }

    pub fn all_rows(&self) -> impl Iterator<Item = &String> {
        self.rows.iter().chain(&self.replaced)
    }

    fn add(&mut self, id: &str, rows: &BTreeMap<String, Row>) {
        let row = &rows[id];
        let Some(rival) = self.rows.iter_mut().find(|other| is_same_pupil(&rows[*other], row)) else {
            return self.rows.push(id.into());
        };
        let earlier = if is_later(row, &rows[rival]) { std::mem::replace(rival, id.into()) } else { id.into() };
        self.replaced.push(earlier);
    }
}

/// What cannot be read replaces nothing.
pub(super) fn is_same_pupil(one: &Row, other: &Row) -> bool {
    let is_work = |row: &Row| !matches!(row.content, Content::Unreadable(_));
    is_work(one) && is_work(other) && one.namesake == other.namesake && pupil_key(&one.name) == pupil_key(&other.name)
}

/// Where a hand-in does not say its time, the one that the teacher added later counts.
fn is_later(one: &Row, other: &Row) -> bool {
    match one.time.zip(other.time) {
        Some((time, other_time)) => time > other_time,
        None => (one.added, one.time) > (other.added, other.time),
    }
}

impl Tables {
    pub fn new(rows: &BTreeMap<String, Row>, known: &TaskList) -> Self {
        let mut tables = Self::default().0;
        for task in known.all() {
            match tables.iter_mut().find(|table| table.tasks.iter().any(|other| other.is_same_but_for_wording(task))) {
                Some(table) => table.tasks.push(task.clone()),
                None => {
                    let tasks = vec![task.clone()];
                    tables.push(Table { key: task.id.clone(), title: task.title.clone(), tasks, ..Table::default() });
                }
            }
        }
        for (id, row) in rows {
            let at = tables.iter().position(|table| table.is_for(&row.task)).unwrap_or_else(|| {
                tables.push(Table { key: row.task.clone(), title: row.title.clone(), ..Table::default() });
                tables.len() - 1
            });
            tables[at].add(id, rows);
        }
        Self(tables)
    }

    pub fn all(&self) -> &[Table] {
        &self.0
    }

    pub fn of_task(&self, task: &str) -> &Table {
        self.0.iter().find(|table| table.is_for(task)).unwrap_or(&self.0[0])
    }

    pub fn sort(&mut self, rows: &BTreeMap<String, Row>, column: Column, is_descending: bool) {
        for table in &mut self.0 {
            table.replaced.sort_by_cached_key(|id| (plain_name(&rows[id].name), rows[id].time));
            table.rows.sort_by_cached_key(|id| (plain_name(&rows[id].name), rows[id].namesake));
            table.rows.sort_by(|one, other| compare(&rows[one], &rows[other], column));
            if is_descending {
                table.rows.reverse();
            }
        }
    }
}

/// Rows that are equal here stay in order of name.
fn compare(one: &Row, other: &Row, column: Column) -> Ordering {
    match column {
        Column::Name => Ordering::Equal,
        Column::Result => merit(other).cmp(&merit(one)),
        Column::Time => one.time.cmp(&other.time),
        Column::Grade => grade_value(one).total_cmp(&grade_value(other)),
    }
}

fn merit(row: &Row) -> Option<(bool, u64)> {
    row.mark.as_ref().map(|mark| (mark.is_solved(), mark.score.as_ref().map_or(0, |(got, _)| *got)))
}

/// The number that a grade begins with, moved a little by the sign after it, as in "7+" and "6½".
fn grade_value(row: &Row) -> f64 {
    let grade = row.feedback.grade.trim().replace(',', ".");
    let (number, rest) =
        grade.split_at(grade.find(|sign: char| !sign.is_ascii_digit() && sign != '.').unwrap_or(grade.len()));
    let shift = match rest.trim().chars().next() {
        Some('+') => 0.25,
        Some('-') => -0.25,
        Some('½' | '/') => 0.5,
        Some(_) | None => 0.0,
    };
    number.parse().map_or(f64::INFINITY, |number: f64| number + shift)
}
