//! Shows one step of a run at a time, and requests the snapshots that the next steps will need.

mod cache;
mod controls;
mod playback;
mod playing;
mod state;
mod stepping;

pub(crate) use playback::Playback;
pub(crate) use state::Debugger;
