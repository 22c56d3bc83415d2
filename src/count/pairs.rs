//! A list of pairs of small numbers, a source and a target, in four bytes each.

use super::monitor::{CountResult, reserve};

/// An entry holds a target in its upper 24 bits. Its lower 8 bits hold the skip: the source minus the previous source.
/// A longer skip is made up with filler entries, which stand for no pair.
#[derive(Default)]
pub(super) struct Pairs {
    entries: Vec<u32>,
    last_source: u32,
}

const SKIP_BITS: u32 = 8;
const LONGEST_SKIP: u32 = (1 << SKIP_BITS) - 1;

/// A list starts with room for this many, to spare the first few reallocations.
const LEAST_ROOM: usize = 64;

impl Pairs {
    /// Every real target is less than this. A filler has this for its target.
    pub const LIMIT: usize = (1 << (32 - SKIP_BITS)) - 1;

    /// Sources must come in order.
    #[inline(always)]
    pub fn push(&mut self, source: u32, target: u32) -> CountResult<()> {
        if source - self.last_source > LONGEST_SKIP || self.entries.len() == self.entries.capacity() {
            self.prepare_for(source)?;
        }
        self.entries.push(target << SKIP_BITS | (source - self.last_source));
        self.last_source = source;
        Ok(())
    }

    /// Reserves memory for a pair, and adds the fillers that are needed to reach its source.
    #[cold]
    fn prepare_for(&mut self, source: u32) -> CountResult<()> {
        reserve(&mut self.entries, LEAST_ROOM + ((source - self.last_source) / LONGEST_SKIP) as usize)?;
        while source - self.last_source > LONGEST_SKIP {
            self.entries.push(u32::MAX);
            self.last_source += LONGEST_SKIP;
        }
        Ok(())
    }

    /// The pairs and the fillers. A filler's target is outside every table, so a caller that checks bounds skips it for
    /// free.
    pub fn with_fillers(&self) -> impl Iterator<Item = (usize, usize)> + Clone {
        let mut source = 0;
        self.entries.iter().map(move |entry| {
            source += (entry & LONGEST_SKIP) as usize;
            (source, (entry >> SKIP_BITS) as usize)
        })
    }

    pub fn iter(&self) -> impl Iterator<Item = (usize, usize)> + Clone {
        self.with_fillers().filter(|&(_, target)| target < Self::LIMIT)
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn bytes(&self) -> usize {
        self.entries.capacity() * size_of::<u32>()
    }

    /// The same list in no more memory than it needs. A copy leaves fewer gaps in the heap than shrinking would.
    pub fn trimmed(&self) -> CountResult<Self> {
        let mut entries = Vec::new();
        reserve(&mut entries, self.len())?;
        entries.extend(&self.entries);
        Ok(Self { entries, ..*self })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pairs_come_back_as_they_went_in_across_long_skips() {
        let given = [(0, 7), (0, 0), (255, 1), (511, 2), (512, Pairs::LIMIT - 1), (70_000, 3)];
        let mut pairs = Pairs::default();
        for &(source, target) in given.iter() {
            pairs.push(source as u32, target as u32).unwrap();
        }
        assert_eq!(pairs.iter().collect::<Vec<_>>(), given);
    }
}
