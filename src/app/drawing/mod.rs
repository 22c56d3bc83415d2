//! The screen that every feature draws on, and the pictures that several of them share.

pub(super) mod board;
mod languages;
mod long_numbers;
pub(super) mod picture;
mod qr;
pub(super) mod run;
mod screen;
pub(super) mod timeline;
pub(super) mod tree;

pub(super) use languages::draw_languages;
pub(super) use long_numbers::breaking_at_groups;
pub(super) use picture::Picture;
pub(super) use qr::PageAddress;
pub use screen::{Item, Patch, Screen};
pub(super) use screen::{PaneSize, classes};
