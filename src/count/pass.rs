//! A pass over a diagram, which keeps as many of its tables as it has room for and works the others out again.

use super::meter::{Counted, Meter};
use super::table::Table;

/// Gives the table after one more step, from the number of steps made and the table after those.
type Advance<'a> = &'a dyn Fn(usize, &Table) -> Counted<Table>;

pub(super) struct Pass {
    /// The checkpoints: each is a number of steps and the table after them, in order. The first is after none.
    kept: Vec<(usize, Table)>,
    /// The bytes that they may take. The latest is kept in any case.
    room: usize,
}

impl Pass {
    pub fn new(room: usize) -> Self {
        Self { kept: vec![(0, Table::one())], room }
    }

    /// The table after this many steps. Those after more are dropped.
    pub fn table(&mut self, steps: usize, advance: Advance, meter: &mut Meter) -> Counted<&Table> {
        self.forget_after(steps);
        let from = self.latest().0;
        for made in from..steps {
            let table = advance(made, &self.latest().1)?;
            self.kept.push((made + 1, table));
            self.thin_out(steps);
            meter.progress((made - from) as f64 / (steps - from) as f64)?;
        }
        Ok(&self.latest().1)
    }

    pub fn forget_after(&mut self, steps: usize) {
        self.kept.retain(|&(made, _)| made <= steps);
    }

    fn latest(&self) -> &(usize, Table) {
        &self.kept[self.kept.len() - 1]
    }

    /// Drops tables until the rest fit. The next one asked for will be near the goal, so gaps may be wide far from it.
    fn thin_out(&mut self, goal: usize) {
        while self.kept.iter().map(|(_, table)| table.bytes()).sum::<usize>() > self.room {
            let made = |at: usize| self.kept[at].0;
            let loss = |at: usize| (made(at + 1) - made(at - 1)) as f64 / ((goal - made(at)) as f64).sqrt();
            let Some(least) = (1..self.kept.len() - 1).min_by(|&one, &other| loss(one).total_cmp(&loss(other))) else {
                return;
            };
            self.kept.remove(least);
        }
    }
}
