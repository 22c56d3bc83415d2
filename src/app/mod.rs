//! The page's session, as plain Rust: a [`Command`] changes it, and it gives a [`Screen`] to draw and a [`Status`].
//!
//! It is public so that it builds, and is tested, on every target. Nothing here is a promise to Rust programs.

// What the features share.
mod common;
mod drawing;
mod files;

// The features. None imports another.
mod class;
mod count;
mod homework;
mod lab;
mod lessons;
mod links;
mod marking;
mod paper;
mod play;
mod predict;
mod puzzle;
mod stage;
mod strategy;
mod tree;
mod zeros;

// What owns them.
mod calls;
mod command;
mod features;
mod output;
mod session;

#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;

pub use crate::lab::RunReport;
pub use calls::{Counts, NumberArgument, State};
pub use command::{Command, Export};
pub use common::{Clock, JobReport, JobRequest, Status, Storage, StorageError, do_job};
pub use drawing::{Item, Patch, Screen};
pub use files::Download;
pub use session::Session;
