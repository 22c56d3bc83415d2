//! The lessons, as scenes. Each is a JSON file in this folder, with its words in both languages.

mod scenes;
#[cfg(test)]
mod tests;

pub(crate) use scenes::{Scene, SceneControls, ScenePanel, lessons, scene};
