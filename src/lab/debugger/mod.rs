//! A run as the debugger shows it: the moment on show, and the requests that fetch the next.

mod running;
mod stepping;

use std::collections::VecDeque;

pub(crate) use running::Playback;

use self::running::Stretch;
use self::stepping::PendingStep;
use super::cache::{SnapshotCache, StepUnit};
use super::request::{Capture, RunReport, RunRequest};
use super::{EncodedSnapshot, Run, Snapshot};
use crate::search::Solutions;

/// The scout measures the run for the slider. It gives up after this many steps, which take a second or so.
const SCOUTED_STEPS: u64 = 30_000_000;

pub(crate) struct CurrentStep {
    pub still: EncodedSnapshot,
    pub snapshot: Snapshot,
    /// Whether it was reached as a line or as a cycle.
    pub unit: StepUnit,
}

pub(crate) struct Debugger {
    pub run: Run,
    /// There is none until the first snapshot has come.
    pub current: Option<CurrentStep>,
    /// Those found up to the moment.
    pub solutions: Solutions,
    /// Whether the end has been on show. From then on so is the verdict, wherever the moment is.
    pub has_ended: bool,
    cache: SnapshotCache,
    request: Option<RunRequest>,
    /// The steps that have been asked for and not yet shown, in order.
    wishes: VecDeque<PendingStep>,
    playback: Playback,
    stretch: Option<Stretch>,
    has_scouted: bool,
}

impl Debugger {
    pub fn new(run: Run) -> Self {
        Self {
            current: None,
            solutions: Solutions::new(run.puzzle()),
            has_ended: false,
            cache: SnapshotCache::default(),
            request: None,
            wishes: VecDeque::new(),
            playback: Playback::Paused,
            stretch: None,
            has_scouted: false,
            run,
        }
    }

    pub fn requests(&self) -> impl Iterator<Item = &RunRequest> {
        self.request.iter().chain(&self.run.background)
    }

    pub fn step(&self) -> u64 {
        self.current.as_ref().map_or(0, |current| current.still.step)
    }

    pub fn cycle(&self) -> u64 {
        self.current.as_ref().map_or(0, |current| current.still.cycle)
    }

    /// The run's last snapshot, once some request has got there.
    pub fn last(&self) -> Option<&EncodedSnapshot> {
        self.run.ending.as_ref()?.snapshot.as_ref()
    }

    pub fn is_at_end(&self) -> bool {
        self.has_ended && self.last().is_none_or(|last| self.step() >= last.step)
    }

    /// Takes a report, and tells whether it was for one of its requests.
    pub fn receive(&mut self, number: u64, solutions: &[f64], report: RunReport) -> bool {
        let capture = self.request.as_ref().filter(|request| request.number == number).map(|request| request.capture);
        if capture.is_none() && !self.run.is_background(number) {
            return false;
        }
        if !self.run.receive(number, solutions, &report) {
            (self.cache, self.request) = (SnapshotCache::default(), None);
            self.stretch.iter_mut().for_each(Stretch::start_over);
        } else if let Some(capture) = capture {
            self.request.take_if(|_| report.done);
            self.follow(&report);
            for still in report.snapshots {
                self.cache
                    .keep(if matches!(capture, Capture::Lines(_)) { StepUnit::Lines } else { StepUnit::Cycles }, still);
            }
        }
        // With no snapshot to go to, the run ends where it is seen to be.
        if let Some(ending) = self.run.ending.as_mut().filter(|ending| ending.snapshot.is_none()) {
            ending.snapshot = self.current.as_ref().map(|current| current.still.clone());
            self.stop();
            self.show_end();
        }
        self.plan();
        true
    }

    /// Gives up all that is under way.
    pub fn stop(&mut self) {
        (self.request, self.stretch) = (None, None);
        self.wishes.clear();
    }

    /// Shows what has come, and sends for what is needed next.
    fn plan(&mut self) {
        let is_rushing = self.stretch.as_ref().is_some_and(Stretch::is_rushing);
        if !is_rushing && self.run.ending.is_none() && !std::mem::replace(&mut self.has_scouted, true) {
            self.run.start_background(Some(SCOUTED_STEPS));
        }
        if self.stretch.is_some() {
            self.keep_running();
        } else if self.grant_wishes() {
            self.look_around();
        }
    }

    fn show(&mut self, still: EncodedSnapshot, unit: StepUnit) {
        let mut snapshot = still.develop();
        snapshot.matrix.resize(self.run.puzzle().area(), 0);
        let latest = snapshot.latest.as_ref().map(|(cycle, matrix)| (*cycle, &matrix[..]));
        self.solutions.follow(&self.run.judge.solutions, snapshot.solutions, &snapshot.finals, latest);
        self.has_ended |= self.last().is_some_and(|last| still.step >= last.step);
        self.current = Some(CurrentStep { still, snapshot, unit });
    }

    pub fn show_end(&mut self) {
        self.has_ended = true;
        if let Some(last) = self.last().cloned() {
            self.show(last, StepUnit::Cycles);
        }
    }
}
