//! The programs kept in the browser.
//!
//! Each exercise in each language, and each pupil's task, has one key for its current text. That text is overwritten only
//! by its own next edit, or after it has been copied among the earlier texts. Only the pupil deletes those.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::app::common::{Clock, SaveError, Store, keys};
use crate::app::files::Program;
use crate::lab::{Boxes, Exercise, Language};

/// A text that was set aside.
#[derive(Clone)]
pub(crate) struct EarlierText {
    pub key: String,
    /// When, in milliseconds since 1970. The first version kept no times.
    pub time: Option<u64>,
    pub program: Program,
    pub is_stored: bool,
}

pub(crate) struct SavedPrograms {
    /// The task that is being done, and its pupil. Their texts are kept apart from all others.
    pub owner: Option<String>,
    /// Outside a task, each language has its own texts.
    pub language: Language,
    /// The current text as this page last read or wrote it. Anything else under its key was written by another tab.
    seen: Option<Program>,
    clock: Clock,
}

impl SavedPrograms {
    pub fn new(clock: Clock) -> Self {
        Self { owner: None, language: Language::default(), seen: None, clock }
    }

    fn current_key(&self, exercise: Exercise) -> String {
        match &self.owner {
            Some(owner) => keys::task_program(owner),
            None => keys::program(exercise, self.language),
        }
    }

    pub fn last_exercise(store: &Store) -> Exercise {
        store.get(keys::EXERCISE).and_then(|name| name.parse().ok()).unwrap_or_default()
    }

    pub fn remember_exercise(&self, store: &mut Store, exercise: Exercise) {
        if self.owner.is_none() {
            store.save_if_possible(keys::EXERCISE, exercise.into());
        }
    }

    /// Why this exercise's text cannot be stored, or why some other text could not be.
    pub fn error(&self, store: &Store, exercise: Exercise) -> Option<SaveError> {
        if let Err(error) = read_stored(store, &self.current_key(exercise)) {
            return Some(error);
        }
        let unsaved = store.unsaved().iter().filter(|(key, _)| keys::is_program(key));
        unsaved.map(|(_, unsaved)| unsaved.error).find(|&error| error != SaveError::Unreadable)
    }

    /// The pupil's text for an exercise, if they have one. If the current text is for another puzzle, the latest
    /// earlier text for this puzzle comes first.
    pub fn load(&mut self, store: &Store, exercise: Exercise, link: &str) -> Option<Program> {
        let key = self.current_key(exercise);
        let current = read(store, &key)?;
        self.seen = read_stored(store, &key).ok().flatten().filter(|stored| *stored == current);
        if current.link != link && !exercise.ignores_puzzle() {
            let is_for_this_puzzle =
                |text: &EarlierText| text.time.is_some() && text.program.file.is_none() && text.program.link == link;
            if let Some(text) = self.earlier(store, exercise).into_iter().find(is_for_this_puzzle) {
                return Some(text.program);
            }
        }
        if current.is_untouched() { None } else { Some(current) }
    }

    /// Saves the next edit of the text that was loaded. The first edit on another puzzle starts another text.
    pub fn save(&mut self, store: &mut Store, program: Program) {
        let key = self.current_key(program.exercise);
        if let Some(unsaved) = take_unsaved(store, &key).filter(|unsaved| unsaved.link != program.link) {
            let _ = self.set_aside(store, unsaved);
        }
        if let Err(error) = self.set_aside_unless_edited(store, &program) {
            store.hold(&key, program.write(), error);
        } else if store.save(&key, program.write()).is_ok() {
            self.seen = Some(program);
        }
    }

    /// Sets the stored text aside, unless the program is its next edit.
    fn set_aside_unless_edited(&self, store: &mut Store, program: &Program) -> Result<(), SaveError> {
        let Some(stored) = read_stored(store, &self.current_key(program.exercise))? else { return Ok(()) };
        let is_next_edit = Some(&stored) == self.seen.as_ref() && stored.link == program.link;
        if is_next_edit { Ok(()) } else { self.set_aside(store, stored) }
    }

    /// Makes another text the current one, and sets aside the one that was.
    pub fn replace(&mut self, store: &mut Store, program: Program) {
        if let Some(unsaved) = take_unsaved(store, &self.current_key(program.exercise)) {
            let _ = self.set_aside(store, unsaved);
        }
        self.seen = None;
        self.save(store, program);
    }

    /// Saves an edited copy of a file, and returns its key. It keeps its key, unless another tab has edited it there.
    pub fn save_copy(&self, store: &mut Store, key: Option<String>, before: &Boxes, program: &Program) -> String {
        let own_key = key.filter(|key| read(store, key).is_none_or(|stored| stored.boxes == *before));
        let key = own_key.unwrap_or_else(|| self.new_earlier_key(store, program.exercise));
        let _ = store.save(&key, program.write());
        key
    }

    /// The latest first.
    pub fn earlier(&self, store: &Store, exercise: Exercise) -> Vec<EarlierText> {
        let prefix = self.current_key(exercise) + ".";
        let mut in_order = BTreeMap::new();
        for key in store.keys() {
            let Some((kind, number)) = key.strip_prefix(&prefix).and_then(|rest| rest.split_once('.')) else {
                continue;
            };
            let Ok(number) = number.parse::<u64>() else { continue };
            let Some(program) = read(store, &key) else { continue };
            let time = (kind == "kept").then_some(number);
            let is_stored = !store.unsaved().contains_key(&key);
            in_order.insert((Reverse(time), number), EarlierText { key, time, program, is_stored });
        }
        in_order.into_values().collect()
    }

    /// Deletes an earlier text, and uses the room for the texts that could not be stored.
    pub fn delete(&mut self, store: &mut Store, key: &str) {
        store.remove(key);
        for (key, unsaved) in store.unsaved().clone().into_iter().rev() {
            let Ok(program) = Program::read(&unsaved.text) else { continue };
            if key == self.current_key(program.exercise) {
                self.save(store, program);
            } else if key.contains(".kept.") {
                let _ = store.save(&key, unsaved.text);
            }
        }
    }

    /// Adds a text to the earlier ones. If it is among them already, it moves to the top.
    fn set_aside(&self, store: &mut Store, program: Program) -> Result<(), SaveError> {
        if program.is_untouched() {
            return Ok(());
        }
        let duplicate = self.earlier(store, program.exercise).into_iter().find(|text| text.program == program);
        let key = self.new_earlier_key(store, program.exercise);
        let saved = store.save(&key, program.write());
        let Some(duplicate) = duplicate else { return saved };
        if duplicate.is_stored && saved.is_err() {
            store.take_unsaved(&key);
            return Ok(());
        }
        store.remove(&duplicate.key);
        saved
    }

    fn new_earlier_key(&self, store: &Store, exercise: Exercise) -> String {
        let mut time = self.clock.now() as u64;
        loop {
            let key = format!("{}.kept.{time}", self.current_key(exercise));
            if store.get(&key).is_none() {
                return key;
            }
            time += 1;
        }
    }
}

fn read(store: &Store, key: &str) -> Option<Program> {
    Program::read(&store.get(key)?).ok()
}

fn read_stored(store: &Store, key: &str) -> Result<Option<Program>, SaveError> {
    let Some(text) = store.stored(key).map_err(SaveError::Storage)? else { return Ok(None) };
    Program::read(&text).map(Some).map_err(|_| SaveError::Unreadable)
}

fn take_unsaved(store: &mut Store, key: &str) -> Option<Program> {
    Program::read(&store.take_unsaved(key)?).ok()
}
