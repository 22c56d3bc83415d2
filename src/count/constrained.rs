//! A diagram in which some moves are required. It counts the solutions that make all of them.
//!
//! A move is decided in one layer: that of whichever of its two cells is settled first. Requiring the move changes the
//! forward tables only after that layer, and the backward tables only before it. The next move of a path is decided a
//! few layers away, so only those few layers are computed again.

use num_bigint::BigUint;

use super::checkpoints::Checkpoints;
use super::diagram::Diagram;
use super::layer::Decision;
use super::monitor::{CountResult, Monitor};
use super::table::Direction::{Backward, Forward};
use super::table::{Direction, StateTable};
use crate::puzzle::Index;

pub(super) struct ConstrainedDiagram {
    diagram: Diagram,
    /// For each layer, the cells to which its own must be joined.
    required: Vec<Vec<Index>>,
    forward: Checkpoints,
    backward: Checkpoints,
}

impl ConstrainedDiagram {
    pub fn new(diagram: Diagram, monitor: &Monitor) -> Self {
        let required = vec![Vec::new(); diagram.layers.len()];
        let room = diagram.room_for_checkpoints(2, monitor);
        Self { diagram, required, forward: Checkpoints::new(room), backward: Checkpoints::new(room) }
    }

    /// The number of solutions that make every required move, and this one too if one is given.
    pub fn count(&mut self, also: Option<[Index; 2]>, monitor: &mut Monitor) -> CountResult<BigUint> {
        let (at, joined) = also.map_or((0, None), |cells| self.place(cells));
        let layers = &self.diagram.layers;
        let required = &self.required;
        let propagate = |at: usize, table: &StateTable, direction: Direction, also: Option<Index>| {
            let joins_all =
                |decision: Decision| required[at].iter().chain(&also).all(|&cell| decision.joins.contains(&Some(cell)));
            layers[at].propagate(table, direction, &joins_all)
        };
        let last = layers.len() - 1;
        let step_forward = |made: usize, ways: &StateTable| propagate(made, ways, Forward, None);
        let step_backward = |made: usize, ways: &StateTable| propagate(last - made, ways, Backward, None);
        let ways = monitor.subtask(0.3, |monitor| self.forward.table(at, &step_forward, monitor))?;
        let onward = self.backward.table(last - at, &step_backward, monitor)?;
        let through_layer = propagate(at, onward, Backward, joined)?;
        Ok(through_layer.dot(ways))
    }

    /// Requires a move between two cells from now on.
    pub fn require(&mut self, cells: [Index; 2]) {
        let (at, joined) = self.place(cells);
        self.required[at].extend(joined);
        self.forward.forget_after(at);
        self.backward.forget_after(self.required.len() - 1 - at);
    }

    /// The layer in which a move between two cells is decided, and the cell to which that layer's cell must be joined.
    fn place(&self, [one, other]: [Index; 2]) -> (usize, Option<Index>) {
        let layers = &self.diagram.layers;
        let at = layers.iter().position(|layer| layer.cell == Some(one) || layer.cell == Some(other)).unwrap_or(0);
        let joined = if layers[at].cell == Some(one) { other } else { one };
        (at, Some(joined))
    }
}
