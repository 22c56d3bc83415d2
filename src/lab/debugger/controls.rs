//! What drives the debugger: the page's controls and the workers' reports. Each changes the state, then calls `update`.

use super::cache::SnapshotCache;
use super::playback::{Playback, Progress};
use super::state::{Debugger, MOST_QUICK_STEPS, PendingStep};
use crate::lab::request::{Capture, StopCondition};
use crate::lab::{RunReport, SourceLine, StepUnit, Target};
use crate::search::Solutions;

impl Debugger {
    /// Steps are shown in the order in which they were asked for, each as soon as its snapshot has come.
    pub fn step_by(&mut self, unit: StepUnit, count: i64) {
        self.progress = None;
        self.pending_steps.push_back(PendingStep::By(unit, count));
        self.update();
    }

    /// Goes to the step or the cycle with this number.
    pub fn go_to(&mut self, unit: StepUnit, number: u64) {
        self.progress = None;
        self.pending_steps.clear();
        self.pending_steps.push_back(PendingStep::To(unit, number));
        self.update();
    }

    /// Runs at full speed to the first target that comes after the step `after`, or else to the end.
    pub fn seek(&mut self, target: Target, after: u64) {
        let until = StopCondition { after, lines: Vec::new(), target: Some(target) };
        self.start_playing(Some(until), None);
        self.playback = Playback::Seeking;
        self.update();
    }

    /// Follows the controls. Returns whether the debugger is still moving.
    pub fn set_playback(&mut self, playback: Playback) -> bool {
        if playback != self.playback {
            match &playback {
                Playback::Running { stride, stops_on_solution, stops } => {
                    let until = self.stop_condition(*stops_on_solution, stops);
                    self.start_playing(until, *stride);
                }
                Playback::Paused if self.progress.is_some() => self.stop(),
                Playback::Paused | Playback::Seeking => {}
            }
            self.playback = playback;
            self.update();
        }
        let is_jumping = self.playback == Playback::Seeking && self.is_waiting();
        let is_moving = self.progress.is_some() || is_jumping;
        if !is_moving {
            self.playback = Playback::Paused;
        }
        is_moving
    }

    /// Moves on by some cycles. Returns whether their snapshots had come.
    pub fn advance(&mut self, cycles: u64) -> bool {
        if self.progress.is_none() {
            // No report can arrive while a script calls this in a loop, so each call must not add a pending step.
            if !self.is_waiting() {
                self.step_by(StepUnit::Cycles, i64::try_from(cycles).unwrap_or(i64::MAX));
            }
            return !self.is_waiting();
        }
        let has_moved = self.play_cycles(cycles);
        self.update();
        has_moved
    }

    /// Takes a worker's report. Returns whether it answers one of this debugger's requests.
    pub fn receive(&mut self, number: u64, solutions: &[f64], report: &RunReport) -> bool {
        let own_request = self.request.as_ref().filter(|request| request.number == number);
        let capture = own_request.map(|request| request.capture);
        if capture.is_none() && !self.run.is_background(number) {
            return self.run.receive_trace(number, solutions, report);
        }
        let are_requests_valid = self.run.receive(number, solutions, report);
        if !are_requests_valid {
            self.forget_snapshots();
        } else if let Some(capture) = capture {
            self.receive_snapshots(capture, report);
        }
        // An ending has no snapshot if the program never started or its worker died. The current step is then the last.
        if let Some(ending) = &mut self.run.ending
            && ending.snapshot.is_none()
        {
            ending.snapshot = self.current.as_ref().map(|current| current.encoded.clone());
            self.stop();
            self.show_end();
        }
        self.update();
        true
    }

    fn receive_snapshots(&mut self, capture: Capture, report: &RunReport) {
        if report.done {
            self.request = None;
        }
        self.note_progress(report);
        for snapshot in &report.snapshots {
            self.cache.insert(capture.unit(), snapshot.clone());
        }
    }

    fn forget_snapshots(&mut self) {
        self.cache = SnapshotCache::default();
        self.request = None;
        // A survey may have changed the puzzle.
        if self.current.is_none() {
            self.solutions = Solutions::new(self.run.puzzle());
        }
        if let Some(progress) = &mut self.progress {
            progress.forget_reports();
        }
    }

    fn stop_condition(&self, stops_on_solution: bool, breakpoints: &[SourceLine]) -> Option<StopCondition> {
        if !stops_on_solution && breakpoints.is_empty() {
            return None;
        }
        let target = stops_on_solution.then(|| Target::Solution(self.solutions.count() + 1));
        Some(StopCondition { after: self.step(), lines: breakpoints.to_vec(), target })
    }

    fn start_playing(&mut self, until: Option<StopCondition>, stride: Option<u64>) {
        self.stop();
        self.progress = Some(Progress::new(until, stride, self.cycle()));
    }

    /// Shows the snapshots that have come, and requests those that are needed next.
    fn update(&mut self) {
        // A request at full speed finds the run's length by itself.
        let is_at_full_speed = self.progress.as_ref().is_some_and(Progress::is_at_full_speed);
        if !is_at_full_speed && self.run.ending.is_none() && !self.has_started_background {
            self.has_started_background = true;
            self.run.start_background(Some(MOST_QUICK_STEPS));
        }
        if self.progress.is_some() {
            self.keep_playing();
        }
        if self.progress.is_some() {
            return;
        }
        self.show_pending_steps();
        if !self.is_waiting() {
            self.prefetch_nearby();
        }
    }
}
