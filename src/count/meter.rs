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
    /// It needs more than [`MEMORY`], or more work than its budget.
    Budget,
    /// It needs more memory than it was allowed, but may fit in [`MEMORY`].
    Allowance,
    /// The device refused memory that the budget allowed.
    Device,
    /// Its watcher stopped it.
    Stopped,
}

/// The most bytes that any count holds.
pub(crate) const MEMORY: usize = 768 << 20;

/// The most bytes that a count on the page holds without asking: what a tablet can be trusted to give.
pub(crate) const MODEST_MEMORY: usize = 256 << 20;

/// What each method may spend. The unit of work is one edge that the frontier's sweep makes: some 10 to 40 ns.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Budget {
    pub frontier: f64,
    pub search: f64,
    /// In bytes.
    pub memory: usize,
}

impl Budget {
    /// The frontier may have about as many edges as fit in [`MEMORY`], at four bytes each. The search may take about a
    /// minute, at the unit's cost.
    pub const FULL: Self = Self { frontier: 2e8, search: 2.5e9, memory: MEMORY };
    /// For an answer that someone waits for at every move: a few seconds for each method, at the unit's cost.
    pub const BRIEF: Self = Self { frontier: 6e7, search: 2e8, memory: MODEST_MEMORY };

    /// The same memory, and this many times the work.
    pub fn times(self, factor: f64) -> Self {
        Self { frontier: self.frontier * factor, search: self.search * factor, ..self }
    }
}

pub(crate) struct Meter<'a> {
    pub budget: Budget,
    watch: &'a mut dyn FnMut(f64) -> bool,
    /// The stretch of the progress bar that belongs to the work in hand.
    stretch: Range<f64>,
}

impl<'a> Meter<'a> {
    /// `watch` is told the share of the work that is done, and answers whether to go on.
    pub fn new(budget: Budget, watch: &'a mut dyn FnMut(f64) -> bool) -> Self {
        Self { budget, watch, stretch: 0.0..1.0 }
    }

    /// Does a part of the work, which takes this share of what is left of the progress bar.
    pub(super) fn part<T>(&mut self, share: f64, work: impl FnOnce(&mut Self) -> Counted<T>) -> Counted<T> {
        let (Range { start, end }, middle) = (self.stretch.clone(), self.point(share));
        self.stretch = start..middle;
        let result = work(self);
        self.stretch = if result.is_ok() { middle..end } else { start..end };
        result
    }

    /// Tells how much of the part in hand is done.
    pub(super) fn progress(&mut self, share: f64) -> Counted<()> {
        let point = self.point(share);
        if (self.watch)(point) { Ok(()) } else { Err(Limit::Stopped.into()) }
    }

    /// Checks that the count may hold this many bytes.
    pub(super) fn hold(&self, bytes: f64) -> Counted<()> {
        match bytes {
            _ if bytes <= self.budget.memory as f64 => Ok(()),
            _ if bytes <= MEMORY as f64 => Err(Limit::Allowance.into()),
            _ => Err(Limit::Budget.into()),
        }
    }

    fn point(&self, share: f64) -> f64 {
        self.stretch.start + (self.stretch.end - self.stretch.start) * share.min(1.0)
    }
}

pub(crate) type Counted<T> = Result<T, TooLarge>;

impl From<Limit> for TooLarge {
    fn from(limit: Limit) -> Self {
        Self { limit }
    }
}

pub(super) fn within(budget_holds: bool) -> Counted<()> {
    if budget_holds { Ok(()) } else { Err(Limit::Budget.into()) }
}

/// Makes room for more items. A device may grant less than [`MEMORY`], which must not be a crash.
pub(super) fn make_room<T>(list: &mut Vec<T>, more: usize) -> Counted<()> {
    list.try_reserve(more).map_err(|_| Limit::Device.into())
}

pub(super) fn zeros<T: Clone + Default>(length: usize) -> Counted<Vec<T>> {
    let mut list = Vec::new();
    make_room(&mut list, length)?;
    list.resize(length, T::default());
    Ok(list)
}
