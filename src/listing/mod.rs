//! The program as the page shows it, as a source file, and as the laboratory hands it to a pupil.
//!
//! The programs themselves are templates, in a folder for each notation. `docs/listings.md` describes them.

mod boxes;
mod code;
mod facts;
mod notation;
mod starting;
mod template;
#[cfg(test)]
mod tests;
mod tokens;
mod translate;

pub(crate) use boxes::{listing, source_file};
pub(crate) use code::{Code, most_lit};
pub(crate) use facts::move_rows;
pub use notation::{Form, Notation};
pub(crate) use notation::{Style, with_comments_in};
pub(crate) use starting::starting_program;
pub(crate) use tokens::tokens;
