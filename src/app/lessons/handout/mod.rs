//! A lesson on paper: each scene's question, its pictures and its answer.

mod making;
mod program_picture;
mod search_picture;

pub(super) use making::Handout;
