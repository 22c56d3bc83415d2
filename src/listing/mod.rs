//! The program as the page shows it, and as the laboratory hands it to a pupil.

mod boxes;
mod code;
mod helpers;
mod starting;
mod tokens;

pub(crate) use boxes::{listing, move_rows};
pub(crate) use code::{Code, When};
pub(crate) use starting::starting_program;
pub(crate) use tokens::tokens;
