//! Questions about the search: a round of Prevedi, and a written test.

mod answer;
mod code_questions;
mod mistake;
mod moment;
mod paper;
mod round;
#[cfg(test)]
mod tests;

pub(crate) use answer::{Answer, Choice};
pub(crate) use code_questions::{CallStack, Completion, WrongLine};
pub(crate) use mistake::Mistake;
pub(crate) use moment::{Cycle, CycleKind, Moment};
pub(crate) use paper::{Branch, MOST_ROWS, Paper, Row};
pub(crate) use round::{QUESTIONS, Round};

/// The numbers that a round of Prevedi or a written test may have. They are short enough to write on the blackboard.
pub(crate) const FIRST_SEED: u32 = 1;
pub(crate) const LAST_SEED: u32 = 999_999;
