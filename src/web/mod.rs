//! The page's side of the crate: the exports that JavaScript calls, and the panels they draw.
//!
//! Nothing here is a promise to Rust programs. JavaScript programs can rely on [`api`].

pub mod api;
pub mod commands;
mod deadline;
mod dom;
mod jobs;
mod js;
mod panels;
mod picture;
mod pupil;
mod session;
mod shelf;
mod snapshot;
mod tool;
