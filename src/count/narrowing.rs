//! Counts the solutions in a diagram that make some given moves, one more move at a time.
//!
//! A move is chosen in one layer: that of whichever of its two cells the sweep settles first. Requiring it changes the
//! forward tables only after that layer, and the backward ones only before it. The next move is chosen a few layers away,
//! so only those few are passed over again.

use num_bigint::BigUint;

use super::diagram::Diagram;
use super::layer::Choice;
use super::meter::{Counted, Meter};
use super::pass::Pass;
use super::table::Direction::{Backward, Forward};
use super::table::{Direction, Table};
use crate::puzzle::Index;

pub(super) struct Narrowing {
    diagram: Diagram,
    /// For each layer, the cells to which its own must be joined.
    required: Vec<Vec<Index>>,
    forward: Pass,
    backward: Pass,
}

impl Narrowing {
    pub fn new(diagram: Diagram, meter: &Meter) -> Self {
        let (required, room) = (vec![Vec::new(); diagram.layers.len()], diagram.room_for_checkpoints(2, meter));
        Self { diagram, required, forward: Pass::new(room), backward: Pass::new(room) }
    }

    /// The number of solutions that make every required move, and this one too if one is given.
    pub fn count(&mut self, also: Option<[Index; 2]>, meter: &mut Meter) -> Counted<BigUint> {
        let (at, joined) = also.map_or((0, None), |cells| self.place(cells));
        let (layers, required) = (&self.diagram.layers, &self.required);
        let carry = |at: usize, table: &Table, direction: Direction, also: Option<Index>| {
            let joins_all =
                |choice: Choice| required[at].iter().chain(&also).all(|&cell| choice.joins.contains(&Some(cell)));
            layers[at].carry(table, direction, &joins_all)
        };
        let last = layers.len() - 1;
        let ways =
            meter.part(0.3, |meter| self.forward.table(at, &|at, ways| carry(at, ways, Forward, None), meter))?;
        let onward = self.backward.table(last - at, &|made, ways| carry(last - made, ways, Backward, None), meter)?;
        Ok(carry(at, onward, Backward, joined)?.dot(ways))
    }

    pub fn require(&mut self, cells: [Index; 2]) {
        let (at, joined) = self.place(cells);
        self.required[at].extend(joined);
        self.forward.forget_after(at);
        self.backward.forget_after(self.required.len() - 1 - at);
    }

    /// The layer in which a move between two cells is chosen, and the cell that is not that layer's own.
    fn place(&self, [one, other]: [Index; 2]) -> (usize, Option<Index>) {
        let layers = &self.diagram.layers;
        let at = layers.iter().position(|layer| layer.cell == Some(one) || layer.cell == Some(other)).unwrap_or(0);
        (at, Some(if layers[at].cell == Some(one) { other } else { one }))
    }
}
