//! The seam with JavaScript: the exports, and painting the session's screen. It decides nothing.
//!
//! Nothing here is a promise to Rust programs. JavaScript programs can rely on [`api`].

pub mod api;
mod host;
pub mod internal;
mod painter;
mod storage;
