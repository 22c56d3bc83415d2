//! The stage as it is drawn: one file for each panel.

mod arcs;
mod calls;
mod controls;
mod figure;
mod finals;
mod marks;
mod matrix;
mod narration;
mod panels;
mod positions;
mod program;
mod solutions;
mod stack;
mod tabs;

pub(super) use program::form_name;
