//! How the debugger moves by itself, at the page's speed or at full speed, until it halts or the program ends.

use super::playback::CapturedCycles;
use super::state::Debugger;
use crate::lab::request::{Capture, Span};
use crate::lab::{EncodedSnapshot, RunReport, StepUnit};

impl Debugger {
    /// Halts if it is time to, and otherwise makes sure that the next snapshots are on their way.
    pub(super) fn keep_playing(&mut self) {
        // Inizializza is shown as soon as it has run, whatever the speed.
        if self.current.is_none() {
            self.play_cycles(0);
        }
        let Some(progress) = &self.progress else { return };
        match progress.stride {
            Some(stride) => self.request_next_cycles(stride),
            None => self.keep_playing_at_full_speed(),
        }
    }

    /// Moves on by some cycles at the page's speed. Returns false if it must wait for their snapshots.
    pub(super) fn play_cycles(&mut self, cycles: u64) -> bool {
        let next_cycle = self.next_cycle();
        let last_cycle = self.last().map(|last| last.cycle);
        let Some(progress) = &mut self.progress else { return false };
        let Some(stride) = progress.stride else { return false };
        let due_cycle = progress.due_cycle.saturating_add(cycles);

        if let Some(halt) = progress.halt.take_if(|halt| halt.cycle <= due_cycle) {
            self.halt_at(halt);
            return true;
        }
        if progress.runs_to_end && last_cycle.is_some_and(|last| last <= due_cycle) {
            self.stop();
            self.show_end();
            return true;
        }
        // The cache may hold later cycles from another request, but there may be a halt before them.
        let last_captured = progress.captured.map_or(0, |captured| captured.last);
        let farthest = if progress.runs_to_end { due_cycle } else { due_cycle.min(last_captured) };
        if let Some(snapshot) = self.cache.latest_among(next_cycle..=farthest).cloned() {
            progress.due_cycle = due_cycle.min(snapshot.cycle + stride - 1);
            self.show(snapshot, StepUnit::Cycles);
            return true;
        }
        let is_snapshot_due = due_cycle + 1 >= next_cycle + stride;
        if is_snapshot_due {
            return false;
        }
        progress.due_cycle = due_cycle;
        true
    }

    /// Notes how far the request has got. At full speed, its newest snapshot is shown at once.
    pub(super) fn note_progress(&mut self, report: &RunReport) {
        let step = self.step();
        let Some(progress) = &mut self.progress else { return };
        progress.halt.clone_from(&report.halt);
        if report.ending.is_some() {
            progress.runs_to_end = true;
        }
        let Some(newest) = report.snapshots.last() else { return };
        let first = progress.captured.map_or(report.snapshots[0].cycle, |captured| captured.first);
        progress.captured = Some(CapturedCycles { first, last: newest.cycle });
        if progress.is_at_full_speed() && newest.step > step {
            self.show(newest.clone(), StepUnit::Cycles);
        }
    }

    fn keep_playing_at_full_speed(&mut self) {
        let Some(progress) = &mut self.progress else { return };
        if let Some(halt) = progress.halt.take() {
            self.halt_at(halt);
        } else if progress.runs_to_end && self.run.ending.is_some() {
            self.stop();
            self.show_end();
        } else if self.request.is_none() {
            self.request = Some(self.run.request(Capture::Periodic, progress.until.clone()));
        }
    }

    fn request_next_cycles(&mut self, stride: u64) {
        let next_cycle = self.next_cycle();
        let last_cycle = self.last().map(|last| last.cycle);
        let Some(progress) = &mut self.progress else { return };
        if self.request.is_some() || progress.halt.is_some() {
            return;
        }
        let Some(from) = progress.next_capture(next_cycle, stride) else { return };
        if progress.runs_to_end && last_cycle.is_some_and(|last| from >= last) {
            return;
        }
        if let Some(captured) = &mut progress.captured {
            captured.first = captured.last;
        }
        let capture = Capture::Cycles(Span { from, stride, needed: from });
        self.request = Some(self.run.request(capture, progress.until.clone()));
    }

    fn next_cycle(&self) -> u64 {
        self.current.as_ref().map_or(0, |current| current.encoded.cycle + 1)
    }

    fn halt_at(&mut self, halt: EncodedSnapshot) {
        let unit = if halt.shows_cycle { StepUnit::Cycles } else { StepUnit::Lines };
        self.stop();
        self.show(halt, unit);
    }
}
