//! All that the page keeps in the browser. What the browser refuses is held in memory until the page is closed.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::keys;
use crate::app::files::{Task, TaskList};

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

/// Why a text is not safely stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SaveError {
    Storage(StorageError),
    /// Its key holds something that cannot be read, and so is never overwritten.
    Unreadable,
}

#[derive(Clone)]
pub(crate) struct Unsaved {
    pub text: String,
    pub error: SaveError,
}

pub(crate) struct Store {
    storage: Box<dyn Storage>,
    unsaved: BTreeMap<String, Unsaved>,
}

impl Store {
    pub fn new(storage: Box<dyn Storage>) -> Self {
        Self { storage, unsaved: BTreeMap::new() }
    }

    /// The latest text of a key, stored or not.
    pub fn get(&self, key: &str) -> Option<String> {
        match self.unsaved.get(key) {
            Some(unsaved) => Some(unsaved.text.clone()),
            None => self.stored(key).ok().flatten(),
        }
    }

    /// What the browser has under a key.
    pub fn stored(&self, key: &str) -> Result<Option<String>, StorageError> {
        self.storage.get(key)
    }

    /// The keys that have a text, stored or not.
    pub fn keys(&self) -> BTreeSet<String> {
        self.storage.keys().into_iter().chain(self.unsaved.keys().cloned()).collect()
    }

    /// The tasks that the browser has seen.
    pub fn tasks(&self) -> TaskList {
        let mut tasks = TaskList::default();
        for key in self.keys().iter().filter(|key| keys::is_task(key)) {
            if let Some(Ok(task)) = self.get(key).map(|text| Task::read(&text)) {
                tasks.add(Rc::new(task));
            }
        }
        tasks
    }

    /// Stores someone's work, or else holds it in memory.
    pub fn save(&mut self, key: &str, text: String) -> Result<(), SaveError> {
        let saved = self.storage.set(key, Some(&text)).map_err(SaveError::Storage);
        match saved {
            Ok(()) => _ = self.unsaved.remove(key),
            Err(error) => self.hold(key, text, error),
        }
        saved
    }

    /// Stores something that can be lost with no harm, if the browser allows.
    pub fn save_if_possible(&mut self, key: &str, text: &str) {
        let _ = self.storage.set(key, Some(text));
    }

    /// Holds a text in memory only.
    pub fn hold(&mut self, key: &str, text: String, error: SaveError) {
        self.unsaved.insert(key.into(), Unsaved { text, error });
    }

    /// Stops holding a text in memory, and returns it.
    pub fn take_unsaved(&mut self, key: &str) -> Option<String> {
        self.unsaved.remove(key).map(|unsaved| unsaved.text)
    }

    /// What closing the page would lose, by key.
    pub fn unsaved(&self) -> &BTreeMap<String, Unsaved> {
        &self.unsaved
    }

    pub fn remove(&mut self, key: &str) {
        self.unsaved.remove(key);
        let _ = self.storage.set(key, None);
    }
}
