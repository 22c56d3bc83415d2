//! Work that is too long for the page's thread. The session lists the jobs that it wants, the page keeps a worker for
//! each, and their reports come back by the job's number, so that a late one can never pass for a newer job's.

mod list;
mod messages;
mod worker;

pub(super) use list::{JobState, Jobs};
pub(super) use messages::{CountTable, JobKind};
pub use messages::{JobOrder, Report};
pub use worker::do_job;
