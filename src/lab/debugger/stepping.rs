//! Single steps and jumps to a number, forwards and back.

use super::Debugger;
use crate::lab::request::{Capture, Span};
use crate::lab::{EncodedSnapshot, StepUnit};

/// A capture begins before the snapshot that is needed by about this much text, and at most this many snapshots, so that going
/// back finds them ready.
const MARGIN: (usize, u64) = (500_000, 300);

/// While the debugger stands, it makes sure of the snapshots this far away on either side.
const NEARBY: u64 = 3;

#[derive(Clone, Copy, Debug)]
pub(super) enum PendingStep {
    By(StepUnit, i64),
    To(StepUnit, u64),
}

/// A snapshot, or the one to fetch first.
type Found = Result<Option<(EncodedSnapshot, StepUnit)>, (StepUnit, u64)>;

impl Debugger {
    /// Steps are shown in the order asked, each as soon as its snapshot is there.
    pub fn step_by(&mut self, unit: StepUnit, count: i64) {
        self.stretch = None;
        self.wishes.push_back(PendingStep::By(unit, count));
        self.plan();
    }

    pub fn go_to(&mut self, unit: StepUnit, mark: u64) {
        (self.stretch, self.wishes) = (None, [PendingStep::To(unit, mark)].into());
        self.plan();
    }

    pub fn is_waiting(&self) -> bool {
        !self.wishes.is_empty()
    }

    /// The cycle that it is at, or is jumping to.
    pub fn cycle_ahead(&self) -> u64 {
        if let Some(&PendingStep::To(StepUnit::Cycles, cycle)) = self.wishes.back() { cycle } else { self.cycle() }
    }

    /// Tells whether all were granted.
    pub(super) fn grant_wishes(&mut self) -> bool {
        while let Some(&wish) = self.wishes.front() {
            match self.find(wish) {
                Ok(found) => found.into_iter().for_each(|(still, unit)| self.show(still, unit)),
                Err((unit, mark)) => {
                    self.fetch(unit, mark);
                    return false;
                }
            }
            self.wishes.pop_front();
        }
        true
    }

    fn find(&self, wish: PendingStep) -> Found {
        let (unit, mark) = match wish {
            _ if self.has_ended && self.last().is_none() => return Ok(None),
            PendingStep::To(unit, mark) => (unit, mark.max(unit.first_mark())),
            PendingStep::By(StepUnit::Lines, count) => {
                (StepUnit::Lines, self.step().saturating_add_signed(count).max(1))
            }
            PendingStep::By(StepUnit::Cycles, count) => {
                // From the middle of a cycle, the first step goes to that cycle's own moment if it lies that way.
                let own = match &self.current {
                    Some(current) if !current.still.is_whole => self.snapshot(StepUnit::Cycles, self.cycle())?.step,
                    _ => self.step(),
                };
                let (way, to_own) = (count.signum(), (own as i64 - self.step() as i64).signum());
                let cycle = self.cycle().saturating_add_signed(count - if way == to_own { way } else { 0 });
                if way < 0 && to_own > 0 && self.cycle() == 0 {
                    return Ok(None);
                }
                (StepUnit::Cycles, cycle)
            }
        };
        Ok(Some((self.snapshot(unit, mark)?.clone(), unit)))
    }

    /// Past the end, it is the last.
    fn snapshot(&self, unit: StepUnit, mark: u64) -> Result<&EncodedSnapshot, (StepUnit, u64)> {
        self.last().filter(|last| mark >= unit.mark(last)).or(self.cache.get(unit, mark)).ok_or((unit, mark))
    }

    pub(super) fn look_around(&mut self) {
        let Some(current) = self.current.as_ref().filter(|_| self.request.is_none() && !self.is_at_end()) else {
            return;
        };
        let (unit, here) = (current.unit, current.unit.mark(&current.still));
        let mut nearby = here.saturating_sub(NEARBY).max(unit.first_mark())..=here + NEARBY;
        // Frames so large that few fit in the cache would be fetched again and again.
        if current.still.text.len() < MARGIN.0 / 2 && nearby.any(|mark| self.snapshot(unit, mark).is_err()) {
            self.fetch(unit, here + NEARBY);
        }
    }

    fn fetch(&mut self, unit: StepUnit, needed: u64) {
        let size = self.current.as_ref().map_or(1, |current| current.still.text.len().max(1));
        let margin = ((MARGIN.0 / size) as u64).clamp(2 * NEARBY, MARGIN.1);
        let is_on_its_way = self.request.as_ref().is_some_and(|request| match (request.capture, unit) {
            (Capture::Lines(span), StepUnit::Lines) | (Capture::Cycles(span), StepUnit::Cycles) => {
                span.stride == 1 && request.until.is_none() && (span.from..span.needed + margin).contains(&needed)
            }
            _ => false,
        });
        if !is_on_its_way {
            let span = Span { from: needed.saturating_sub(margin), stride: 1, needed };
            let capture = if unit == StepUnit::Lines { Capture::Lines(span) } else { Capture::Cycles(span) };
            self.request = Some(self.run.request(capture, None));
        }
    }
}
