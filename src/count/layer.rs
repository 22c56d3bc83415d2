//! One cell's part of the diagram: the edges from the states before it is settled to those after.
//!
//! Edges are not stored one by one. The states are arranged in blocks, each a grid of rows and columns. A bundle joins
//! a source block to a target block by two lists: pairs of rows, and pairs of columns. It stands for one edge for every
//! combination of a row pair with a column pair, so two lists of 1,000 pairs stand for a million edges.
//!
//! The bracket builder relies on this. The mate builder puts all its states in one block of one row.

use super::monitor::CountResult;
use super::pairs::Pairs;
use super::table::{Direction, EdgeRange, StateTable};
use crate::puzzle::Index;

/// What an edge decides about its layer's cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Decision {
    /// The unsettled cells to which it is joined.
    pub joins: [Option<Index>; 2],
    /// Whether it becomes the end by which solutions are counted.
    pub counted: bool,
}

/// A grid of states, which are stored row after row in a table from position `start`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Block {
    pub start: usize,
    pub rows: usize,
    pub columns: usize,
}

impl Block {
    pub fn end(self) -> usize {
        self.start + self.rows * self.columns
    }

    fn row(self, row: usize) -> std::ops::Range<usize> {
        let start = self.start + row * self.columns;
        start..start + self.columns
    }
}

/// Edges that make the same decision, from one block to another.
pub(super) struct Bundle {
    pub decision: Decision,
    pub source: Block,
    pub target: Block,
    /// The positions in [`Layer::lists`] of the pairs of rows and of the pairs of columns.
    pub rows: usize,
    pub columns: usize,
}

pub(super) struct Layer {
    /// A layer without a cell only steps over a gap in the board.
    pub cell: Option<Index>,
    pub lists: Vec<Pairs>,
    pub bundles: Vec<Bundle>,
}

impl Layer {
    pub fn bytes(&self) -> usize {
        let lists = self.lists.iter().map(|pairs| size_of::<Pairs>() + pairs.bytes());
        lists.sum::<usize>() + self.bundles.capacity() * size_of::<Bundle>()
    }

    pub fn edges(&self) -> f64 {
        let length = |list: usize| self.lists[list].len() as f64;
        self.bundles.iter().map(|bundle| length(bundle.rows) * length(bundle.columns)).sum()
    }

    /// The number of states after it.
    pub fn states(&self) -> usize {
        self.bundles.iter().map(|bundle| bundle.target.end()).max().unwrap_or(0)
    }

    /// Given the counts of the states on one side of the layer, computes those on the other side. Only the edges whose
    /// decision is `wanted` are followed.
    pub fn propagate(
        &self,
        table: &StateTable,
        direction: Direction,
        wanted: &dyn Fn(Decision) -> bool,
    ) -> CountResult<StateTable> {
        let read_block = |bundle: &Bundle| direction.orient(bundle.source, bundle.target).0;
        let written_block = |bundle: &Bundle| direction.orient(bundle.source, bundle.target).1;
        // A block past the end of the table has only zeros, so it adds nothing.
        let is_used = |bundle: &&Bundle| wanted(bundle.decision) && read_block(bundle).end() <= table.len();
        let bundles: Vec<&Bundle> = self.bundles.iter().filter(is_used).collect();
        let states = bundles.iter().map(|bundle| written_block(bundle).end()).max().unwrap_or(0);
        table.sum_along(states, direction, &|add| {
            for bundle in &bundles {
                let pairs = &self.lists[bundle.columns];
                for (source, target) in self.lists[bundle.rows].iter() {
                    add(EdgeRange { sources: bundle.source.row(source), targets: bundle.target.row(target), pairs });
                }
            }
        })
    }
}
