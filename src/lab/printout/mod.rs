//! What a program has printed, here or elsewhere: finds the matrices in the text, and hands them to a judge.
//!
//! `line.rs` takes the numbers out of a line, `rows.rs` joins lines into matrices, and `reader.rs` judges those that it
//! is sure of. `obstacle.rs` names what is in the way when there are none.

mod line;
mod obstacle;
mod reader;
mod rows;
#[cfg(test)]
mod tests;

pub(super) use line::{numbers_in, without_colours};
pub(crate) use obstacle::Obstacle;
pub(crate) use reader::{MOST_PRINTOUT_BYTES, Printout};
