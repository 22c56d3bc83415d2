//! The tables of one pass over a diagram. As many as fit are kept as checkpoints, and the others are computed again.

use super::monitor::{CountResult, Monitor};
use super::table::StateTable;

/// Given a number of steps and the table after those steps, computes the table after one more.
type Advance<'a> = &'a dyn Fn(usize, &StateTable) -> CountResult<StateTable>;

struct Checkpoint {
    /// The number of steps that were made to get the table.
    steps: usize,
    table: StateTable,
}

pub(super) struct Checkpoints {
    /// In order of steps. The first is always the table after no steps.
    kept: Vec<Checkpoint>,
    /// The bytes that the checkpoints may take. The latest is kept even if it takes more.
    max_bytes: usize,
}

impl Checkpoints {
    pub fn new(max_bytes: usize) -> Self {
        Self { kept: vec![Checkpoint { steps: 0, table: StateTable::one() }], max_bytes }
    }

    /// The table after this many steps, computed from the nearest checkpoint before it. Later checkpoints are dropped.
    pub fn table(&mut self, steps: usize, advance: Advance, monitor: &mut Monitor) -> CountResult<&StateTable> {
        self.forget_after(steps);
        let from = self.latest().steps;
        for made in from..steps {
            let table = advance(made, &self.latest().table)?;
            self.kept.push(Checkpoint { steps: made + 1, table });
            self.thin_out(steps);
            monitor.progress((made - from) as f64 / (steps - from) as f64)?;
        }
        Ok(&self.latest().table)
    }

    pub fn forget_after(&mut self, steps: usize) {
        self.kept.retain(|checkpoint| checkpoint.steps <= steps);
    }

    fn latest(&self) -> &Checkpoint {
        &self.kept[self.kept.len() - 1]
    }

    fn bytes(&self) -> usize {
        self.kept.iter().map(|checkpoint| checkpoint.table.bytes()).sum()
    }

    /// Drops checkpoints until the rest fit. The first and the latest are never dropped.
    fn thin_out(&mut self, goal: usize) {
        while self.bytes() > self.max_bytes {
            let candidates = 1..self.kept.len() - 1;
            let loss = |at: usize| self.loss_if_dropped(at, goal);
            let Some(least_useful) = candidates.min_by(|&one, &other| loss(one).total_cmp(&loss(other))) else {
                return;
            };
            self.kept.remove(least_useful);
        }
    }

    /// Dropping a checkpoint leaves a gap. The next table wanted will be near `goal`, so a gap far from it matters
    /// less.
    fn loss_if_dropped(&self, at: usize, goal: usize) -> f64 {
        let gap = self.kept[at + 1].steps - self.kept[at - 1].steps;
        let distance = goal - self.kept[at].steps;
        gap as f64 / (distance as f64).sqrt()
    }
}
