//! The limits of a count, and its progress.

/// The count would take more than its budget of memory or work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TooLarge;

/// The most bytes that a count holds: three quarters of the 1 GiB that the benchmark allows the whole module.
pub(crate) const MEMORY: usize = 768 << 20;

/// The work that each method may do. The unit is one edge of the frontier's diagram: some 10 to 40 ns.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Budget {
    pub frontier: f64,
    pub search: f64,
}

impl Budget {
    /// The frontier may have about as many edges as fit in [`MEMORY`], at four bytes each. The search may take about a
    /// minute, at the unit's cost.
    pub const FULL: Self = Self { frontier: 2e8, search: 2.5e9 };
    /// For an answer that someone waits for at every move: a few seconds for each method, at the unit's cost.
    pub const BRIEF: Self = Self { frontier: 6e7, search: 2e8 };
}

pub(crate) struct Meter<'a> {
    pub budget: Budget,
    watch: &'a mut dyn FnMut(f64) -> bool,
}

impl<'a> Meter<'a> {
    /// `watch` is told the share of the work that is done, and answers whether to go on.
    pub fn new(budget: Budget, watch: &'a mut dyn FnMut(f64) -> bool) -> Self {
        Self { budget, watch }
    }

    pub(super) fn progress(&mut self, share: f64) -> Result<(), TooLarge> {
        within((self.watch)(share))
    }
}

pub(super) fn within(limit_holds: bool) -> Result<(), TooLarge> {
    if limit_holds { Ok(()) } else { Err(TooLarge) }
}

/// An empty list with room for `length` items. A browser may grant less than [`MEMORY`], which must not be a crash.
pub(super) fn reserve<T>(length: usize) -> Result<Vec<T>, TooLarge> {
    let mut list = Vec::new();
    list.try_reserve_exact(length).map_err(|_| TooLarge)?;
    Ok(list)
}

pub(super) fn zeros<T: Clone + Default>(length: usize) -> Result<Vec<T>, TooLarge> {
    let mut list = reserve(length)?;
    list.resize(length, T::default());
    Ok(list)
}
