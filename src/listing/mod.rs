//! The program as the page shows it, and as the laboratory hands it to a pupil.

mod boxes;
mod code;
mod helpers;
mod starting;

pub(crate) use boxes::{listing, move_rows};
pub(crate) use code::When;
pub(crate) use starting::starting_program;
