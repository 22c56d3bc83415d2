//! Single steps and jumps to a number, forwards and back.

use super::Replay;
use crate::lab::errand::{Film, Span};
use crate::lab::{Grain, Still};

/// A film begins before the frame that is needed by about this much text, and at most this many frames, so that going
/// back finds them ready.
const MARGIN: (usize, u64) = (500_000, 300);

/// While the debugger stands, it makes sure of the frames this far away on either side.
const NEARBY: u64 = 3;

#[derive(Clone, Copy, Debug)]
pub(super) enum Wish {
    By(Grain, i64),
    To(Grain, u64),
}

/// A frame, or the one to fetch first.
type Found = Result<Option<(Still, Grain)>, (Grain, u64)>;

impl Replay {
    /// Steps are shown in the order asked, each as soon as its frame is there.
    pub fn step_by(&mut self, grain: Grain, count: i64) {
        self.stretch = None;
        self.wishes.push_back(Wish::By(grain, count));
        self.plan();
    }

    pub fn go_to(&mut self, grain: Grain, mark: u64) {
        (self.stretch, self.wishes) = (None, [Wish::To(grain, mark)].into());
        self.plan();
    }

    pub fn is_waiting(&self) -> bool {
        !self.wishes.is_empty()
    }

    /// The cycle that it is at, or is jumping to.
    pub fn cycle_ahead(&self) -> u64 {
        if let Some(&Wish::To(Grain::Cycles, cycle)) = self.wishes.back() { cycle } else { self.cycle() }
    }

    /// Tells whether all were granted.
    pub(super) fn grant_wishes(&mut self) -> bool {
        while let Some(&wish) = self.wishes.front() {
            match self.find(wish) {
                Ok(found) => found.into_iter().for_each(|(still, grain)| self.show(still, grain)),
                Err((grain, mark)) => {
                    self.fetch(grain, mark);
                    return false;
                }
            }
            self.wishes.pop_front();
        }
        true
    }

    fn find(&self, wish: Wish) -> Found {
        let (grain, mark) = match wish {
            _ if self.has_ended && self.last().is_none() => return Ok(None),
            Wish::To(grain, mark) => (grain, mark.max(grain.first_mark())),
            Wish::By(Grain::Lines, count) => (Grain::Lines, self.step().saturating_add_signed(count).max(1)),
            Wish::By(Grain::Cycles, count) => {
                // From the middle of a cycle, the first step goes to that cycle's own moment if it lies that way.
                let own = match &self.moment {
                    Some(moment) if !moment.still.is_whole => self.frame(Grain::Cycles, self.cycle())?.step,
                    _ => self.step(),
                };
                let (way, to_own) = (count.signum(), (own as i64 - self.step() as i64).signum());
                let cycle = self.cycle().saturating_add_signed(count - if way == to_own { way } else { 0 });
                if way < 0 && to_own > 0 && self.cycle() == 0 {
                    return Ok(None);
                }
                (Grain::Cycles, cycle)
            }
        };
        Ok(Some((self.frame(grain, mark)?.clone(), grain)))
    }

    /// Past the end, it is the last.
    fn frame(&self, grain: Grain, mark: u64) -> Result<&Still, (Grain, u64)> {
        self.last().filter(|last| mark >= grain.mark(last)).or(self.reel.get(grain, mark)).ok_or((grain, mark))
    }

    pub(super) fn look_around(&mut self) {
        let Some(moment) = self.moment.as_ref().filter(|_| self.errand.is_none() && !self.is_at_end()) else { return };
        let (grain, here) = (moment.grain, moment.grain.mark(&moment.still));
        let mut nearby = here.saturating_sub(NEARBY).max(grain.first_mark())..=here + NEARBY;
        // Frames so large that few fit in the reel would be fetched again and again.
        if moment.still.text.len() < MARGIN.0 / 2 && nearby.any(|mark| self.frame(grain, mark).is_err()) {
            self.fetch(grain, here + NEARBY);
        }
    }

    fn fetch(&mut self, grain: Grain, needed: u64) {
        let size = self.moment.as_ref().map_or(1, |moment| moment.still.text.len().max(1));
        let margin = ((MARGIN.0 / size) as u64).clamp(2 * NEARBY, MARGIN.1);
        let is_on_its_way = self.errand.as_ref().is_some_and(|errand| match (errand.film, grain) {
            (Film::Lines(span), Grain::Lines) | (Film::Cycles(span), Grain::Cycles) => {
                span.stride == 1 && errand.until.is_none() && (span.from..span.needed + margin).contains(&needed)
            }
            _ => false,
        });
        if !is_on_its_way {
            let span = Span { from: needed.saturating_sub(margin), stride: 1, needed };
            let film = if grain == Grain::Lines { Film::Lines(span) } else { Film::Cycles(span) };
            self.errand = Some(self.trial.errand(film, None));
        }
    }
}
