//! The session as it is to be seen: one file for each panel and each tool. They read, and decide nothing.

mod board;
mod calls;
mod coach;
mod controls;
mod count;
mod debugger;
mod editor;
mod figure;
mod finals;
mod hops;
mod lab;
mod lesson;
mod marks;
mod matrix;
mod page;
mod picture;
mod program;
mod race;
mod screen;
mod share;
mod solutions;
mod stack;
mod stage;
mod story;
mod tabs;
mod texts;
mod timeline;
mod tree;
mod tree_drawing;
mod verdict;
mod worksheet;

pub(super) use picture::Picture;
pub(super) use program::form_name;
pub use screen::{Item, Patch, Screen};
pub(super) use worksheet::worksheet;
