//! Sentences for what the rules report, and the way each language writes and reads numbers.

mod faults;
mod lang;
mod language_errors;
mod lists;
mod names;
mod narration;
mod numbers;
mod practice;
mod reasons;
mod refusals;
mod sizes;
mod steps;
mod turns;
mod verdicts;
mod word;

/// One function for each sentence of `it.txt` and `en.txt`, made by `build.rs`.
pub(crate) mod say {
    use super::{Amount, Lang, Word};
    include!(concat!(env!("OUT_DIR"), "/say.rs"));
}

pub(crate) use lang::Lang;
pub(crate) use numbers::{NumberError, whole_digits, whole_up_to};
pub(crate) use refusals::excerpt;
pub(crate) use sizes::{Duration, log10};
pub(crate) use steps::Author;
pub(crate) use word::{Amount, Digits, Word};
