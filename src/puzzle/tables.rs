//! A checked puzzle, with the tables that the search and the counter read.

use std::sync::Arc;

use super::cell::{Cell, Move};
use super::spec::{Spec, SpecError};
use super::strategy::Strategy;

/// A cell's number in reading order, from 0. Holes have one too.
#[cfg_attr(target_arch = "wasm32", tsify::declare)]
pub(crate) type Index = u16;

/// The length of a table with an entry for every [`Index`] and for [`WALL`].
/// It is a power of two, so that hot loops can mask an index and need no bounds check.
pub(crate) const SLOTS: usize = 512;

/// Where a move leads when it leaves the board or lands on a hole.
pub(crate) const WALL: Index = SLOTS as Index - 1;

/// A board, a start cell and a list of moves. The default is 5×5, from the top left corner,
/// moving up, right, down or left.
///
/// Make any other with [`Puzzle::builder`], or parse it from a link such as `w=6&h=6&moves=knight`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle(Arc<Tables>);

#[derive(Debug, PartialEq, Eq)]
struct Tables {
    spec: Spec,
    open: Vec<bool>,
    /// For each cell in turn, where each move leads.
    targets: Vec<Index>,
    size: usize,
    opening: Vec<Index>,
}

impl Default for Puzzle {
    fn default() -> Self {
        Self::new(Spec::default()).expect("the default description is valid")
    }
}

impl Puzzle {
    pub(crate) fn new(mut spec: Spec) -> Result<Self, SpecError> {
        spec.check()?;
        spec.holes.sort_by_key(|hole| (hole.y, hole.x));
        spec.holes.dedup();
        let open: Vec<bool> = spec.cells().map(|cell| !spec.holes.contains(&cell)).collect();
        let target = |cell: Cell| {
            let index = (cell.y - 1) * spec.width + cell.x - 1;
            if spec.covers(cell) && open[index as usize] { index as Index } else { WALL }
        };
        let targets =
            spec.cells().flat_map(|cell| spec.moves.iter().map(move |step| target(step.from(cell)))).collect();
        let size = open.len() - spec.holes.len();
        let opening = spec.opening().into_iter().map(target).collect();
        Ok(Self(Arc::new(Tables { spec, open, targets, size, opening })))
    }

    pub(crate) fn with_strategy(&self, strategy: Strategy) -> Self {
        Self::new(Spec { strategy, ..self.spec().clone() }).expect("any strategy suits any puzzle")
    }

    /// The same board with another start and fixed path. The cells must be a legal path.
    pub(crate) fn with_opening(&self, cells: &[Index]) -> Self {
        let path = cells[1..].iter().map(|&index| self.cell(index)).collect();
        Self::new(Spec { start: self.cell(cells[0]), path, ..self.spec().clone() }).expect("the path is legal")
    }

    /// The board, the start and the moves, with no fixed path and the plain strategy.
    pub(crate) fn bare(&self) -> Self {
        self.with_opening(&[self.start()]).with_strategy(Strategy::Plain)
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.0.spec.width as usize
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.0.spec.height as usize
    }

    pub(crate) fn spec(&self) -> &Spec {
        &self.0.spec
    }

    pub(crate) fn moves(&self) -> &[Move] {
        &self.0.spec.moves
    }

    /// The number of cells, holes included.
    pub(crate) fn area(&self) -> usize {
        self.0.open.len()
    }

    /// The number of cells to fill.
    pub(crate) fn size(&self) -> usize {
        self.0.size
    }

    pub(crate) fn start(&self) -> Index {
        self.0.opening[0]
    }

    /// The cells that are filled at cycle 0: the start, and the fixed path after it.
    pub(crate) fn opening(&self) -> &[Index] {
        &self.0.opening
    }

    pub(crate) fn has_fixed_path(&self) -> bool {
        self.0.opening.len() > 1
    }

    /// Where the piece stands at cycle 0.
    pub(crate) fn head(&self) -> Index {
        self.0.opening[self.0.opening.len() - 1]
    }

    pub(crate) fn strategy(&self) -> Strategy {
        self.0.spec.strategy
    }

    pub(crate) fn end(&self) -> Option<Index> {
        self.0.spec.end.and_then(|end| self.index(end))
    }

    /// Whether a path that fills the board may stop on this cell.
    pub(crate) fn may_end_on(&self, index: Index) -> bool {
        self.end().is_none_or(|end| end == index)
    }

    pub(crate) fn is_open(&self, index: Index) -> bool {
        self.0.open[usize::from(index)]
    }

    /// The index of a cell that is on the board and is not a hole.
    pub(crate) fn index(&self, cell: Cell) -> Option<Index> {
        let spec = self.spec();
        if !spec.covers(cell) {
            return None;
        }
        let index = ((cell.y - 1) * spec.width + cell.x - 1) as Index;
        self.is_open(index).then_some(index)
    }

    pub(crate) fn cell(&self, index: Index) -> Cell {
        let index = i32::from(index);
        let width = self.0.spec.width;
        Cell::new(index % width + 1, index / width + 1)
    }

    /// Every index, holes included.
    pub(crate) fn indices(&self) -> std::ops::Range<Index> {
        0..self.area() as Index
    }

    /// Where each move leads from a cell: an open cell, or [`WALL`].
    pub(crate) fn targets(&self, from: Index) -> &[Index] {
        let count = self.moves().len();
        &self.0.targets[usize::from(from) * count..][..count]
    }

    /// The open cells that a move leads to from a cell, in the order of the moves.
    pub(crate) fn neighbours(&self, from: Index) -> impl Iterator<Item = Index> {
        self.targets(from).iter().copied().filter(|&to| to != WALL)
    }

    /// [`Self::targets`] for each cell in turn.
    pub(crate) fn target_table(&self) -> &[Index] {
        &self.0.targets
    }

    /// The number of the move that leads from one cell to another.
    pub(crate) fn move_between(&self, from: Index, to: Index) -> Option<usize> {
        self.targets(from).iter().position(|&target| target == to)
    }

    /// The number that a path gives each cell, or 0.
    pub(crate) fn numbering(&self, path: &[Index]) -> Vec<i32> {
        let mut numbers = vec![0; self.area()];
        for (number, &cell) in (1..).zip(path) {
            numbers[usize::from(cell)] = number;
        }
        numbers
    }

    /// One value for each cell, cut into rows.
    pub(crate) fn rows<T: Clone>(&self, values: &[T]) -> Vec<Vec<T>> {
        values[..self.area()].chunks(self.width()).map(<[T]>::to_vec).collect()
    }
}
