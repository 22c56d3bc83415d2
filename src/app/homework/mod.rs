//! Homework: a teacher's task, a pupil's hand-in, and the marking of many. `docs/homework.md` has the formats.

mod desk;
mod hand_in;
mod mark;
mod marking;
mod parcel;
mod shelf;
mod task;

pub(super) use desk::{Desk, PaperForm, Station, TaskForm};
pub(super) use hand_in::{Arrived, HandIn, Work};
pub(super) use mark::{Mark, Standing};
pub(super) use marking::{Entry, MOST_HAND_INS, Marking};
pub(super) use shelf::Shelf;
pub(super) use task::{Assignment, Task};
