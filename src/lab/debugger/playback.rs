//! Whether the debugger is to move by itself, and how far it has got when it does.

use crate::lab::request::StopCondition;
use crate::lab::{EncodedSnapshot, SourceLine};

/// What the page's controls ask for.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Playback {
    Paused,
    /// A jump is under way.
    Seeking,
    Running {
        /// The cycles from one snapshot on show to the next. At full speed there is no such number.
        stride: Option<u64>,
        stops_on_solution: bool,
        /// The breakpoints.
        stops: Vec<SourceLine>,
    },
}

/// The state of a debugger that is moving by itself, from when it starts until it halts.
pub(super) struct Progress {
    pub until: Option<StopCondition>,
    /// As in [`Playback::Running`].
    pub stride: Option<u64>,
    /// The cycle that should be on show by now, at the chosen speed.
    pub due_cycle: u64,
    /// The cycles that the latest request has captured so far. There is no halt before the last of them.
    pub captured: Option<CapturedCycles>,
    /// Where to halt, once a worker has met the stop condition.
    pub halt: Option<EncodedSnapshot>,
    /// Whether it is known that nothing halts it before the end of the program.
    pub runs_to_end: bool,
}

#[derive(Clone, Copy)]
pub(super) struct CapturedCycles {
    pub first: u64,
    pub last: u64,
}

impl Progress {
    pub fn new(until: Option<StopCondition>, stride: Option<u64>, due_cycle: u64) -> Self {
        let runs_to_end = until.is_none();
        Self { until, stride, due_cycle, captured: None, halt: None, runs_to_end }
    }

    pub fn is_at_full_speed(&self) -> bool {
        self.stride.is_none()
    }

    /// Forgets all that workers have reported.
    pub fn forget_reports(&mut self) {
        *self = Self::new(self.until.take(), self.stride, self.due_cycle);
    }

    /// The cycle at which the next request should begin to capture. There is none until half of the cycles that the
    /// latest request captured have been shown.
    pub fn next_capture(&self, next_cycle: u64, stride: u64) -> Option<u64> {
        match self.captured {
            None => Some(next_cycle),
            Some(CapturedCycles { first, last }) if first < last && next_cycle <= first.midpoint(last) => None,
            Some(CapturedCycles { last, .. }) => Some((last + stride).max(next_cycle)),
        }
    }
}
