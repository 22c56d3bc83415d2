//! A scout that runs ahead of the search shown, to learn its length and where its solutions lie.

use super::walk::Walk;

/// A search of more strides than this is left unmeasured. At a millisecond each, it bounds the scout to two seconds.
const REACH: u64 = 2000;

/// The most stretches into which a search is cut: about one for every second pixel of the slider.
const STRETCHES: u64 = 256;

/// Runs a whole search out of sight, a little at a time.
#[derive(Clone, Debug)]
pub(crate) struct Survey {
    walk: Walk,
    /// How many solutions fall in each stretch of the search so far, and the cycles in a stretch.
    stretches: Vec<u64>,
    stretch: u64,
}

impl Survey {
    pub fn new(start: Walk) -> Self {
        let stretches = vec![u64::from(start.just_solved())];
        Self { walk: start, stretches, stretch: 1 }
    }

    /// Runs one more stride, and tells whether there is more to do.
    pub fn work(&mut self) -> bool {
        if self.has_work() {
            let goal = self.walk.cycle() + self.walk.stride();
            while self.walk.run(goal - self.walk.cycle()) {
                self.note_solution();
            }
        }
        self.has_work()
    }

    pub fn has_work(&self) -> bool {
        !self.walk.is_done() && self.walk.cycle() < REACH * self.walk.stride()
    }

    /// The stretches that have solutions, once the length is known: where each begins, as a share of it, and how many.
    pub fn solutions_along(&self) -> Vec<(f64, u64)> {
        let Some(length) = self.length() else { return Vec::new() };
        let stretches = (0..).zip(self.stretches.iter().copied()).filter(|&(_, count)| count > 0);
        stretches.map(|(at, count)| ((at * self.stretch) as f64 / length as f64, count)).collect()
    }

    /// When the search outgrows its stretches, each two become one.
    fn note_solution(&mut self) {
        while self.walk.cycle() / self.stretch >= STRETCHES {
            self.stretches = self.stretches.chunks(2).map(|pair| pair.iter().sum()).collect();
            self.stretch *= 2;
        }
        let at = (self.walk.cycle() / self.stretch) as usize;
        self.stretches.resize(at + 1, 0);
        self.stretches[at] += 1;
    }

    /// The number of cycles in the whole search, once it is known.
    pub fn length(&self) -> Option<u64> {
        self.walk.is_done().then(|| self.walk.cycle())
    }
}
