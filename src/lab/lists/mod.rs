//! The exercises whose solutions are lists of numbers: queens, permutations and subsets. They have no board to watch, so
//! they are judged on the solutions that the program prints.

mod line;
mod problem;
mod reader;
#[cfg(test)]
mod tests;
mod verdict;

pub(crate) use problem::{BrokenRule, ListProblem};
pub(crate) use verdict::{ListResult, ListVerdict};
