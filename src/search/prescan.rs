//! A second run of the search on show, made in the background to learn its length and where its solutions lie.

use super::walk::Walk;

/// A search of more batches than this is left unmeasured, so that a run takes two seconds at most.
const MAX_BATCHES: u64 = 2000;

/// The most buckets in the histogram of solutions: about one for every second pixel of the slider.
const MAX_BUCKETS: u64 = 256;

/// Runs a whole search out of sight, a little at a time.
#[derive(Clone, Debug)]
pub(crate) struct Prescan {
    walk: Walk,
    /// How many solutions fall in each bucket of the search so far.
    buckets: Vec<u64>,
    cycles_per_bucket: u64,
}

impl Prescan {
    pub fn new(start: Walk) -> Self {
        let buckets = vec![u64::from(start.just_solved())];
        Self { walk: start, buckets, cycles_per_bucket: 1 }
    }

    /// Runs one more batch, and tells whether there is more to do.
    pub fn work(&mut self) -> bool {
        if self.has_work() {
            let goal = self.walk.cycle() + self.walk.batch_size();
            while self.walk.run(goal - self.walk.cycle()) {
                self.note_solution();
            }
        }
        self.has_work()
    }

    pub fn has_work(&self) -> bool {
        !self.walk.is_done() && self.walk.cycle() < MAX_BATCHES * self.walk.batch_size()
    }

    /// For each bucket that has solutions: where it begins, as a share of the search, and how many it has. The list is
    /// empty until the length is known.
    pub fn solutions_along(&self) -> Vec<(f64, u64)> {
        let Some(length) = self.length() else { return Vec::new() };
        let mut histogram = Vec::new();
        for (at, &count) in (0..).zip(&self.buckets) {
            if count > 0 {
                let first_cycle = at * self.cycles_per_bucket;
                histogram.push((first_cycle as f64 / length as f64, count));
            }
        }
        histogram
    }

    /// Counts the solution just found. When there would be too many buckets, they are merged in pairs.
    fn note_solution(&mut self) {
        while self.walk.cycle() / self.cycles_per_bucket >= MAX_BUCKETS {
            self.buckets = self.buckets.chunks(2).map(|pair| pair.iter().sum()).collect();
            self.cycles_per_bucket *= 2;
        }
        let at = (self.walk.cycle() / self.cycles_per_bucket) as usize;
        self.buckets.resize(at + 1, 0);
        self.buckets[at] += 1;
    }

    /// The number of cycles in the whole search, once it is known.
    pub fn length(&self) -> Option<u64> {
        self.walk.is_done().then(|| self.walk.cycle())
    }
}
