//! The frames that errands have brought back, kept around the moment on show.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::Still;

/// The text that is kept for each grain: about four films.
const BYTES: usize = 6_000_000;

/// What a step counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Grain {
    Lines,
    Cycles,
}

impl Grain {
    pub fn mark(self, still: &Still) -> u64 {
        match self {
            Self::Lines => still.step,
            Self::Cycles => still.cycle,
        }
    }

    /// That of the run's first moment.
    pub fn first_mark(self) -> u64 {
        u64::from(self == Self::Lines)
    }
}

#[derive(Debug, Default)]
pub(super) struct Reel {
    /// By grain, and then by mark.
    frames: [BTreeMap<u64, Still>; 2],
    bytes: [usize; 2],
}

impl Reel {
    /// To make room, the frames farthest from the new one go.
    pub fn keep(&mut self, grain: Grain, still: Still) {
        let (frames, bytes, mark) =
            (&mut self.frames[grain as usize], &mut self.bytes[grain as usize], grain.mark(&still));
        *bytes += still.text.len();
        *bytes -= frames.insert(mark, still).map_or(0, |old| old.text.len());
        while *bytes > BYTES && frames.len() > 1 {
            let distance = |end: Option<(&u64, _)>| end.map_or(0, |(end, _)| end.abs_diff(mark));
            let is_first_farther = distance(frames.first_key_value()) > distance(frames.last_key_value());
            let gone = if is_first_farther { frames.pop_first() } else { frames.pop_last() };
            *bytes -= gone.map_or(0, |(_, still)| still.text.len());
        }
    }

    pub fn get(&self, grain: Grain, mark: u64) -> Option<&Still> {
        self.frames[grain as usize].get(&mark)
    }

    pub fn latest_among(&self, cycles: RangeInclusive<u64>) -> Option<&Still> {
        let frames = &self.frames[Grain::Cycles as usize];
        (!cycles.is_empty()).then(|| frames.range(cycles).next_back())?.map(|(_, still)| still)
    }
}
