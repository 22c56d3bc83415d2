//! A scout that runs ahead of the search shown, to learn its length.

use super::walk::Walk;

/// A search of more strides than this is left unmeasured. At a millisecond each, it bounds the scout to two seconds.
const REACH: u64 = 2000;

/// Runs a whole search out of sight, a little at a time.
#[derive(Clone, Debug)]
pub(crate) struct Survey {
    walk: Walk,
}

impl Survey {
    pub fn new(start: Walk) -> Self {
        Self { walk: start }
    }

    /// Runs one more stride, and tells whether there is more to do.
    pub fn work(&mut self) -> bool {
        if self.has_work() {
            let goal = self.walk.cycle() + self.walk.stride();
            while self.walk.run(goal - self.walk.cycle()) {}
        }
        self.has_work()
    }

    pub fn has_work(&self) -> bool {
        !self.walk.is_done() && self.walk.cycle() < REACH * self.walk.stride()
    }

    /// The number of cycles in the whole search, once it is known.
    pub fn length(&self) -> Option<u64> {
        self.walk.is_done().then(|| self.walk.cycle())
    }
}
