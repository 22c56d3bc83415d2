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
        storage().map(|storage| (0..).map_while(|at| storage.key(at).ok()?).collect()).unwrap_or_default()
    }

    fn set(&mut self, key: &str, value: Option<&str>) -> Result<(), StorageError> {
        let storage = storage()?;
        value.map_or_else(|| storage.remove_item(key), |value| storage.set_item(key, value)).map_err(|error| {
            let full = error.dyn_ref::<DomException>().is_some_and(|error| error.name() == "QuotaExceededError");
            if full { StorageError::Full } else { StorageError::Refused }
        })
    }
}
