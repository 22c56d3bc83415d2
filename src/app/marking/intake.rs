//! From files and messages to rows.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::state::{IntakeNews, Marking, MarkingField};
use super::tables::is_same_pupil;
use crate::app::common::{Accepted, Context, Effect, FileRefusal, Refusal, keys};
use crate::app::files::{
    Content, Feedback, FileError, Program, Received, Row, SavedTable, Task, Work, pupil_key, split_plain_name,
};
use crate::lab::Exercise;
use crate::wording::{Lang, say};

const MOST_HAND_INS: usize = 200;

/// What Moodle adds to a pupil's name, after their number, to name their folder.
const MOODLE_MARK: &str = "_assignsubmission_";

struct TooMany(usize);

impl Refusal for TooMany {
    fn sentence(&self, lang: Lang) -> String {
        say::marking_too_many(lang, self.0, MOST_HAND_INS)
    }
}

/// Something that has come, with the path of its file.
pub(super) type Found = (String, Received);

impl Marking {
    /// Each file has its path and its text. A table's own file is taken only if it comes alone.
    pub fn add_files(&mut self, files: Vec<(String, String)>, context: &mut Context) -> Accepted {
        self.show_page(context);
        if let [(path, text)] = &files[..]
            && SavedTable::is_in(text)
        {
            let table = SavedTable::read(text).map_err(|error| FileRefusal(path.clone(), error));
            let table = self.refusals.check(MarkingField::HandIns, table)?;
            self.add_table(table, context);
            return Ok(());
        }
        let mut found: Vec<Found> = Vec::new();
        for (path, text) in files {
            let received = if split_plain_name(&path).is_some() {
                let program = Program::from_plain_text(&path, &text, Exercise::Free, context.puzzle());
                vec![program.map_or_else(Received::Unreadable, Received::Program)]
            } else {
                Received::in_file(&text)
            };
            found.extend(received.into_iter().map(|received| (path.clone(), received)));
        }
        self.add(without_companions(found), context)
    }

    pub(super) fn add(&mut self, found: Vec<Found>, context: &mut Context) -> Accepted {
        let tasks: Vec<Rc<Task>> = found.iter().filter_map(|(_, received)| received.task()).collect();
        self.keep_tasks(&tasks, context);
        let commonest = commonest_task(&found);
        let chosen = self.chosen.clone().or(commonest.clone()).or_else(|| task_without_hand_ins(&found, &tasks));
        let is_for_chosen = |(_, received): &Found| {
            let table = self.tables.of_task(chosen.as_deref().unwrap_or_default());
            matches!(received, Received::HandIn(hand_in) if table.is_for(&hand_in.task))
        };
        let other_task = commonest.filter(|_| !found.iter().any(is_for_chosen));
        let task = other_task.or(chosen.clone()).unwrap_or_default();
        let names = names_from_paths(&found);
        let now = context.clock.now() as u64;
        let new_row = |((path, received), name): (Found, String)| self.new_row(path, received, name, &task, now);
        let rows: Vec<Row> = found.into_iter().zip(names).filter_map(new_row).collect();

        let mut new_rows: BTreeMap<String, Row> = rows.iter().map(|row| (row.id(), row.clone())).collect();
        new_rows.retain(|id, _| !self.rows.contains_key(id));
        let count = self.tables.of_task(&task).rows.len() + new_rows.len();
        self.refusals.check(MarkingField::HandIns, if count > MOST_HAND_INS { Err(TooMany(count)) } else { Ok(()) })?;

        self.choose(chosen, context.store);
        self.news = IntakeNews { repeated: rows.len() - new_rows.len(), ..IntakeNews::default() };
        for row in new_rows.values() {
            self.keep(row.clone(), context.store);
        }
        self.arrange();
        for (id, row) in &new_rows {
            let key = self.tables.of_task(&row.task).key.clone();
            if key != self.table().key {
                *self.news.elsewhere.entry(key).or_default() += 1;
            }
            self.inherit_feedback(id, context);
        }
        Ok(())
    }

    fn keep_tasks(&mut self, tasks: &[Rc<Task>], context: &mut Context) {
        for task in tasks {
            // A table cannot be read without its task, so the page holds one that the browser refuses.
            let _ = context.store.save(&keys::task(&task.id), task.write());
            context.ask(Effect::KeepTask(task.clone()));
        }
        self.load(context.store);
    }

    /// What names no task of its own goes to `task`: the one on show, unless it has come with hand-ins for others only.
    fn new_row(&self, file: String, received: Received, name: String, task: &str, now: u64) -> Option<Row> {
        let mut row = Row {
            task: task.into(),
            title: self.tables.of_task(task).title.clone(),
            name,
            file,
            time: None,
            added: now,
            restarts: None,
            content: Content::Unreadable(FileError::Garbled),
            mark: None,
            is_running: false,
            feedback: Feedback::default(),
            namesake: 0,
        };
        match received {
            Received::Task(_) => return None,
            Received::HandIn(hand_in) => {
                row.task = hand_in.task;
                row.title = hand_in.title;
                row.name = hand_in.name;
                row.time = hand_in.time;
                row.restarts = hand_in.restarts;
                row.content = Content::Work(hand_in.work);
            }
            Received::Program(Program { exercise, link, boxes, .. }) if task.is_empty() => {
                row.content = Content::Program { exercise, link, lines: boxes.into() };
            }
            Received::Program(program) => row.content = Content::Work(Work::Program(program.boxes.into())),
            Received::BrokenHandIn(caption) => row.name = caption,
            Received::Unreadable(FileError::BadLink(_) | FileError::BadLesson(_)) => {}
            Received::Unreadable(error) => row.content = Content::Unreadable(error),
        }
        Some(row)
    }

