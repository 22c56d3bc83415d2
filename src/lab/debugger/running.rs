//! Running on by itself: at the page's pace, flat out, or in search of something.

use super::Debugger;
use crate::lab::request::{Capture, RunReport, Span, Target, Until};
use crate::lab::{EncodedSnapshot, SourceLine, StepUnit};

/// What the page's controls ask for.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Playback {
    Paused,
    /// A jump is under way.
    Seeking,
    Running {
        /// The cycles between two pictures. Flat out there is no such number.
        stride: Option<u64>,
        stops_on_solution: bool,
        stops: Vec<SourceLine>,
    },
}

/// One run, from where it set off to where it halts.
pub(super) struct Stretch {
    until: Option<Until>,
    stride: Option<u64>,
    /// The cycle that the pace has come to.
    due: u64,
    /// The cycles of the latest capture so far. Up to its end, there is no halt.
    filmed: Option<(u64, u64)>,
    halt: Option<EncodedSnapshot>,
    /// Whether a request has got to the end of the program with no halt.
    is_clear: bool,
}

impl Stretch {
    fn new(until: Option<Until>, stride: Option<u64>, due: u64) -> Self {
        Self { is_clear: until.is_none(), until, stride, due, filmed: None, halt: None }
    }

    pub fn is_rushing(&self) -> bool {
        self.stride.is_none()
    }

    pub fn start_over(&mut self) {
        *self = Self::new(self.until.take(), self.stride, self.due);
    }
}

impl Debugger {
    /// Follows the controls, and tells whether it is still on the move.
    pub fn set_playback(&mut self, playback: Playback) -> bool {
        if playback != self.playback {
            if let Playback::Running { stride, stops_on_solution, stops } = &playback {
                let target = stops_on_solution.then(|| Target::Solution(self.solutions.count() + 1));
                let until = Until { after: self.step(), lines: stops.clone(), target };
                self.set_off(Some(until).filter(|until| until.target.is_some() || !stops.is_empty()), *stride);
            } else if playback == Playback::Paused && self.stretch.is_some() {
                self.stop();
            }
            self.playback = playback;
            self.plan();
        }
        let is_moving = self.stretch.is_some() || self.playback == Playback::Seeking && self.is_waiting();
        if !is_moving {
            self.playback = Playback::Paused;
        }
        is_moving
    }

    /// Runs flat out to the first such moment after a step, or to the end.
    pub fn seek(&mut self, target: Target, after: u64) {
        self.set_off(Some(Until { after, lines: Vec::new(), target: Some(target) }), None);
        self.playback = Playback::Seeking;
        self.plan();
    }

    fn set_off(&mut self, until: Option<Until>, stride: Option<u64>) {
        self.stop();
        self.stretch = Some(Stretch::new(until, stride, self.cycle()));
    }

    /// Moves on by some cycles, and tells whether their snapshots were there.
    pub fn advance(&mut self, cycles: u64) -> bool {
        if self.stretch.is_none() {
            // A loop of calls must not pile up steps, since no snapshot can come while it runs.
            if !self.is_waiting() {
                self.step_by(StepUnit::Cycles, cycles.min(i64::MAX as u64) as i64);
            }
            return !self.is_waiting();
        }
        let has_moved = self.keep_pace(cycles);
        self.plan();
        has_moved
    }

    fn keep_pace(&mut self, cycles: u64) -> bool {
        let (first, last) = (self.next_cycle(), self.last().map(|last| last.cycle));
        let Some(stretch @ &mut Stretch { stride: Some(stride), .. }) = self.stretch.as_mut() else { return false };
        let due = stretch.due.saturating_add(cycles);
        let safe = if stretch.is_clear { due } else { stretch.filmed.map_or(0, |(_, to)| to) };
        if let Some(halt) = stretch.halt.take_if(|halt| halt.cycle <= due) {
            self.halt_at(halt);
        } else if stretch.is_clear && last.is_some_and(|last| last <= due) {
            self.stop();
            self.show_end();
        } else if let Some(still) = self.cache.latest_among(first..=due.min(safe)).cloned() {
            stretch.due = due.min(still.cycle + stride - 1);
            self.show(still, StepUnit::Cycles);
        } else if due + 1 < first + stride {
            stretch.due = due;
        } else {
            return false;
        }
        true
    }

    fn next_cycle(&self) -> u64 {
        self.current.as_ref().map_or(0, |current| current.still.cycle + 1)
    }

    fn halt_at(&mut self, halt: EncodedSnapshot) {
        let unit = if halt.is_whole { StepUnit::Cycles } else { StepUnit::Lines };
        self.stop();
        self.show(halt, unit);
    }

    /// Notes how far the stretch's request has got.
    pub(super) fn follow(&mut self, report: &RunReport) {
        let step = self.step();
        let Some(stretch) = &mut self.stretch else { return };
        let latest = report.snapshots.last();
        stretch.halt.clone_from(&report.halt);
        if let Some(latest) = latest {
            stretch.filmed = Some((stretch.filmed.map_or(report.snapshots[0].cycle, |(from, _)| from), latest.cycle));
        }
        stretch.is_clear |= report.ending.is_some();
        if let Some(still) = latest.filter(|still| stretch.is_rushing() && still.step > step) {
            self.show(still.clone(), StepUnit::Cycles);
        }
    }

    pub(super) fn keep_running(&mut self) {
        // Inizializza is shown as soon as it has run, whatever the pace.
        if self.current.is_none() {
            self.keep_pace(0);
        }
        let (next, has_ending) = (self.next_cycle(), self.run.ending.is_some());
        let Some(stretch) = &mut self.stretch else { return };
        let capture = match stretch.stride {
            None if stretch.halt.is_some() => {
                return stretch.halt.take().into_iter().for_each(|halt| self.halt_at(halt));
            }
            None if stretch.is_clear && has_ending => {
                self.stop();
                return self.show_end();
            }
            _ if self.request.is_some() || stretch.halt.is_some() => return,
            None => Capture::Pulses,
            Some(stride) => {
                // The next capture is sent for when half of this one has been shown.
                let from = match stretch.filmed {
                    Some((from, to)) if next <= from.midpoint(to) && from < to => return,
                    Some((_, to)) => (to + stride).max(next),
                    None => next,
                };
                let end = self.run.ending.as_ref().and_then(|ending| ending.snapshot.as_ref());
                if stretch.is_clear && end.is_some_and(|end| from >= end.cycle) {
                    return;
                }
                stretch.filmed = stretch.filmed.map(|(_, to)| (to, to));
                Capture::Cycles(Span { from, stride, needed: from })
            }
        };
        self.request = Some(self.run.request(capture, stretch.until.clone()));
    }
}
