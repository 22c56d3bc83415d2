//! Causes from conduct: sets what a wrong program did to its board against the true search, and finds the first moment
//! at which the two part.
//!
//! It reads a trace, which is a second run of the program. Nothing here knows the program's language or its text.

mod event;
mod missing;
mod rules;

pub(crate) use rules::Conduct;
