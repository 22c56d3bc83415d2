//! The solutions found so far, in bounded memory.

use crate::puzzle::{Index, Puzzle};

/// How many solutions are stored. Later ones are only counted, except that the latest is always stored.
///
/// It is a round figure that bounds memory: the longest solution packs into 34 words, so all take under 30 MB.
pub(crate) const MAX_KEPT_SOLUTIONS: usize = 100_000;

/// A path that fills the board, and the cycle that found it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Solution {
    pub path: Vec<Index>,
    pub cycle: u64,
}

/// The first [`MAX_KEPT_SOLUTIONS`] solutions, the latest one, and how many end on each cell.
#[derive(Clone, Debug)]
pub(crate) struct Solutions {
    puzzle: Puzzle,
    count: u64,
    finals: Vec<u64>,
    /// The move numbers of each kept solution.
    packed: Vec<u64>,
    /// The bits of `packed` that one move takes.
    bits: usize,
    /// The words of `packed` that one solution takes.
    words: usize,
    /// The cycle that found each kept solution.
    cycles: Vec<u64>,
    ends: Vec<Index>,
    latest: Option<Solution>,
}

impl Solutions {
    pub fn new(puzzle: &Puzzle) -> Self {
        let bits = (puzzle.moves().len().next_power_of_two().ilog2() as usize).max(1);
        Self {
            puzzle: puzzle.clone(),
            count: 0,
            finals: vec![0; puzzle.area()],
            packed: Vec::new(),
            bits,
            words: (puzzle.size() - 1).div_ceil(64 / bits),
            cycles: Vec::new(),
            ends: Vec::new(),
            latest: None,
        }
    }

    pub fn count(&self) -> u64 {
        self.count
    }

    /// For each cell, how many solutions end there.
    pub fn finals(&self) -> &[u64] {
        &self.finals
    }

    pub fn latest(&self) -> Option<&Solution> {
        self.latest.as_ref()
    }

    /// The last cell of each kept solution, in the order found.
    pub fn ends(&self) -> &[Index] {
        &self.ends
    }

    /// A histogram of the kept solutions over a run of `length` cycles, which is cut into equal buckets. For each
    /// bucket that has solutions, it gives where the bucket begins, as a share of the run, and how many it has.
    pub fn along(&self, length: u64, buckets: u64) -> Vec<(f64, u64)> {
        let found_before = |bucket: u64| self.cycles.partition_point(|&cycle| cycle * buckets < bucket * (length + 1));
        let mut histogram = Vec::new();
        for bucket in 0..buckets {
            let count = found_before(bucket + 1) - found_before(bucket);
            if count > 0 {
                histogram.push((bucket as f64 / buckets as f64, count as u64));
            }
        }
        histogram
    }

    /// The kept solution with this number, counting from 0.
    pub fn get(&self, number: usize) -> Option<Solution> {
        let cycle = *self.cycles.get(number)?;
        let words = &self.packed[number * self.words..][..self.words];
        let per_word = 64 / self.bits;
        let mut path = vec![self.puzzle.start()];
        for at in 0..self.puzzle.size() - 1 {
            let step = (words[at / per_word] >> (at % per_word * self.bits)) & ((1 << self.bits) - 1);
            path.push(self.puzzle.targets(path[at])[step as usize]);
        }
        Some(Solution { path, cycle })
    }

    /// Records a solution. The path must be one.
    pub fn push(&mut self, path: Vec<Index>, cycle: u64) {
        let end = path[path.len() - 1];
        self.count += 1;
        self.finals[usize::from(end)] += 1;
        if self.ends.len() < MAX_KEPT_SOLUTIONS {
            let first = self.packed.len();
            let per_word = 64 / self.bits;
            self.packed.resize(first + self.words, 0);
            for (at, pair) in path.windows(2).enumerate() {
                let step = self.puzzle.move_between(pair[0], pair[1]).expect("a solution is made of moves");
                self.packed[first + at / per_word] |= (step as u64) << (at % per_word * self.bits);
            }
            self.cycles.push(cycle);
            self.ends.push(end);
        }
        self.restore_latest(path, cycle);
    }

    /// Takes back the latest solution, which ends on this cell. The one before is the latest again if it was kept.
    pub fn pop(&mut self, end: Index) {
        self.count -= 1;
        self.finals[usize::from(end)] -= 1;
        let kept = self.count.min(MAX_KEPT_SOLUTIONS as u64) as usize;
        self.packed.truncate(kept * self.words);
        self.cycles.truncate(kept);
        self.ends.truncate(kept);
        let previous_was_kept = kept > 0 && kept as u64 == self.count;
        self.latest = if previous_was_kept { self.get(kept - 1) } else { None };
    }

    /// Makes this the first `count` solutions of `all`. That list does not store every solution, so the caller gives
    /// their `finals`, and the cycle and the matrix of the `latest`.
    pub fn follow(&mut self, all: &Self, count: u64, finals: &[u64], latest: Option<(u64, &[i32])>) {
        if self.puzzle != all.puzzle {
            *self = Self::new(&all.puzzle);
        }
        let kept = count.min(all.ends.len() as u64) as usize;
        let shared = kept.min(self.ends.len());
        self.packed.splice(shared * self.words.., all.packed[shared * self.words..kept * self.words].iter().copied());
        self.cycles.splice(shared.., all.cycles[shared..kept].iter().copied());
        self.ends.splice(shared.., all.ends[shared..kept].iter().copied());
        self.count = count;
        self.finals = (0..self.puzzle.area()).map(|cell| finals.get(cell).copied().unwrap_or(0)).collect();
        self.latest = latest.filter(|(_, matrix)| matrix.len() == self.puzzle.area()).map(|(cycle, matrix)| {
            let mut path: Vec<Index> = self.puzzle.indices().filter(|&cell| self.puzzle.is_open(cell)).collect();
            path.sort_unstable_by_key(|&cell| matrix[usize::from(cell)]);
            Solution { path, cycle }
        });
    }

    pub fn restore_latest(&mut self, path: Vec<Index>, cycle: u64) {
        self.latest = Some(Solution { path, cycle });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::Search;
    use crate::support::{check, games};

    #[test]
    fn packed_solutions_come_back_whole_and_in_order() {
        check(500, games(), |game| {
            let mut search = Search::new(&game.link().parse().unwrap());
            search.advance(u64::MAX);
            let kept: Vec<_> = (0..).map_while(|number| Some(search.solutions().get(number)?.path)).collect();
            assert_eq!(kept, game.solutions().iter().map(|path| game.indices(path)).collect::<Vec<_>>());
        });
    }

    #[test]
    fn past_the_limit_only_the_count_and_the_latest_change() {
        let mut search = Search::new(&"w=6&h=6&moves=king".parse().unwrap());
        while search.solution_count() < MAX_KEPT_SOLUTIONS as u64 {
            search.advance_to_solution(u64::MAX);
        }
        assert_eq!(search.solutions().get(MAX_KEPT_SOLUTIONS - 1).as_ref(), search.solutions().latest());
        search.advance_to_solution(u64::MAX);
        let solutions = search.solutions();
        assert_eq!(
            (solutions.count(), solutions.packed.len(), solutions.get(MAX_KEPT_SOLUTIONS)),
            (100_001, 2 * MAX_KEPT_SOLUTIONS, None)
        );
        assert_eq!(solutions.latest().unwrap().path, search.walk().path());
    }
}
