//! The programs kept in the browser. `docs/laboratory.md` lists the keys.
//!
//! Each exercise has a slot for the text being written. A text in the slot is overwritten only by its own next edit, or
//! once it is safely among the earlier texts, which only their writer deletes. What storage will not take is held here
//! until the page is closed.

use std::collections::BTreeMap;

use crate::app::clock::Clock;
use crate::app::files::Program;
use crate::lab::Exercise;

const EXERCISE_KEY: &str = "percorsi.exercise";

/// The browser's `localStorage`.
pub trait Storage {
    fn get(&self, key: &str) -> Result<Option<String>, StorageError>;
    fn keys(&self) -> Vec<String>;
    /// With no value, it removes the key.
    fn set(&mut self, key: &str, value: Option<&str>) -> Result<(), StorageError>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StorageError {
    Refused,
    Full,
}

/// Why a program is not safely stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Trouble {
    Storage(StorageError),
    /// Its slot holds something that cannot be read, and so is never overwritten.
    Unreadable,
}

/// A text that was set aside.
#[derive(Clone)]
pub(crate) struct Earlier {
    pub key: String,
    /// When, in milliseconds since 1970. The first version kept no times.
    pub time: Option<u64>,
    pub program: Program,
    pub is_stored: bool,
}

pub(crate) struct Store {
    storage: Box<dyn Storage>,
    clock: Clock,
    /// What storage would not take, by key, with the reason.
    unsaved: BTreeMap<String, (Program, Trouble)>,
    /// What this page last read from a slot or wrote to it. Anything else there is another tab's.
    seen: Option<Program>,
    /// The id of the task that is being done. Its texts are kept apart from all others.
    pub task: Option<String>,
}

impl Store {
    pub fn new(storage: Box<dyn Storage>, clock: Clock) -> Self {
        Self { storage, clock, unsaved: BTreeMap::new(), seen: None, task: None }
    }

    pub fn storage(&mut self) -> &mut dyn Storage {
        &mut *self.storage
    }

    fn slot(&self, exercise: Exercise) -> String {
        match &self.task {
            Some(id) => format!("percorsi.task.{id}.program"),
            None => format!("percorsi.program.{}", <&str>::from(exercise)),
        }
    }

    pub fn exercise(&self) -> Exercise {
        self.storage.get(EXERCISE_KEY).ok().flatten().and_then(|name| name.parse().ok()).unwrap_or_default()
    }

    pub fn remember_exercise(&mut self, exercise: Exercise) {
        // If this fails, nothing that a pupil wrote is lost.
        if self.task.is_none() {
            let _ = self.storage.set(EXERCISE_KEY, Some(exercise.into()));
        }
    }

    /// Whether closing the page would lose someone's work.
    pub fn has_unsaved_work(&self) -> bool {
        !self.unsaved.is_empty()
    }

    pub fn trouble(&self, exercise: Exercise) -> Option<Trouble> {
        self.stored(&self.slot(exercise)).err().or(self
            .unsaved
            .values()
            .map(|&(_, trouble)| trouble)
            .find(|&trouble| trouble != Trouble::Unreadable))
    }

    /// The pupil's text for an exercise, if they have one. If the slot has since been taken for another puzzle, it is
    /// the one that they left on this puzzle.
    pub fn load(&mut self, exercise: Exercise, link: &str) -> Option<Program> {
        let in_slot = self.get(&self.slot(exercise))?;
        let is_here = |earlier: &Earlier| {
            earlier.time.is_some() && earlier.program.file.is_none() && earlier.program.link == link
        };
        let left_here = (in_slot.link != link).then(|| self.earlier(exercise).into_iter().find(is_here)).flatten();
        self.seen = self.stored(&self.slot(exercise)).ok().flatten().filter(|stored| *stored == in_slot);
        left_here.map(|earlier| earlier.program).or(Some(in_slot).filter(|program| !program.is_untouched()))
    }

    /// Saves the next edit of the text that was loaded. The first edit on another puzzle starts another text.
    pub fn save(&mut self, program: Program) {
        let key = self.slot(program.exercise);
        if let Some((held, _)) = self.unsaved.remove(&key).filter(|(held, _)| held.link != program.link) {
            let _ = self.set_aside(held);
        }
        let has_way = self.stored(&key).and_then(|stored| match stored {
            Some(old) if Some(&old) != self.seen.as_ref() || old.link != program.link => self.set_aside(old),
            Some(_) | None => Ok(()),
        });
        if self.put(key, program.clone(), has_way).is_ok() {
            self.seen = Some(program);
        }
    }

