//! Homework: a teacher's task, a pupil's hand-in, and the marking of many. `docs/homework.md` has the formats.

mod desk;
mod mark;
mod marking;
mod shelf;

pub(super) use super::files::{Assignment, HandIn, Received, Task, Work};
pub(super) use desk::{Desk, PaperForm, Station, TaskForm};
pub(super) use mark::{Mark, Standing};
pub(super) use marking::{Entry, MOST_HAND_INS, Marking};
pub(super) use shelf::Shelf;
