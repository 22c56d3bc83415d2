//! Finds an ordinary program's board among its arrays, from a survey: a short run that lists what it writes to each.
//!
//! `search.rs` tells whether an array is filled as a path is, and `placement.rs` which of its elements are the cells.

mod grid;
mod placement;
mod preparation;
mod search;

pub(crate) use grid::Survey;
pub(crate) use placement::{ArrayBoard, OwnPuzzle};