    /// A hand-in that replaces an earlier one takes over its grade and its comment.
    fn inherit_feedback(&mut self, id: &String, context: &mut Context) {
        let row = &self.rows[id];
        let table = self.tables.of_task(&row.task);
        let earlier = table.replaced.iter().map(|other| &self.rows[other]).filter(|other| is_same_pupil(other, row));
        let latest = earlier
            .map(|other| &other.feedback)
            .filter(|feedback| !feedback.is_empty())
            .max_by_key(|feedback| feedback.edited);
        if let Some(feedback) = latest.filter(|_| table.rows.contains(id)).cloned() {
            self.change_row(id, context.store, |row| row.feedback = Feedback { is_inherited: true, ..feedback });
        }
    }

    /// Of two grades for one hand-in, the one that was typed later stays.
    fn add_table(&mut self, table: SavedTable, context: &mut Context) {
        self.keep_tasks(&table.tasks, context);
        let task = table.rows.first().map(|row| &row.task).or(table.tasks.first().map(|task| &task.id));
        self.choose(task.cloned(), context.store);
        for row in table.rows {
            let known = self.rows.get(&row.id());
            if known.is_none_or(|known| known.feedback.edited < row.feedback.edited) {
                self.keep(Row { is_running: false, ..row }, context.store);
            }
        }
        self.arrange();
    }
}

/// The one that most hand-ins are for.
fn commonest_task(found: &[Found]) -> Option<String> {
    let mut counts: BTreeMap<&String, usize> = BTreeMap::new();
    for (_, received) in found {
        if let Received::HandIn(hand_in) = received {
            *counts.entry(&hand_in.task).or_default() += 1;
        }
    }
    counts.into_iter().max_by_key(|&(_, count)| count).map(|(task, _)| task.clone())
}

/// The task to mark if there is no hand-in to name one. It is empty for programs that come with no task.
fn task_without_hand_ins(found: &[Found], tasks: &[Rc<Task>]) -> Option<String> {
    let has_programs = found.iter().any(|(_, received)| matches!(received, Received::Program(_)));
    tasks.first().map(|task| task.id.clone()).or(has_programs.then(String::new))
}

fn folder_of(path: &str) -> &str {
    path.rsplit_once('/').map_or("", |(folder, _)| folder)
}

/// A pupil's folder may also hold a project's file and a compiled program. They get no rows of their own.
fn without_companions(mut found: Vec<Found>) -> Vec<Found> {
    let is_foreign = |received: &Received| matches!(received, Received::Unreadable(FileError::Foreign));
    let works: Vec<String> =
        found.iter().filter(|(_, received)| !is_foreign(received)).map(|(path, _)| path.clone()).collect();
    let stem = |path: &str| path.rsplit_once('.').map_or(path, |(stem, _)| stem).to_owned();
    let is_companion = |path: &str| {
        let mut neighbours = works.iter().filter(|work| folder_of(work) == folder_of(path));
        let is_pupils_folder = !folder_of(path).is_empty() && neighbours.clone().count() == 1;
        is_pupils_folder || neighbours.any(|work| stem(work) == stem(path))
    };
    found.retain(|(path, received)| !is_foreign(received) || !is_companion(path));
    found
}

/// A name for each, from its folder or its file. Where a pupil has several programs, each also has its file's name.
fn names_from_paths(found: &[Found]) -> Vec<String> {
    let paths: BTreeSet<&str> = found.iter().map(|(path, _)| path.as_str()).collect();
    let names: Vec<String> = found.iter().map(|(path, _)| name_from_path(path, &paths)).collect();
    let is_program = |at: usize| matches!(found[at].1, Received::Program(_));
    let with_file = |at: usize| {
        let is_same =
            |other: usize| other != at && is_program(other) && pupil_key(&names[other]) == pupil_key(&names[at]);
        let file = found[at].0.rsplit('/').next().unwrap_or_default();
        if is_program(at) && (0..found.len()).any(is_same) {
            format!("{} ({file})", names[at])
        } else {
            names[at].clone()
        }
    };
    (0..found.len()).map(with_file).collect()
}

/// It is the first part of the path that the others do not all share. A file that comes alone is named after its folder.
fn name_from_path(path: &str, all: &BTreeSet<&str>) -> String {
    let parts: Vec<&str> = path.split('/').collect();
    if let Some((name_and_number, _)) = parts.iter().find_map(|part| part.split_once(MOODLE_MARK)) {
        return name_and_number.rsplit_once('_').map_or(name_and_number, |(name, _)| name).into();
    }
    let is_own = |&at: &usize| all.iter().any(|other| other.split('/').nth(at) != Some(parts[at]));
    let at = (0..parts.len()).find(is_own).unwrap_or(parts.len().saturating_sub(2));
    let part = parts[at].trim_end_matches(".zip").trim_end_matches(".json").trim_end_matches(".percorsi");
    split_plain_name(part).map_or(part, |(stem, _)| stem).into()
}