    /// Puts another text in the slot, and the one that was there among the earlier ones.
    pub fn replace(&mut self, program: Program) {
        if let Some((held, _)) = self.unsaved.remove(&self.slot(program.exercise)) {
            let _ = self.set_aside(held);
        }
        self.seen = None;
        self.save(program);
    }

    /// Saves an edited copy of a file, under its key if it has one yet, which it returns.
    pub fn save_copy(&mut self, key: Option<String>, program: Program) -> String {
        let key = key.unwrap_or_else(|| self.fresh_key(program.exercise));
        let _ = self.put(key.clone(), program, Ok(()));
        key
    }

    /// The latest first.
    pub fn earlier(&self, exercise: Exercise) -> Vec<Earlier> {
        let mut keys = self.storage.keys();
        keys.extend(self.unsaved.keys().filter(|key| !keys.contains(key)).cloned().collect::<Vec<_>>());
        let prefix = self.slot(exercise) + ".";
        let read = |key: String| {
            let (kind, number) = key.strip_prefix(&prefix)?.split_once('.')?;
            let number: u64 = number.parse().ok()?;
            let (time, is_stored) = ((kind == "kept").then_some(number), !self.unsaved.contains_key(&key));
            Some(((std::cmp::Reverse(time), number), Earlier { program: self.get(&key)?, key, time, is_stored }))
        };
        keys.into_iter().filter_map(read).collect::<BTreeMap<_, _>>().into_values().collect()
    }

    /// Deletes an earlier text, and uses the room for what was waiting for some.
    pub fn delete(&mut self, key: &str) {
        self.unsaved.remove(key);
        let _ = self.storage.set(key, None);
        for (key, (program, _)) in self.unsaved.clone().into_iter().rev() {
            if key == self.slot(program.exercise) {
                self.save(program);
            } else if key.contains(".kept.") {
                let _ = self.put(key, program, Ok(()));
            }
        }
    }

    fn stored(&self, key: &str) -> Result<Option<Program>, Trouble> {
        let text = self.storage.get(key).map_err(Trouble::Storage)?;
        text.map(|text| Program::read(&text).map_err(|_| Trouble::Unreadable)).transpose()
    }

    fn get(&self, key: &str) -> Option<Program> {
        self.unsaved.get(key).map(|(program, _)| program.clone()).or_else(|| self.stored(key).ok().flatten())
    }

    /// Writes a program if its way is clear, and otherwise holds it.
    fn put(&mut self, key: String, program: Program, has_way: Result<(), Trouble>) -> Result<(), Trouble> {
        let written = has_way.and_then(|()| self.storage.set(&key, Some(&program.write())).map_err(Trouble::Storage));
        match written {
            Ok(()) => drop(self.unsaved.remove(&key)),
            Err(trouble) => drop(self.unsaved.insert(key, (program, trouble))),
        }
        written
    }

    fn set_aside(&mut self, program: Program) -> Result<(), Trouble> {
        if program.is_untouched() {
            return Ok(());
        }
        // The same text moves to the top of the list, rather than being in it twice.
        let twin = self.earlier(program.exercise).into_iter().find(|earlier| earlier.program == program);
        let key = self.fresh_key(program.exercise);
        let written = self.put(key.clone(), program, Ok(()));
        match twin {
            Some(twin) if twin.is_stored && written.is_err() => {
                self.unsaved.remove(&key);
                Ok(())
            }
            Some(twin) => {
                self.unsaved.remove(&twin.key);
                let _ = self.storage.set(&twin.key, None);
                written
            }
            None => written,
        }
    }

    fn fresh_key(&self, exercise: Exercise) -> String {
        let is_free = |key: &String| !self.unsaved.contains_key(key) && !matches!(self.storage.get(key), Ok(Some(_)));
        let keys = (self.clock.now() as u64..).map(|time| format!("{}.kept.{time}", self.slot(exercise)));
        keys.into_iter().find(is_free).unwrap_or_default()
    }
}
