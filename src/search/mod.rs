//! The backtracking search, one cycle at a time.
//!
//! Long work is measured in batches. A batch is a number of cycles that takes about a millisecond at most.

mod engine;
mod event;
mod fast_path;
mod race;
mod sizes;
mod sketch;
mod solutions;
mod stack_entry;
mod strategy_state;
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
