//! The limits of a count, and its progress.

use std::ops::Range;

/// The count would take more than its budget of memory or work, or more memory than the device grants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TooLarge {
    pub(crate) limit: Limit,
}

/// What ended a count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Limit {
    /// It needs more than [`MAX_MEMORY`], or more work than its budget.
    Budget,
    /// It needs more memory than it was allowed, but may fit in [`MAX_MEMORY`].
    Allowance,
    /// The device refused memory that the budget allowed.
    Device,
    /// The caller stopped it, from the progress callback.
    Stopped,
}

/// The most bytes that any count holds.
pub(crate) const MAX_MEMORY: usize = 768 << 20;

/// The most bytes that a count on the page takes without asking the user. A tablet can be expected to have this much.
pub(crate) const MEMORY_WITHOUT_ASKING: usize = 256 << 20;

/// What each method may spend. The unit of work is one edge made by the mate builder, which takes some 10 to 40 ns.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Budget {
    /// The work allowed for building a diagram.
    pub sweep: f64,
    /// The work allowed for visiting the solutions one by one.
    pub enumeration: f64,
    /// In bytes.
    pub memory: usize,
}

impl Budget {
    /// A sweep may make about as many edges as fit in [`MAX_MEMORY`], at four bytes each.
    /// An enumeration may take about a minute.
    pub const FULL: Self = Self { sweep: 2e8, enumeration: 2.5e9, memory: MAX_MEMORY };
    /// For an answer that someone waits for at every move: a few seconds for each method.
    pub const QUICK: Self = Self { sweep: 6e7, enumeration: 2e8, memory: MEMORY_WITHOUT_ASKING };

    /// The same memory, and this many times the work.
    pub fn times(self, factor: f64) -> Self {
        Self { sweep: self.sweep * factor, enumeration: self.enumeration * factor, ..self }
    }
}

/// Goes along with a count: it holds the budget, and reports progress to the caller.
pub(crate) struct Monitor<'a> {
    pub budget: Budget,
    on_progress: &'a mut dyn FnMut(f64) -> bool,
    /// The part of the progress bar, from 0 to 1, that belongs to the current subtask.
    range: Range<f64>,
}

impl<'a> Monitor<'a> {
    /// `on_progress` is given the share of the work that is done. It returns false to stop the count.
    pub fn new(budget: Budget, on_progress: &'a mut dyn FnMut(f64) -> bool) -> Self {
        Self { budget, on_progress, range: 0.0..1.0 }
    }

    /// Runs a subtask, which takes this share of what is left of the progress bar. One that fails gives its share back.
    pub(super) fn subtask<T>(&mut self, share: f64, work: impl FnOnce(&mut Self) -> CountResult<T>) -> CountResult<T> {
        let Range { start, end } = self.range;
        let middle = self.point(share);
        self.range = start..middle;
        let result = work(self);
        self.range = if result.is_ok() { middle..end } else { start..end };
        result
    }

    /// Reports how much of the current subtask is done. It fails if the caller wants to stop.
    pub(super) fn progress(&mut self, share: f64) -> CountResult<()> {
        let point = self.point(share);
        if (self.on_progress)(point) { Ok(()) } else { Err(Limit::Stopped.into()) }
    }

    /// Checks that the count may hold this many bytes.
    pub(super) fn check_memory(&self, bytes: f64) -> CountResult<()> {
        if bytes <= self.budget.memory as f64 {
            Ok(())
        } else if bytes <= MAX_MEMORY as f64 {
            Err(Limit::Allowance.into())
        } else {
            Err(Limit::Budget.into())
        }
    }

    /// The point of the whole progress bar at which this share of the current subtask is done.
    fn point(&self, share: f64) -> f64 {
        self.range.start + (self.range.end - self.range.start) * share.min(1.0)
    }
}

pub(crate) type CountResult<T> = Result<T, TooLarge>;

impl From<Limit> for TooLarge {
    fn from(limit: Limit) -> Self {
        Self { limit }
    }
}

/// Fails with [`Limit::Budget`] unless the condition is true.
pub(super) fn check_budget(is_within_budget: bool) -> CountResult<()> {
    if is_within_budget { Ok(()) } else { Err(Limit::Budget.into()) }
}

/// Reserves memory for more items. A device may grant less than [`MAX_MEMORY`], and that must be an error, not a crash.
pub(super) fn reserve<T>(list: &mut Vec<T>, more: usize) -> CountResult<()> {
    list.try_reserve(more).map_err(|_| Limit::Device.into())
}

/// A list of zeros, or an error if the device refuses the memory.
pub(super) fn zeros<T: Clone + Default>(length: usize) -> CountResult<Vec<T>> {
    let mut list = Vec::new();
    reserve(&mut list, length)?;
    list.resize(length, T::default());
    Ok(list)
}
