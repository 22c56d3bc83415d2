//! The diagram of a sweep: a layer of edges for each cell. Each solution is one way from the first layer to the last.
//!
//! A forward pass counts the ways to each state, and a backward pass counts the ways from it. The solutions that use an
//! edge are the ways to its source times the ways from its target. That gives the count of every final cell at once.

use num_bigint::BigUint;

use super::checkpoints::Checkpoints;
use super::graph::Graph;
use super::layer::{Decision, Layer};
use super::monitor::{CountResult, Monitor};
use super::table::Direction::{Backward, Forward};
use super::table::StateTable;

/// How many tables' worth of memory a pass needs besides its checkpoints: one for each direction, one that is being
/// filled, and one for fragmentation of the heap.
const WORKING_TABLES: f64 = 4.0;

/// The checkpoints may take `CHECKPOINT_BYTES`, or the size of `CHECKPOINT_TABLES` of the largest tables if that is
/// more, as far as the budget allows. More would save little time.
const CHECKPOINT_BYTES: f64 = (48 << 20) as f64;
const CHECKPOINT_TABLES: f64 = 4.0;

/// The share of the progress bar that goes to the forward pass, when both are made. It is a rough figure.
const FORWARD_SHARE: f64 = 0.2;

pub(super) struct Diagram {
    pub layers: Vec<Layer>,
    /// If only the total is wanted, each layer is applied to this table as it is added, and is not kept.
    running_counts: Option<StateTable>,
    layer_bytes: usize,
    /// The most states between two layers.
    most_states: usize,
    /// An estimate of the bytes of one state's count.
    number_bytes: f64,
}

impl Diagram {
    /// A diagram that keeps its layers.
    pub fn new(graph: &Graph) -> Self {
        let number_bytes = graph.bytes_of_a_count();
        Self { layers: Vec::new(), running_counts: None, layer_bytes: 0, most_states: 1, number_bytes }
    }

    /// A diagram that keeps no layers, and so can give only its total.
    pub fn total_only(graph: &Graph) -> Self {
        Self { running_counts: Some(StateTable::one()), ..Self::new(graph) }
    }

    pub fn push(&mut self, layer: Layer) -> CountResult<()> {
        self.most_states = self.most_states.max(layer.states());
        if let Some(ways) = &mut self.running_counts {
            *ways = layer.propagate(ways, Forward, &|_| true)?;
        } else {
            self.layer_bytes += layer.bytes();
            self.layers.push(layer);
        }
        Ok(())
    }

    /// The bytes that it holds now.
    pub fn bytes(&self) -> usize {
        self.layer_bytes + self.running_counts.as_ref().map_or(0, StateTable::bytes)
    }

    /// The least memory that the diagram and its passes will need, once this many more edges are stored one by one.
    pub fn bytes_with(&self, edges: f64) -> f64 {
        let kept = if self.running_counts.is_some() { 0.0 } else { edges * size_of::<u32>() as f64 };
        self.layer_bytes as f64 + kept + WORKING_TABLES * self.table_bytes()
    }

    /// The bytes that the checkpoints of one of `passes` passes may take.
    pub fn room_for_checkpoints(&self, passes: usize, monitor: &Monitor) -> usize {
        let spare = (monitor.budget.memory as f64 - self.bytes_with(0.0)) / passes as f64;
        spare.min(CHECKPOINT_BYTES.max(CHECKPOINT_TABLES * self.table_bytes())) as usize
    }

    fn table_bytes(&self) -> f64 {
        self.most_states as f64 * self.number_bytes
    }

    pub fn total(self, monitor: &mut Monitor) -> CountResult<BigUint> {
        let mut ways = self.running_counts.unwrap_or_else(StateTable::one);
        for (at, layer) in self.layers.iter().enumerate() {
            ways = layer.propagate(&ways, Forward, &|_| true)?;
            monitor.progress(at as f64 / self.layers.len() as f64)?;
        }
        Ok(ways.dot(&StateTable::one()))
    }

    /// For each cell, the number of paths that have their counted end there.
    pub fn counts(&self, graph: &Graph, monitor: &mut Monitor) -> CountResult<Vec<BigUint>> {
        // A path is counted in the layer where it chooses its counted end. So the forward pass can leave out the edges
        // that choose one, unless both ends of a path are counted.
        let counted_twice = graph.free_ends() == 2 && !graph.is_one_way();
        let wanted = |decision: Decision| counted_twice || !decision.counted;
        let advance = |at: usize, ways: &StateTable| self.layers[at].propagate(ways, Forward, &wanted);
        let mut forward = Checkpoints::new(self.room_for_checkpoints(1, monitor));
        monitor.subtask(FORWARD_SHARE, |monitor| forward.table(self.layers.len(), &advance, monitor).map(drop))?;

        let mut counts = vec![BigUint::ZERO; graph.puzzle.area()];
        let mut onward = StateTable::one();
        for (at, layer) in self.layers.iter().enumerate().rev() {
            monitor.subtask(1.0 / (at + 1) as f64, |monitor| {
                if let Some(cell) = layer.cell
                    && layer.bundles.iter().any(|bundle| bundle.decision.counted)
                {
                    let ways = forward.table(at, &advance, monitor)?;
                    let ending_here = layer.propagate(&onward, Backward, &|decision| decision.counted)?;
                    counts[usize::from(cell)] = ending_here.dot(ways);
                }
                onward = layer.propagate(&onward, Backward, &|_| true)?;
                monitor.progress(1.0)
            })?;
        }
        Ok(counts)
    }
}
