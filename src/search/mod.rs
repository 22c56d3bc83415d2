//! The backtracking search, one cycle at a time.
//!
//! Long work is measured in batches. A batch is a number of cycles that takes about a millisecond at most.

mod cost;
mod engine;
mod event;
mod fast_path;
mod jump;
mod prescan;
mod sizes;
mod solutions;
mod stack_entry;
mod strategy_state;
mod visible_tree;
mod walk;

pub(crate) use cost::{CycleCount, log_cycles, measure_strategy};
pub use engine::Search;
pub(crate) use event::{Event, Outcome};
pub(crate) use jump::Goal;
pub(crate) use prescan::Prescan;
pub(crate) use sizes::BranchSize;
pub(crate) use sizes::{BranchSizeCache, SavedPositions};
pub(crate) use solutions::{MAX_KEPT_SOLUTIONS, Solution, Solutions};
pub(crate) use visible_tree::{Node, NodeKind, TreeLimits, VisibleTree};
pub(crate) use walk::Walk;
