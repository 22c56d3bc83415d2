//! A pupil's program: the exercises, a run of it, the debugger's way through that run, and its judge.

mod assessment;
mod cache;
mod checker;
mod debugger;
mod evaluation;
mod exercise;
mod fault;
mod judge;
mod printout;
mod program;
mod request;
mod run;
mod snapshot;

pub(crate) use assessment::{Assessment, Grade, MovesDiffer, Shortfall};
pub(crate) use cache::StepUnit;
pub(crate) use checker::{Flaw, Verdict};
pub(crate) use debugger::{Debugger, Playback};
pub(crate) use evaluation::{Evaluation, Requirements, plain_positions};
pub(crate) use exercise::Exercise;
pub(crate) use fault::{Cause, Fault, Language, Pitfall, SourceLine, SyntaxError};
pub(crate) use judge::Judge;
pub(crate) use printout::{MOST_PRINTOUT_BYTES, Printout};
pub(crate) use program::{Boxes, Part};
pub use request::RunReport;
pub(crate) use request::{RunRequest, Target};
pub(crate) use run::{Run, RunId};
pub(crate) use snapshot::{Call, Change, EncodedSnapshot, Snapshot, Variable};
