//! The order in which the cells are swept, and what each step of the sweep needs to know.
//!
//! A step settles one cell, by choosing its connections to cells not yet settled. The frontier is the unsettled cells
//! that have a settled neighbour. Each holds a numbered slot for as long as it is there.

use super::graph::{Breakdown, Graph};
use super::mate_array::{MateArray, Slot, WideMates};
use crate::deduce::CellSet;
use crate::puzzle::{Cell, Index};

/// By how much a frontier cell multiplies the estimated number of states. With one settled neighbour, the cell is
/// either unconnected or the tip of a fragment. With more, it may also be inside a fragment. So the factors are about 2
/// and 3, and somewhat more since tips can pair up in several ways.
///
/// The factors decide the sweep order, the method and when to give up. They never change a count. To fit them again,
/// compare each step's `estimated_states` with the number of states that `mates::sweep` holds after it.
const GROWTH_WITH_ONE_SETTLED: f64 = 2.4;
const GROWTH_WITH_MORE_SETTLED: f64 = 3.2;

/// The factor for each fixed end that the sweep has reached. Such an end sends a fragment across the frontier.
const GROWTH_WITH_FIXED_END: f64 = 2.0;

/// A neighbour that is not yet settled.
#[derive(Clone, Copy, Debug)]
pub(super) struct Neighbour {
    pub cell: Index,
    /// Its place among the step's neighbours, from 1.
    pub number: u8,
    pub slot: Slot,
    /// Whether a move leads to it from the cell being settled.
    pub onward: bool,
    /// Whether a move leads back.
    pub backward: bool,
}

/// A frontier cell that has fewer than two unsettled neighbours, and so may not get the connections that it needs.
#[derive(Clone, Copy, Debug)]
pub(super) struct TightCell {
    pub slot: Slot,
    pub neighbours: u8,
    pub may_be_end: bool,
}

/// A cell on which the path must begin, or must end.
#[derive(Clone, Copy, Debug)]
pub(super) struct FixedEnd {
    pub slot: Slot,
    pub is_first: bool,
}

/// What the builders need to know in order to settle one cell.
#[derive(Debug)]
pub(super) struct SweepStep {
    pub cell: Index,
    pub slot: Slot,
    /// The cell itself, if it is a fixed end that was not on the frontier.
    pub fixed: Option<FixedEnd>,
    /// The fixed ends that join the frontier.
    pub arrivals: Vec<FixedEnd>,
    pub neighbours: Vec<Neighbour>,
    pub may_be_first: bool,
    pub may_be_last: bool,
    /// The frontier cells that are short of neighbours after this step.
    pub tight: Vec<TightCell>,
    /// Whether every unsettled cell is now on the frontier. Until then, the path must not be completed.
    pub may_complete_path: bool,
    /// An estimate of the number of states after this step.
    pub estimated_states: f64,
}

/// The steps of a whole sweep.
#[derive(Debug)]
pub(super) struct SweepPlan {
    pub order: SweepOrder,
    pub steps: Vec<SweepStep>,
    pub breakdown: Breakdown,
    pub one_way: bool,
    /// How many of the path's two ends are to be chosen.
    pub free_ends: u8,
    /// The most slots in use at once.
    pub slots: usize,
    /// An estimate of the work, in the units of a budget.
    pub cost: f64,
}

impl SweepPlan {
    /// The cheapest sweep along rows or columns, from any corner, if one is narrow enough.
    pub fn best(graph: &Graph) -> Option<Self> {
        let plans = SweepOrder::all().into_iter().filter_map(|order| Self::new(graph, order));
        plans.min_by(|one, other| one.cost.total_cmp(&other.cost))
    }

    /// The plan for one sweep order. There is none if the frontier gets more cells than the widest state has slots.
    fn new(graph: &Graph, order: SweepOrder) -> Option<Self> {
        let mut planner = Planner { graph, unsettled: graph.cells, frontier: [None; WideMates::SLOTS], slots: 1 };
        let mut steps = Vec::new();
        for cell in order.sorted_cells(graph) {
            steps.push(planner.settle(cell)?);
        }
        Some(Self {
            order,
            breakdown: graph.breakdown,
            one_way: graph.is_one_way(),
            free_ends: graph.free_ends(),
            slots: planner.slots,
            cost: steps.iter().map(|step| step.estimated_states).sum(),
            steps,
        })
    }
}

/// One of the eight ways to sweep a board: by rows or by columns, from one of its corners.
#[derive(Clone, Copy, Debug)]
pub(super) struct SweepOrder {
    by_columns: bool,
    from_bottom: bool,
    from_right: bool,
}

impl SweepOrder {
    fn all() -> Vec<Self> {
        let mut orders = Vec::new();
        for by_columns in [false, true] {
            for from_bottom in [false, true] {
                for from_right in [false, true] {
                    orders.push(Self { by_columns, from_bottom, from_right });
                }
            }
        }
        orders
    }

