//! The debugger's state, and the step that it shows.

use std::collections::VecDeque;

use super::cache::SnapshotCache;
use super::playback::{Playback, Progress};
use crate::lab::{EncodedSnapshot, Run, RunRequest, Snapshot, StepUnit};
use crate::search::Solutions;

/// This many steps take about a second. The debugger runs no more than that for what nobody has asked for yet.
pub(super) const MOST_QUICK_STEPS: u64 = 30_000_000;

pub(crate) struct Debugger {
    pub run: Run,
    /// There is none until the first snapshot has come.
    pub current: Option<CurrentStep>,
    /// The solutions found up to the current step.
    pub solutions: Solutions,
    /// Whether the end has been shown. From then on the verdict is shown too, whichever step is current.
    pub has_ended: bool,
    pub(super) cache: SnapshotCache,
    /// The request for snapshots that is under way.
    pub(super) request: Option<RunRequest>,
    /// The steps that have been asked for and not yet shown, in order.
    pub(super) pending_steps: VecDeque<PendingStep>,
    pub(super) playback: Playback,
    /// There is none unless the debugger is moving by itself.
    pub(super) progress: Option<Progress>,
    /// Whether the background request that measures the run's length has been made.
    pub(super) has_started_background: bool,
}

/// The step on show.
pub(crate) struct CurrentStep {
    pub snapshot: Snapshot,
    /// Whether it was reached as a line or as a cycle.
    pub unit: StepUnit,
    pub(super) encoded: EncodedSnapshot,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum PendingStep {
    /// Move by this many lines or cycles. A negative count goes back.
    By(StepUnit, i64),
    /// Go to the step or the cycle with this number.
    To(StepUnit, u64),
}

impl Debugger {
    pub fn new(run: Run) -> Self {
        Self {
            current: None,
            solutions: Solutions::new(run.puzzle()),
            has_ended: false,
            cache: SnapshotCache::default(),
            request: None,
            pending_steps: VecDeque::new(),
            playback: Playback::Paused,
            progress: None,
            has_started_background: false,
            run,
        }
    }

    /// The requests that should each have a worker now.
    pub fn requests(&self) -> impl Iterator<Item = &RunRequest> {
        self.request.iter().chain(self.run.requests())
    }

    pub fn step(&self) -> u64 {
        self.current.as_ref().map_or(0, |current| current.encoded.step)
    }

    pub fn cycle(&self) -> u64 {
        self.current.as_ref().map_or(0, |current| current.encoded.cycle)
    }

    /// The cycle that the debugger is jumping to, or else the current one.
    pub fn cycle_ahead(&self) -> u64 {
        if let Some(&PendingStep::To(StepUnit::Cycles, cycle)) = self.pending_steps.back() {
            return cycle;
        }
        self.cycle()
    }

    /// The step that the debugger is at once it has made the moves by lines that are pending.
    pub fn step_ahead(&self) -> u64 {
        self.pending_steps.iter().fold(self.step(), |step, pending| match *pending {
            PendingStep::To(StepUnit::Lines, number) => number,
            PendingStep::By(StepUnit::Lines, count) => step.saturating_add_signed(count),
            PendingStep::To(StepUnit::Cycles, _) | PendingStep::By(StepUnit::Cycles, _) => step,
        })
    }

    /// The run's last snapshot, once some request has reached it.
    pub fn last(&self) -> Option<&EncodedSnapshot> {
        self.run.last_snapshot()
    }

    pub fn is_at_end(&self) -> bool {
        self.has_ended && self.last().is_none_or(|last| self.step() >= last.step)
    }

    /// Whether some step is waiting for its snapshot.
    pub fn is_waiting(&self) -> bool {
        !self.pending_steps.is_empty()
    }

    /// Stops moving, and drops the pending steps with their request. The background request goes on.
    pub fn stop(&mut self) {
        self.request = None;
        self.progress = None;
        self.pending_steps.clear();
    }

    pub fn show_end(&mut self) {
        self.has_ended = true;
        if let Some(last) = self.last().cloned() {
            self.show(last, StepUnit::Cycles);
        }
    }

    /// Makes a snapshot the current step.
    pub(super) fn show(&mut self, encoded: EncodedSnapshot, unit: StepUnit) {
        let mut snapshot = encoded.decode();
        snapshot.matrix.resize(self.run.puzzle().area(), 0);
        let latest = snapshot.latest.as_ref().map(|(cycle, matrix)| (*cycle, &matrix[..]));
        self.solutions.follow(&self.run.judge.solutions, snapshot.solutions, &snapshot.finals, latest);
        if self.last().is_some_and(|last| encoded.step >= last.step) {
            self.has_ended = true;
        }
        self.current = Some(CurrentStep { snapshot, unit, encoded });
    }
}
