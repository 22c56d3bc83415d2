//! A pupil's program: the exercises, a trial of it, the debugger's way through that trial, and its judge.

mod assessment;
mod errand;
mod exam;
mod exercise;
mod fault;
mod frame;
mod hearing;
mod judge;
mod printout;
mod program;
mod reel;
mod replay;
mod trial;

pub(crate) use assessment::{Assessment, Grade, MovesDiffer, Shortfall};
pub use errand::SandboxReport;
pub(crate) use errand::{Errand, Target};
pub(crate) use exam::{Brief, Exam, plain_positions};
pub(crate) use exercise::Exercise;
pub(crate) use fault::{Cause, Fault, Language, Place, Slip, Trap};
pub(crate) use frame::{Call, Change, Frame, Named, Still};
pub(crate) use hearing::Hearing;
pub(crate) use judge::{Flaw, Verdict};
pub(crate) use printout::{MOST_PRINTOUT_BYTES, Printout};
pub(crate) use program::{Boxes, Part};
pub(crate) use reel::Grain;
pub(crate) use replay::{Replay, Throttle};
pub(crate) use trial::{Ticket, Trial};