    /// A cell's line, and its place along the line. Both rise as the sweep goes on, and may be negative.
    pub fn place(self, Cell { x, y }: Cell) -> (i32, i32) {
        let column = if self.from_right { -x } else { x };
        let row = if self.from_bottom { -y } else { y };
        if self.by_columns { (column, row) } else { (row, column) }
    }

    /// The graph's cells, in this order.
    fn sorted_cells(self, graph: &Graph) -> Vec<Index> {
        let mut cells: Vec<Index> = graph.cells.cells().collect();
        cells.sort_unstable_by_key(|&cell| self.place(graph.puzzle.cell(cell)));
        cells
    }
}

/// Makes the steps of a plan. It follows the frontier from cell to cell, but makes no states.
struct Planner<'a> {
    graph: &'a Graph,
    unsettled: CellSet,
    /// The cell that holds each slot.
    frontier: [Option<Index>; WideMates::SLOTS],
    /// The most slots in use so far.
    slots: usize,
}

impl Planner<'_> {
    /// Settles a cell and brings its neighbours onto the frontier, unless the slots run out.
    fn settle(&mut self, cell: Index) -> Option<SweepStep> {
        let graph = self.graph;
        let (slot, fixed) = self.add_to_frontier(cell)?;
        // The cell gives up its slot first, so that a neighbour can take it.
        self.frontier[usize::from(slot)] = None;
        self.unsettled.remove(cell);

        let mut neighbours = Vec::new();
        let mut arrivals = Vec::new();
        for other in self.unsettled_around(cell).cells() {
            let (slot, arrival) = self.add_to_frontier(other)?;
            arrivals.extend(arrival);
            let onward = graph.has_move(cell, other);
            let backward = graph.has_move(other, cell);
            neighbours.push(Neighbour { cell: other, number: neighbours.len() as u8 + 1, slot, onward, backward });
        }

        let ahead = self.ahead();
        Some(SweepStep {
            cell,
            slot,
            fixed,
            arrivals,
            neighbours,
            may_be_first: graph.first.may_be(cell),
            may_be_last: graph.last.may_be(cell),
            tight: self.tight_cells(),
            may_complete_path: ahead.is_empty(),
            estimated_states: self.estimate_states(ahead),
        })
    }

    /// Puts a cell on the frontier, unless it is there already, and returns its slot. If the cell is a fixed end that
    /// has just joined the frontier, that is returned too. Returns `None` if no slot is vacant.
    fn add_to_frontier(&mut self, cell: Index) -> Option<(Slot, Option<FixedEnd>)> {
        if let Some(held) = self.frontier.iter().position(|&holder| holder == Some(cell)) {
            return Some((held as Slot, None));
        }
        let vacant = self.frontier.iter().position(Option::is_none)?;
        self.frontier[vacant] = Some(cell);
        self.slots = self.slots.max(vacant + 1);

        let slot = vacant as Slot;
        let is_first = self.graph.first.cell() == Some(cell);
        let is_last = self.graph.last.cell() == Some(cell);
        Some((slot, (is_first || is_last).then_some(FixedEnd { slot, is_first })))
    }

    /// Each slot in use, with its cell.
    fn frontier_cells(&self) -> impl Iterator<Item = (Slot, Index)> {
        (0..).zip(&self.frontier).filter_map(|(slot, holder)| holder.map(|cell| (slot, cell)))
    }

    /// The cells that the frontier has not yet reached.
    fn ahead(&self) -> CellSet {
        self.unsettled.minus(CellSet::of(self.frontier_cells().map(|(_, cell)| cell)))
    }

    fn unsettled_around(&self, cell: Index) -> CellSet {
        self.graph.adjacent[usize::from(cell)].and(self.unsettled)
    }

    fn tight_cells(&self) -> Vec<TightCell> {
        let mut tight = Vec::new();
        for (slot, cell) in self.frontier_cells() {
            let neighbours = self.unsettled_around(cell).len();
            if neighbours < 2 {
                let may_be_end = self.graph.first.may_be(cell) || self.graph.last.may_be(cell);
                tight.push(TightCell { slot, neighbours: neighbours as u8, may_be_end });
            }
        }
        tight
    }

    /// An estimate of the number of states that the frontier has now.
    fn estimate_states(&self, ahead: CellSet) -> f64 {
        let mut states = 1.0;
        for (_, cell) in self.frontier_cells() {
            let settled = self.graph.adjacent[usize::from(cell)].minus(self.unsettled).len();
            states *= if settled > 1 { GROWTH_WITH_MORE_SETTLED } else { GROWTH_WITH_ONE_SETTLED };
        }
        for end in [self.graph.first, self.graph.last] {
            if end.cell().is_some_and(|cell| !ahead.contains(cell)) {
                states *= GROWTH_WITH_FIXED_END;
            }
        }
        states
    }
}
