//! The order in which the cells are swept, and what each step of the sweep needs to know.
//!
//! A step settles one cell, by choosing its links to cells not yet settled. The frontier is the unsettled cells that
//! have a settled neighbour. Each holds a numbered slot for as long as it is there.

use super::graph::{Graph, Side};
use super::state::{Slot, State, Wide};
use crate::deduce::CellSet;
use crate::puzzle::{Cell, Index};

/// A neighbour that is not yet settled.
#[derive(Clone, Copy, Debug)]
pub(super) struct Link {
    pub slot: Slot,
    /// Whether a move leads to it, and whether one leads from it.
    pub onward: bool,
    pub backward: bool,
}

/// A frontier cell that has fewer than two unsettled neighbours.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tight {
    pub slot: Slot,
    pub neighbours: u8,
    pub may_be_end: bool,
}

#[derive(Debug)]
pub(super) struct Step {
    pub cell: Index,
    pub slot: Slot,
    /// For a cell that was not on the frontier and is a fixed end: whether it is the first.
    pub fixed: Option<bool>,
    /// The fixed ends that join the frontier, each with whether it is the first.
    pub arrivals: Vec<(Slot, bool)>,
    pub links: Vec<Link>,
    pub may_be_first: bool,
    pub may_be_last: bool,
    pub tight: Vec<Tight>,
    /// Whether every unsettled cell is now on the frontier, so that the path may be whole.
    pub closing: bool,
    /// A guess at the number of states after this step.
    pub weight: f64,
}

#[derive(Debug)]
pub(super) struct Plan {
    pub steps: Vec<Step>,
    pub side: Side,
    pub area: usize,
    pub one_way: bool,
    /// How many of the path's two ends are to be chosen.
    pub free_ends: u8,
    /// The cell that gets the whole count, where there is no need to tell cells apart.
    pub only: Option<Index>,
    pub slots: usize,
    /// A guess at the work, in the units of a budget.
    pub cost: f64,
}

impl Plan {
    /// The cheapest sweep along rows or columns, from any corner, if one is narrow enough.
    pub fn best(graph: &Graph) -> Option<Self> {
        let sweeps = (0..8).map(|way| {
            let place = |Cell { x, y }: Cell| {
                let (x, y) = (if way & 1 == 0 { x } else { -x }, if way & 2 == 0 { y } else { -y });
                if way & 4 == 0 { (y, x) } else { (x, y) }
            };
            let mut order: Vec<Index> = graph.cells.cells().collect();
            order.sort_unstable_by_key(|&cell| place(graph.puzzle.cell(cell)));
            order
        });
        sweeps.filter_map(|order| Self::new(graph, &order)).min_by(|one, other| one.cost.total_cmp(&other.cost))
    }

    fn new(graph: &Graph, order: &[Index]) -> Option<Self> {
        let mut sweep = Sweep { graph, unsettled: graph.cells, frontier: [None; Wide::SLOTS], slots: 1 };
        let steps: Vec<Step> = order.iter().map(|&cell| sweep.settle(cell)).collect::<Option<_>>()?;
        Some(Self {
            side: graph.side,
            area: graph.puzzle.area(),
            one_way: graph.is_one_way(),
            free_ends: u8::from(graph.first.cell().is_none()) + u8::from(graph.last.cell().is_none()),
            only: match graph.side {
                Side::First => None,
                Side::Last => graph.last.cell(),
                Side::Neither => graph.first.cell(),
            },
            slots: sweep.slots,
            cost: steps.iter().map(|step| step.weight).sum(),
            steps,
        })
    }
}

struct Sweep<'a> {
    graph: &'a Graph,
    unsettled: CellSet,
    frontier: [Option<Index>; Wide::SLOTS],
    slots: usize,
}

impl Sweep<'_> {
    fn settle(&mut self, cell: Index) -> Option<Step> {
        let Graph { after, around, first, last, .. } = self.graph;
        let fixed_end =
            |cell: Index| [(first, true), (last, false)].into_iter().find(|(end, _)| end.cell() == Some(cell));
        let fixed_end = |cell: Index| fixed_end(cell).map(|(_, is_first)| is_first);

        // The cell gives up its slot first, so that a neighbour can take it.
        let (slot, fresh) = self.slot_of(cell)?;
        self.frontier[usize::from(slot)] = None;
        self.unsettled.remove(cell);
        let (mut links, mut arrivals) = (Vec::new(), Vec::new());
        for other in around[usize::from(cell)].and(self.unsettled).cells() {
            let (slot, fresh) = self.slot_of(other)?;
            arrivals.extend(fixed_end(other).filter(|_| fresh).map(|is_first| (slot, is_first)));
            let (onward, backward) =
                (after[usize::from(cell)].contains(other), after[usize::from(other)].contains(cell));
            links.push(Link { slot, onward, backward });
        }

        let (mut tight, mut weight, mut waiting) = (Vec::new(), 1.0, self.unsettled);
        for (slot, other) in (0..).zip(self.frontier).filter_map(|(slot, other)| Some((slot, other?))) {
            let neighbours = around[usize::from(other)].and(self.unsettled).len();
            if neighbours < 2 {
                let may_be_end = first.may_be(other) || last.may_be(other);
                tight.push(Tight { slot, neighbours: neighbours as u8, may_be_end });
            }
            weight *= if around[usize::from(other)].len() - neighbours > 1 { 3.2 } else { 2.4 };
            waiting.remove(other);
        }
        // A fixed end behind the frontier sends a strand across it, which makes for more states.
        let ends_behind = [first, last].into_iter().filter_map(|end| end.cell()).filter(|&end| !waiting.contains(end));
        Some(Step {
            cell,
            slot,
            fixed: fixed_end(cell).filter(|_| fresh),
            arrivals,
            links,
            may_be_first: first.may_be(cell),
            may_be_last: last.may_be(cell),
            tight,
            closing: waiting.is_empty(),
            weight: weight * f64::from(1 << ends_behind.count()),
        })
    }

    /// A cell's slot, and whether it has only now been given one.
    fn slot_of(&mut self, cell: Index) -> Option<(Slot, bool)> {
        let held = self.frontier.iter().position(|&holder| holder == Some(cell));
        let slot = held.or_else(|| self.frontier.iter().position(Option::is_none))?;
        self.frontier[slot] = Some(cell);
        self.slots = self.slots.max(slot + 1);
        Some((slot as Slot, held.is_none()))
    }
}
