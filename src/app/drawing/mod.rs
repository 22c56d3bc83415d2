//! The screen that every feature draws on, and the pictures that several of them share.

pub(super) mod board;
pub(super) mod picture;
mod qr;
mod screen;
pub(super) mod timeline;

pub(super) use picture::Picture;
pub(super) use qr::PageAddress;
pub(super) use screen::classes;
pub use screen::{Item, Patch, Screen};
