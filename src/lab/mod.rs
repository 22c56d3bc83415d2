//! A pupil's program: the exercises, a trial of it, and its judge.

mod arrays;
mod exercise;
mod fault;
mod judge;
mod program;
mod trial;

pub(crate) use exercise::{Assessment, Exercise, Shortfall};
pub(crate) use fault::{Cause, Fault};
pub(crate) use judge::{Flaw, Verdict};
pub(crate) use program::{Boxes, Part};
pub(crate) use trial::{Change, Stage, Trial};
