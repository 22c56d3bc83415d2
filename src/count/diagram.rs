//! The diagram of a sweep: a layer of edges for each cell, so that each solution is one way through.
//!
//! A forward pass counts the ways to each state, and a backward pass the ways from it. Their product across an edge
//! counts the solutions that use it, which gives every final cell at once.

use num_bigint::BigUint;

use super::graph::Graph;
use super::layer::{Choice, Layer};
use super::meter::{Counted, Meter};
use super::pass::Pass;
use super::table::Direction::{Backward, Forward};
use super::table::Table;

/// The tables that are in use at once, besides a pass's checkpoints: one for each direction, the one being filled, and
/// one for the gaps that they leave in the heap.
const WORKING_TABLES: f64 = 4.0;

/// The checkpoints take this many bytes, or as much as this many of the largest tables, if the budget has it. More would
/// save little time.
const CHECKPOINT_BYTES: f64 = (48 << 20) as f64;
const CHECKPOINT_TABLES: f64 = 4.0;

/// The share of the progress bar that goes to the forward pass, when both are made. It is a rough figure.
const FORWARD_SHARE: f64 = 0.2;

pub(super) struct Diagram {
    pub layers: Vec<Layer>,
    /// If only the total is wanted, a layer may be used as it comes and not kept. These are the ways through those.
    absorbed: Option<Table>,
    layer_bytes: usize,
    /// The most states between two layers, and a guess at the bytes of each one's number.
    most_states: usize,
    number_bytes: f64,
}

impl Diagram {
    /// A diagram that keeps its layers.
    pub fn new(graph: &Graph) -> Self {
        let number_bytes = graph.bytes_of_a_count();
        Self { layers: Vec::new(), absorbed: None, layer_bytes: 0, most_states: 1, number_bytes }
    }

    /// A diagram that can only give its total.
    pub fn fleeting(graph: &Graph) -> Self {
        Self { absorbed: Some(Table::one()), ..Self::new(graph) }
    }

    pub fn push(&mut self, layer: Layer) -> Counted<()> {
        self.most_states = self.most_states.max(layer.states());
        if let Some(ways) = &mut self.absorbed {
            *ways = layer.carry(ways, Forward, &|_| true)?;
        } else {
            self.layer_bytes += layer.bytes();
            self.layers.push(layer);
        }
        Ok(())
    }

    /// The bytes that it holds now.
    pub fn bytes(&self) -> usize {
        self.layer_bytes + self.absorbed.as_ref().map_or(0, Table::bytes)
    }

    /// The least bytes that it and its passes will take, once it has this many more edges in plain lists.
    pub fn bytes_with(&self, edges: f64) -> f64 {
        let kept = if self.absorbed.is_some() { 0.0 } else { edges * size_of::<u32>() as f64 };
        self.layer_bytes as f64 + kept + WORKING_TABLES * self.table_bytes()
    }

    /// The bytes that the checkpoints of one of `passes` passes may take.
    pub fn room_for_checkpoints(&self, passes: usize, meter: &Meter) -> usize {
        let spare = (meter.budget.memory as f64 - self.bytes_with(0.0)) / passes as f64;
        spare.min(CHECKPOINT_BYTES.max(CHECKPOINT_TABLES * self.table_bytes())) as usize
    }

    fn table_bytes(&self) -> f64 {
        self.most_states as f64 * self.number_bytes
    }

    pub fn total(self, meter: &mut Meter) -> Counted<BigUint> {
        let mut ways = self.absorbed.unwrap_or_else(Table::one);
        for (at, layer) in self.layers.iter().enumerate() {
            ways = layer.carry(&ways, Forward, &|_| true)?;
            meter.progress(at as f64 / self.layers.len() as f64)?;
        }
        Ok(ways.dot(&Table::one()))
    }

    /// For each cell, the number of paths that have their counted end there.
    pub fn counts(&self, graph: &Graph, meter: &mut Meter) -> Counted<Vec<BigUint>> {
        // A path is counted where it chooses its end, so the ways that have chosen it before are of no use, unless a
        // path has two such ends.
        let counted_twice = graph.free_ends() == 2 && !graph.is_one_way();
        let wanted = |choice: Choice| counted_twice || !choice.counted;
        let advance = |at: usize, ways: &Table| self.layers[at].carry(ways, Forward, &wanted);
        let mut forward = Pass::new(self.room_for_checkpoints(1, meter));
        meter.part(FORWARD_SHARE, |meter| forward.table(self.layers.len(), &advance, meter).map(drop))?;

        let mut counts = vec![BigUint::ZERO; graph.puzzle.area()];
        let mut onward = Table::one();
        for (at, layer) in self.layers.iter().enumerate().rev() {
            meter.part(1.0 / (at + 1) as f64, |meter| {
                if let Some(cell) = layer.cell.filter(|_| layer.bundles.iter().any(|bundle| bundle.choice.counted)) {
                    let ways = forward.table(at, &advance, meter)?;
                    counts[usize::from(cell)] = layer.carry(&onward, Backward, &|choice| choice.counted)?.dot(ways);
                }
                onward = layer.carry(&onward, Backward, &|_| true)?;
                meter.progress(1.0)
            })?;
        }
        Ok(counts)
    }
}
