//! The page's session, as plain Rust: a [`Command`] changes it, and it gives a [`Screen`] to draw and a [`Status`].
//!
//! It is public so that it builds, and is tested, on every target. Nothing here is a promise to Rust programs.

mod calls;
mod clock;
mod commands;
mod counting;
mod editor;
mod export;
mod files;
mod homework;
mod jobs;
mod layout;
mod modes;
mod opening;
mod pace;
mod place;
mod programs;
mod refusal;
mod session;
mod sharing;
mod status;
mod teaching;
#[cfg(test)]
mod tests;
mod tool;
mod view;
mod visits;

pub use crate::lab::RunReport;
pub use calls::{Counts, NumberArgument, State};
pub use clock::Clock;
pub use commands::Command;
pub use export::Export;
pub use files::Download;
pub use jobs::{JobOrder, Report, do_job};
pub use programs::{Storage, StorageError};
pub use session::Session;
pub use status::Status;
pub use view::{Item, Patch, Screen};
