//! The snapshots that requests have brought back, kept around the moment on show.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::EncodedSnapshot;

/// The text that is kept for each unit: about four films.
const BYTES: usize = 6_000_000;

/// What a step counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StepUnit {
    Lines,
    Cycles,
}

impl StepUnit {
    pub fn mark(self, still: &EncodedSnapshot) -> u64 {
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
pub(super) struct SnapshotCache {
    /// By unit, and then by mark.
    snapshots: [BTreeMap<u64, EncodedSnapshot>; 2],
    bytes: [usize; 2],
}

impl SnapshotCache {
    /// To make room, the snapshots farthest from the new one go.
    pub fn keep(&mut self, unit: StepUnit, still: EncodedSnapshot) {
        let (snapshots, bytes, mark) =
            (&mut self.snapshots[unit as usize], &mut self.bytes[unit as usize], unit.mark(&still));
        *bytes += still.text.len();
        *bytes -= snapshots.insert(mark, still).map_or(0, |old| old.text.len());
        while *bytes > BYTES && snapshots.len() > 1 {
            let distance = |end: Option<(&u64, _)>| end.map_or(0, |(end, _)| end.abs_diff(mark));
            let is_first_farther = distance(snapshots.first_key_value()) > distance(snapshots.last_key_value());
            let gone = if is_first_farther { snapshots.pop_first() } else { snapshots.pop_last() };
            *bytes -= gone.map_or(0, |(_, still)| still.text.len());
        }
    }

    pub fn get(&self, unit: StepUnit, mark: u64) -> Option<&EncodedSnapshot> {
        self.snapshots[unit as usize].get(&mark)
    }

    pub fn latest_among(&self, cycles: RangeInclusive<u64>) -> Option<&EncodedSnapshot> {
        let snapshots = &self.snapshots[StepUnit::Cycles as usize];
        (!cycles.is_empty()).then(|| snapshots.range(cycles).next_back())?.map(|(_, still)| still)
    }
}
