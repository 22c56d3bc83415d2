//! The snapshots that workers have reported. Those nearest to the newest one are kept.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use crate::lab::{EncodedSnapshot, StepUnit};

/// The most text that is kept for each unit. It holds the snapshots of about four requests.
const MOST_BYTES: usize = 6_000_000;

#[derive(Debug, Default)]
pub(super) struct SnapshotCache {
    lines: UnitCache,
    cycles: UnitCache,
}

impl SnapshotCache {
    pub fn insert(&mut self, unit: StepUnit, snapshot: EncodedSnapshot) {
        let number = snapshot.number_in(unit);
        match unit {
            StepUnit::Lines => self.lines.insert(number, snapshot),
            StepUnit::Cycles => self.cycles.insert(number, snapshot),
        }
    }

    pub fn get(&self, unit: StepUnit, number: u64) -> Option<&EncodedSnapshot> {
        match unit {
            StepUnit::Lines => self.lines.snapshots.get(&number),
            StepUnit::Cycles => self.cycles.snapshots.get(&number),
        }
    }

    /// The snapshot of the latest of these cycles that has one.
    pub fn latest_among(&self, cycles: RangeInclusive<u64>) -> Option<&EncodedSnapshot> {
        if cycles.is_empty() {
            return None;
        }
        let (_, snapshot) = self.cycles.snapshots.range(cycles).next_back()?;
        Some(snapshot)
    }
}

/// The snapshots of one unit, by their number in that unit.
#[derive(Debug, Default)]
struct UnitCache {
    snapshots: BTreeMap<u64, EncodedSnapshot>,
    bytes: usize,
}

impl UnitCache {
    fn insert(&mut self, number: u64, snapshot: EncodedSnapshot) {
        self.bytes += snapshot.text.len();
        if let Some(replaced) = self.snapshots.insert(number, snapshot) {
            self.bytes -= replaced.text.len();
        }
        while self.bytes > MOST_BYTES && self.snapshots.len() > 1 {
            self.remove_farthest_from(number);
        }
    }

    fn remove_farthest_from(&mut self, number: u64) {
        let distance = |entry: Option<(&u64, _)>| entry.map_or(0, |(other, _)| other.abs_diff(number));
        let is_first_farther = distance(self.snapshots.first_key_value()) > distance(self.snapshots.last_key_value());
        let removed = if is_first_farther { self.snapshots.pop_first() } else { self.snapshots.pop_last() };
        if let Some((_, snapshot)) = removed {
            self.bytes -= snapshot.text.len();
        }
    }
}
