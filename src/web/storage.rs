//! The browser's `localStorage`, as the session's storage.

use wasm_bindgen::JsCast;
use web_sys::DomException;

use crate::app::{Storage, StorageError};

pub struct LocalStorage;

fn storage() -> Result<web_sys::Storage, StorageError> {
    web_sys::window().and_then(|window| window.local_storage().ok()?).ok_or(StorageError::Refused)
}

impl Storage for LocalStorage {
    fn get(&self, key: &str) -> Result<Option<String>, StorageError> {
        storage()?.get_item(key).map_err(|_| StorageError::Refused)
    }

    fn keys(&self) -> Vec<String> {
        let Ok(storage) = storage() else { return Vec::new() };
        (0..).map_while(|at| storage.key(at).ok()?).collect()
    }

    fn set(&mut self, key: &str, value: Option<&str>) -> Result<(), StorageError> {
        let storage = storage()?;
        let written = match value {
            Some(value) => storage.set_item(key, value),
            None => storage.remove_item(key),
        };
        written.map_err(|error| {
            let full = error.dyn_ref::<DomException>().is_some_and(|error| error.name() == "QuotaExceededError");
            if full { StorageError::Full } else { StorageError::Refused }
        })
    }
}
