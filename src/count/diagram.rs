//! The diagram of a sweep: a layer of edges for each cell, so that each solution is one way through.
//!
//! A forward pass counts the ways to each state, and a backward pass the ways from it. Their product across an edge
//! counts the solutions that use it, which gives every final cell at once.

use num_bigint::BigUint;

use super::meter::{MEMORY, TooLarge, reserve, within};
use super::table::Table;
use crate::puzzle::Index;

/// The number of the state that an edge leads to, and whether the next edge starts from the next state.
///
/// States count from 1. One with no way on gets an edge to 0, so that the passes need no branch.
#[derive(Clone, Copy)]
pub(super) struct Edge(u32);

impl Edge {
    const LAST: u32 = 1;
    const OPEN: u32 = 2;

    /// Whether it waits to be told its state.
    pub fn is_open(self) -> bool {
        self.0 >= Self::OPEN
    }

    pub fn lead_to(&mut self, state: u32) {
        self.0 = state << 1 | self.0 & Self::LAST;
    }

    fn target(self) -> usize {
        (self.0 >> 1) as usize
    }
}

pub(super) struct Layer {
    cell: Index,
    pub edges: Vec<Edge>,
    /// The number of states before the layer, and after it.
    sources: u32,
    pub states: usize,
    /// The state and the place of each edge that makes the cell the counted end.
    counted: Vec<(u32, u32)>,
}

impl Layer {
    pub fn new(cell: Index) -> Self {
        Self { cell, edges: Vec::new(), sources: 0, states: 0, counted: Vec::new() }
    }

    pub fn make_room(&mut self, edges: usize) -> Result<(), TooLarge> {
        self.edges.try_reserve(edges).and_then(|()| self.counted.try_reserve(edges)).map_err(|_| TooLarge)
    }

    pub fn add_edge(&mut self, counted: bool) {
        if counted {
            self.counted.push((self.sources + 1, self.edges.len() as u32));
        }
        self.edges.push(Edge(Edge::OPEN));
    }

    pub fn end_state(&mut self) {
        match self.edges.last_mut() {
            Some(Edge(edge)) if *edge & Edge::LAST == 0 => *edge |= Edge::LAST,
            _ => self.edges.push(Edge(Edge::LAST)),
        }
        self.sources += 1;
    }
}

/// Each edge as its two states.
fn pairs(edges: &[Edge]) -> impl Iterator<Item = (usize, usize)> + Clone {
    let mut source = 1;
    edges.iter().map(move |edge| {
        let pair = (source, edge.target());
        source += (edge.0 & Edge::LAST) as usize;
        pair
    })
}

/// What the backward pass needs of a layer.
struct Kept {
    cell: Index,
    edges: Vec<Edge>,
    sources: usize,
    /// For each counted edge, the ways to it and the state that it leads to.
    ways: Table,
    targets: Vec<u32>,
}

pub(super) struct Diagram {
    /// The cell that gets the whole count, if one does. Then nothing is kept for a backward pass.
    only: Option<Index>,
    layers: Vec<Kept>,
    bytes: usize,
    /// The ways to each state of the latest layer.
    ways: Table,
}

impl Diagram {
    pub fn new(only: Option<Index>) -> Self {
        Self { only, layers: Vec::new(), bytes: 0, ways: Table::ones(1) }
    }

    pub fn bytes(&self) -> usize {
        self.bytes
    }

    /// Carries the forward pass over one more layer.
    pub fn push(&mut self, layer: Layer) -> Result<(), TooLarge> {
        let Layer { cell, edges: built, sources, states, counted } = layer;
        if self.only.is_none() {
            let ways = self.ways.select(counted.iter().map(|&(source, _)| source as usize))?;
            let (mut edges, mut targets) = (reserve(built.len())?, reserve(counted.len())?);
            edges.extend(&built);
            targets.extend(counted.iter().map(|&(_, at)| built[at as usize].target() as u32));
            self.bytes += size_of_val(&edges[..]) + size_of_val(&targets[..]) + ways.bytes();
            within(self.bytes <= MEMORY)?;
            self.layers.push(Kept { cell, edges, sources: sources as usize, ways, targets });
        }
        self.ways = self.ways.flow(states, pairs(&built))?;
        Ok(())
    }

    /// Runs the backward pass, and gives each cell's count.
    pub fn counts(
        mut self,
        area: usize,
        progress: &mut dyn FnMut(f64) -> Result<(), TooLarge>,
    ) -> Result<Vec<BigUint>, TooLarge> {
        let mut counts = vec![BigUint::ZERO; area];
        // After the last cell there is one state, or none.
        let mut onward = Table::ones(self.ways.len());
        if let Some(cell) = self.only {
            counts[usize::from(cell)] = self.ways.dot(&onward, 0..=self.ways.len() as u32);
        }
        let layers = self.layers.len() as f64;
        while let Some(layer) = self.layers.pop() {
            counts[usize::from(layer.cell)] = layer.ways.dot(&onward, layer.targets.into_iter());
            onward = onward.flow(layer.sources, pairs(&layer.edges).map(|(source, target)| (target, source)))?;
            progress(1.0 - self.layers.len() as f64 / layers)?;
        }
        Ok(counts)
    }
}
