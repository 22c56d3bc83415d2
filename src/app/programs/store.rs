//! The programs kept in the browser, one in each slot. Without storage they last until the page is closed.

use std::collections::BTreeMap;

use super::format::Program;
use crate::lab::Exercise;

const EXERCISE_KEY: &str = "percorsi.exercise";

/// How many replaced texts each exercise keeps.
const EARLIER: usize = 30;

/// The browser's `localStorage`.
pub trait Storage {
    fn get(&self, key: &str) -> Result<Option<String>, StorageError>;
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

pub(crate) struct Store {
    storage: Box<dyn Storage>,
    /// What storage would not take, by key.
    unsaved: BTreeMap<String, Program>,
}

fn key(exercise: Exercise) -> String {
    format!("percorsi.program.{}", <&str>::from(exercise))
}

/// The keys of the texts that were replaced, the latest first.
fn earlier_keys(exercise: Exercise) -> impl Iterator<Item = String> {
    (1..=EARLIER).map(move |place| format!("{}.earlier.{place}", key(exercise)))
}

impl Store {
    pub fn new(storage: Box<dyn Storage>) -> Self {
        Self { storage, unsaved: BTreeMap::new() }
    }

    pub fn exercise(&self) -> Exercise {
        self.storage.get(EXERCISE_KEY).ok().flatten().and_then(|name| name.parse().ok()).unwrap_or_default()
    }

    pub fn remember_exercise(&mut self, exercise: Exercise) {
        // If this fails, nothing that a pupil wrote is lost.
        let _ = self.storage.set(EXERCISE_KEY, Some(exercise.into()));
    }

    /// The pupil's text for an exercise, if they have touched it.
    pub fn load(&self, exercise: Exercise) -> (Option<Program>, Option<Trouble>) {
        self.load_from(&key(exercise))
    }

    pub fn save(&mut self, program: Program) -> Option<Trouble> {
        self.save_to(key(program.exercise), program).err()
    }

    pub fn earlier(&self, exercise: Exercise) -> Vec<Program> {
        earlier_keys(exercise).filter_map(|key| self.load_from(&key).0).collect()
    }

    pub fn set_earlier(&mut self, exercise: Exercise, programs: Vec<Program>) {
        let mut programs = programs.into_iter();
        for key in earlier_keys(exercise) {
            if self.stored(&key) != Err(Trouble::Unreadable) {
                self.unsaved.remove(&key);
                let _ = match programs.next() {
                    Some(program) => self.save_to(key, program),
                    None => self.storage.set(&key, None).map_err(Trouble::Storage),
                };
            }
        }
    }

    fn stored(&self, key: &str) -> Result<Option<Program>, Trouble> {
        let text = self.storage.get(key).map_err(Trouble::Storage)?;
        text.map(|text| Program::read(&text).map_err(|_| Trouble::Unreadable)).transpose()
    }

    fn load_from(&self, key: &str) -> (Option<Program>, Option<Trouble>) {
        match (self.unsaved.get(key).cloned(), self.stored(key)) {
            (unsaved, Err(trouble)) => (unsaved, Some(trouble)),
            (Some(unsaved), Ok(_)) => (Some(unsaved), Some(Trouble::Storage(StorageError::Full))),
            (None, Ok(stored)) => (stored, None),
        }
    }

    fn save_to(&mut self, key: String, program: Program) -> Result<(), Trouble> {
        let text = program.write();
        self.unsaved.insert(key.clone(), program);
        self.stored(&key)?;
        self.storage.set(&key, Some(&text)).map_err(Trouble::Storage)?;
        self.unsaved.remove(&key);
        Ok(())
    }
}
