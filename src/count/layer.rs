//! One cell's part of the diagram: the edges from the states before it is settled to those after.
//!
//! The states lie in blocks, each a grid of rows and columns, and the edges come in bundles. A bundle pairs some rows of
//! one block with rows of another, and some columns with columns, and has an edge for each row pair with each column
//! pair. So two short lists stand for many edges. A sweep that sees no such pattern makes one block of one row.

use super::meter::Counted;
use super::pairs::Pairs;
use super::table::{Direction, Run, Table};
use crate::puzzle::Index;

/// What is done with a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Choice {
    /// The unsettled cells to which it is joined.
    pub joins: [Option<Index>; 2],
    /// Whether it becomes the end by which solutions are counted.
    pub counted: bool,
}

/// Some states that lie row after row in a table.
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

pub(super) struct Bundle {
    pub choice: Choice,
    pub source: Block,
    pub target: Block,
    /// Two of the layer's lists of pairs.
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

    /// Adds the numbers of the states on one side along the edges of the wanted choices, to give those on the other.
    pub fn carry(&self, table: &Table, direction: Direction, wanted: &dyn Fn(Choice) -> bool) -> Counted<Table> {
        let sides = |bundle: &Bundle| direction.orient(bundle.source, bundle.target);
        let carries = |bundle: &&Bundle| wanted(bundle.choice) && sides(bundle).0.end() <= table.len();
        let bundles: Vec<&Bundle> = self.bundles.iter().filter(carries).collect();
        let states = bundles.iter().map(|bundle| sides(bundle).1.end()).max().unwrap_or(0);
        table.flow(states, direction, &|add| {
            for bundle in &bundles {
                let pairs = &self.lists[bundle.columns];
                for (source, target) in self.lists[bundle.rows].iter() {
                    add(Run { sources: bundle.source.row(source), targets: bundle.target.row(target), pairs });
                }
            }
        })
    }
}
