//! The backtracking search, one cycle at a time.

mod engine;
mod event;
mod frame;
mod guide;
mod race;
mod sizes;
mod sketch;
mod solutions;
mod sprint;
mod survey;
mod travel;
mod walk;

pub use engine::Search;
pub(crate) use event::{Event, Outcome};
pub(crate) use race::{Figure, log_cycles, race};
pub(crate) use sizes::{Saving, Sizes};
pub(crate) use sketch::{Node, Room, Shape, Sketch};
pub(crate) use solutions::{KEPT, Solution, Solutions};
pub(crate) use survey::Survey;
pub(crate) use travel::Goal;
pub(crate) use walk::Walk;
