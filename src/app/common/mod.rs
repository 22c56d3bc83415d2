//! What the session and the features agree on: what a feature is handed, what it can be asked, and what it can ask for.

mod activity;
mod board_view;
mod clock;
mod context;
mod effect;
mod feature;
mod job;
mod job_messages;
pub(super) mod keys;
mod pace;
mod page_view;
mod pane;
mod place;
mod refusal;
mod settings;
mod solution_list;
mod status;
mod store;
mod tool;
mod totals;
mod worker;

pub(super) use activity::{Activity, ControlRefusal, Destination, Halt};
pub(super) use board_view::{BoardView, MoveHint, last_move};
pub use clock::Clock;
pub(super) use clock::Deadline;
pub(super) use context::Context;
pub(super) use effect::{Arrival, Effect, LinkWarning, OpenedLink, ProgramSource, ViewedProgram};
pub(super) use feature::Feature;
pub(super) use job::{Job, JobState};
pub(super) use job_messages::{CountTable, JobKind};
pub use job_messages::{JobReport, JobRequest};
#[cfg(test)]
pub(super) use pace::Timer;
pub(super) use pace::{Motion, Pace};
pub(super) use page_view::{LinkNotices, PageView};
pub(super) use pane::{FinalsRole, Pane, PaneSize};
pub(super) use place::{Place, ScenePosition};
pub(super) use refusal::{Accepted, FileRefusal, Refusal, Refusals, Refused};
pub(super) use settings::Settings;
pub(super) use solution_list::{SolutionList, page_size};
pub use status::Status;
pub(super) use status::{EditorBox, LineMarks};
pub(super) use store::{SaveError, Store};
pub use store::{Storage, StorageError};
pub(super) use tool::{ClassPage, Tool, ToolGroup};
pub(super) use totals::TotalCounter;
pub use worker::do_job;

/// The largest number of a round of Prevedi or of a written test. It is short enough to write on the blackboard.
pub(super) const LAST_SEED: u64 = 999_999;
