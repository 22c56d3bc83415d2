//! Questions about the search: a round of Prevedi, and a written test.

mod mistake;
mod moment;
mod paper;
mod round;
#[cfg(test)]
mod tests;

pub(crate) use mistake::Mistake;
pub(crate) use moment::{Cycle, Kind, Moment};
pub(crate) use paper::{Branch, MOST_ROWS, Paper, Row};
pub(crate) use round::{Answer, Choice, QUESTIONS, Round};
