//! Pupils' programs at rest: in files, and in the browser's storage.

mod encoding;
mod format;
mod store;

pub(super) use encoding::decode;
pub(super) use format::{FileError, Program};
pub(super) use store::{Earlier, Store, Trouble};
pub use store::{Storage, StorageError};
