//! The laboratory's pane.

mod debugger;
mod editors;
mod exercise;
mod scene;
mod texts;
mod verdict;

pub(super) use debugger::draw as draw_debugger;
pub(super) use editors::editor_boxes;
pub(super) use exercise::{draw as draw_exercise, draw_judging};
pub(super) use scene::draw as draw_scene_panels;
pub(super) use texts::draw as draw_texts;
pub(super) use verdict::draw as draw_verdict;
