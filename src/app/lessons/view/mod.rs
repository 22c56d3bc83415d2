//! The scene's bar, and the pages of In classe that are about lessons.

mod editor;
mod library;
mod scene;

pub(super) use editor::{draw as draw_editor, draw_adding};
pub(super) use library::{draw as draw_library, draw_cards, draw_handout};
pub(super) use scene::draw as draw_scene;
