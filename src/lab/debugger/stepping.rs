//! Single steps and jumps to a number, forwards and back.

use super::state::{Debugger, MOST_QUICK_STEPS, PendingStep};
use crate::lab::request::{Capture, Span};
use crate::lab::{EncodedSnapshot, StepUnit};

/// A request also captures snapshots before the one that is needed, so that going back finds them ready. This is about
/// how much text they may take.
const MARGIN_BYTES: usize = 500_000;

/// The most snapshots that a request captures before the one that is needed.
const MOST_MARGIN: u64 = 300;

/// While the debugger is paused, it fetches this many snapshots after the current one, and half a margin before.
const NEARBY: u64 = 3;

/// A snapshot that is not in the cache, and must be fetched.
struct Missing {
    unit: StepUnit,
    number: u64,
}

impl Debugger {
    /// Shows the pending steps in order. It stops at the first whose snapshot is missing, and fetches that one.
    pub(super) fn show_pending_steps(&mut self) {
        while let Some(&pending) = self.pending_steps.front() {
            if let Err(Missing { unit, number }) = self.show_step(pending) {
                self.fetch(unit, number);
                return;
            }
            self.pending_steps.pop_front();
        }
    }

    /// Fetches the snapshots around the current one, so that the next step need not wait.
    pub(super) fn prefetch_nearby(&mut self) {
        let Some(current) = &self.current else { return };
        // Snapshots so large that few fit in the cache would be fetched again and again.
        let is_too_large = current.encoded.text.len() >= MARGIN_BYTES / (4 * NEARBY as usize);
        let is_quick = self.step() <= MOST_QUICK_STEPS && self.run.fault().is_none();
        if self.request.is_some() || is_too_large || (self.is_at_end() && !is_quick) {
            return;
        }
        let other_unit = if current.unit == StepUnit::Lines { StepUnit::Cycles } else { StepUnit::Lines };
        let units = [Some(current.unit), is_quick.then_some(other_unit)];
        for unit in units.into_iter().flatten() {
            let here = current.encoded.number_in(unit);
            let first = here.saturating_sub(self.margin() / 2).max(unit.first_number());
            let last = here + NEARBY;
            if (first..=last).any(|number| self.find_snapshot(unit, number).is_err()) {
                return self.fetch(unit, last);
            }
        }
    }

    /// How many snapshots a request captures before the one that is needed.
    fn margin(&self) -> u64 {
        let snapshot_bytes = self.current.as_ref().map_or(1, |current| current.encoded.text.len().max(1));
        ((MARGIN_BYTES / snapshot_bytes) as u64).clamp(2 * NEARBY, MOST_MARGIN)
    }

    fn show_step(&mut self, pending: PendingStep) -> Result<(), Missing> {
        let has_never_started = self.has_ended && self.last().is_none();
        if has_never_started {
            return Ok(());
        }
        match pending {
            PendingStep::To(unit, number) => self.show_number(unit, number),
            PendingStep::By(StepUnit::Lines, count) => {
                self.show_number(StepUnit::Lines, self.step().saturating_add_signed(count))
            }
            PendingStep::By(StepUnit::Cycles, count) => self.move_by_cycles(count),
        }
    }

    /// Each cycle is shown by one of its steps. From any other step of the cycle, reaching that one counts as a move.
    fn move_by_cycles(&mut self, count: i64) -> Result<(), Missing> {
        let cycle_step = match &self.current {
            Some(current) if !current.encoded.shows_cycle => self.find_snapshot(StepUnit::Cycles, self.cycle())?.step,
            Some(_) | None => self.step(),
        };
        let direction = count.signum();
        let direction_of_cycle_step = (cycle_step as i64 - self.step() as i64).signum();
        let is_before_first_cycle = self.cycle() == 0 && direction_of_cycle_step > 0;
        if direction < 0 && is_before_first_cycle {
            return Ok(());
        }
        let whole_cycles = if direction == direction_of_cycle_step { count - direction } else { count };
        self.show_number(StepUnit::Cycles, self.cycle().saturating_add_signed(whole_cycles))
    }

    fn show_number(&mut self, unit: StepUnit, number: u64) -> Result<(), Missing> {
        let snapshot = self.find_snapshot(unit, number.max(unit.first_number()))?.clone();
        self.show(snapshot, unit);
        Ok(())
    }

    /// A number past the end of the run gives the last snapshot.
    fn find_snapshot(&self, unit: StepUnit, number: u64) -> Result<&EncodedSnapshot, Missing> {
        if let Some(last) = self.last()
            && number >= last.number_in(unit)
        {
            return Ok(last);
        }
        self.cache.get(unit, number).ok_or(Missing { unit, number })
    }

    /// Requests a snapshot and those around it, unless the request under way will bring it.
    fn fetch(&mut self, unit: StepUnit, needed: u64) {
        let margin = self.margin();
        if self.is_requested(unit, needed, margin) {
            return;
        }
        let span = Span { from: needed.saturating_sub(margin), stride: 1, needed };
        let capture = match unit {
            StepUnit::Lines => Capture::Lines(span),
            StepUnit::Cycles => Capture::Cycles(span),
        };
        self.request = Some(self.run.request(capture, None));
    }

    fn is_requested(&self, unit: StepUnit, number: u64, margin: u64) -> bool {
        let Some(request) = &self.request else { return false };
        let (Capture::Lines(span) | Capture::Cycles(span)) = request.capture else { return false };
        let captures_every_one = request.capture.unit() == unit && span.stride == 1 && request.until.is_none();
        captures_every_one && (span.from..span.needed + margin).contains(&number)
    }
}
