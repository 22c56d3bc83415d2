//! Pupils' programs in the browser's storage.

mod store;

pub(super) use store::{Earlier, Store, Trouble};
pub use store::{Storage, StorageError};
