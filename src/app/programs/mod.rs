//! Pupils' programs at rest: in files, and in the browser's storage.

mod encoding;
mod file;
mod format;
mod store;

pub(super) use encoding::decode;
pub(super) use file::{FileError, check_size, read_json, text_of};
pub(super) use format::{Lines, Program};
pub(super) use store::{Earlier, Store, Trouble};
pub use store::{Storage, StorageError};
