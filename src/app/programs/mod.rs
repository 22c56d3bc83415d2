//! Pupils' programs at rest: in files, and in the browser's storage.

mod format;
mod store;

pub(super) use format::{FileError, Program};
pub use store::{Storage, StorageError};
pub(super) use store::{Store, Trouble};
