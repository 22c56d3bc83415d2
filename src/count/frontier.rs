//! The sweep: from the states before a cell is settled to those after, with equal states merged.

use num_bigint::BigUint;

use super::diagram::{Diagram, Layer};
use super::graph::Side;
use super::meter::{MEMORY, Meter, TooLarge, reserve, within, zeros};
use super::plan::{FixedEnd, Neighbour, Plan, Step};
use super::state::{Narrow, Slot, State, Wide};

/// The share of the progress bar that goes to the forward pass. It is a rough figure for that pass's share of the time.
const FORWARD: f64 = 0.85;

/// How many states are expanded between two checks of the memory. It is a round figure: more would reserve more for a
/// worst case that never comes, and fewer would check more often.
const BATCH: usize = 4096;

/// What an edge between wide states costs, where one between narrow states costs 1. It is a rough figure, to be checked
/// by timing `sweep` with each kind of state on one plan.
const WIDE_EDGE_COST: f64 = 2.0;

/// A later step that looks at least as large as the present one is taken to cost at least this share of it. It is a
/// margin for the plan's guesses: nearer 1, a count that would just fit is refused; nearer 0, a hopeless one is given
/// up later.
const LATER_STEP_COST: f64 = 0.75;

/// A cell that lacks a neighbour and may not be an end counts as this many ends: more than any path has.
const TOO_MANY_ENDS: u8 = 3;

/// For each cell, the number of paths that have their counted end there.
pub(super) fn count(plan: &Plan, meter: &mut Meter) -> Result<Vec<BigUint>, TooLarge> {
    match plan.one_way {
        false if plan.slots <= Narrow::SLOTS => sweep::<Narrow, false>(plan, meter),
        false => sweep::<Wide, false>(plan, meter),
        true => sweep::<Wide, true>(plan, meter),
    }
}

pub(super) fn sweep<S: State, const ONE_WAY: bool>(plan: &Plan, meter: &mut Meter) -> Result<Vec<BigUint>, TooLarge> {
    let mut diagram = Diagram::new(plan.only);
    let mut states = vec![S::BLANK];
    let (mut work, mut weight) = (0.0, 0.0);
    for (at, step) in plan.steps.iter().enumerate() {
        let room = MEMORY.saturating_sub(diagram.bytes());
        let mut settling = Settling::<S, ONE_WAY> { plan, step, reached: Vec::new(), layer: Layer::new(step.cell) };
        for some in states.chunks(BATCH) {
            settling.make_room(some.len(), room)?;
            some.iter().for_each(|&state| settling.expand(state));
        }
        let Settling { reached, mut layer, .. } = settling;
        states = merge(&reached, &mut layer)?;
        drop(reached);

        // Later steps that look no smaller than this one will hardly cost less, so a hopeless count ends early.
        let edges = layer.edges.len() as f64 * if S::SLOTS > Narrow::SLOTS { WIDE_EDGE_COST } else { 1.0 };
        let as_large = plan.steps[at + 1..].iter().filter(|later| later.weight >= step.weight).count();
        work += edges;
        within(work + edges * as_large as f64 * LATER_STEP_COST <= meter.budget.frontier)?;
        diagram.push(layer)?;
        weight += step.weight;
        meter.progress(FORWARD * weight / plan.cost)?;
    }
    diagram.counts(plan.area, &mut |share| meter.progress(FORWARD + (1.0 - FORWARD) * share))
}

/// The distinct states among those reached. Each edge of the layer learns the number of its own.
fn merge<S: State>(reached: &[S], layer: &mut Layer) -> Result<Vec<S>, TooLarge> {
    // The hash table is at most two thirds full, so that a search in it soon meets an empty place.
    let size = (reached.len() + reached.len() / 2 + 2).next_power_of_two();
    let mut numbers: Vec<u32> = zeros(size)?;
    let mut states: Vec<S> = reserve(reached.len())?;
    for (state, edge) in reached.iter().zip(layer.edges.iter_mut().filter(|edge| edge.is_open())) {
        let mut at = (state.hash() >> (64 - size.ilog2())) as usize;
        let number = loop {
            match numbers[at] {
                0 => {
                    states.push(*state);
                    numbers[at] = states.len() as u32;
                    break numbers[at];
                }
                known if states[known as usize - 1] == *state => break known,
                _ => at = (at + 1) & (size - 1),
            }
        };
        edge.lead_to(number);
    }
    layer.states = states.len();
    Ok(states)
}

/// One step of the sweep, while its states are expanded.
struct Settling<'a, S, const ONE_WAY: bool> {
    plan: &'a Plan,
    step: &'a Step,
    /// The state that each open edge of the layer leads to.
    reached: Vec<S>,
    layer: Layer,
}

impl<S: State, const ONE_WAY: bool> Settling<'_, S, ONE_WAY> {
    /// Reserves for the edges of some more states, if all that this step needs still fits in `room` bytes.
    fn make_room(&mut self, states: usize, room: usize) -> Result<(), TooLarge> {
        // Lists double as they grow, and merging adds a copy of the states, a table and the counts. This allows for
        // four states and 48 bytes besides: a round allowance, to be checked against the benchmark's peaks of memory.
        let bytes_for_edge = 4 * size_of::<S>() + 48;
        let most = states * (self.step.neighbours.len() + 1).pow(2);
        within(self.reached.len() + most <= room / bytes_for_edge)?;
        self.reached.try_reserve(most).map_err(|_| TooLarge)?;
        self.layer.make_room(most)
    }

    /// Gives the cell the connections that it lacks, in every way.
    #[inline(always)]
    fn expand(&mut self, mut state: S) {
        let step = self.step;
        let (mate, leads) = match step.fixed {
            Some(FixedEnd { is_first, .. }) => (S::FAR, is_first),
            None => (state.mate(step.slot), state.leads(step.slot)),
        };
        state.set_mate(step.slot, step.slot);
        state.set_leads(step.slot, false);
        for &FixedEnd { slot, is_first } in &step.arrivals {
            state.set_mate(slot, S::FAR);
            state.set_leads(slot, ONE_WAY && is_first);
        }
        if mate == S::INNER {
            self.emit(state, false);
        } else if mate != step.slot {
            self.continue_strand(state, mate, leads, &step.neighbours, false);
            if let Some((state, counted)) = self.end_here(state, !leads) {
                self.join(state, mate, S::FAR, counted);
            }
        } else {
            for (at, neighbour) in step.neighbours.iter().enumerate() {
                if let Some((state, tip)) = Self::attach(state, neighbour, false) {
                    // Without directions, each pair of neighbours is taken once.
                    let others = if ONE_WAY { &step.neighbours } else { &step.neighbours[at + 1..] };
                    self.continue_through(state, neighbour.slot, tip, others);
                }
            }
            for is_first in [true, false].into_iter().take(1 + usize::from(ONE_WAY)) {
                if let Some((state, counted)) = self.end_here(state, is_first) {
                    self.continue_strand(state, S::FAR, is_first, &step.neighbours, counted);
                }
            }
        }
        self.layer.end_state();
    }

    /// Leads a strand that has come from the neighbour in slot `from` on to another.
    #[inline(always)]
    fn continue_through(&mut self, state: S, from: Slot, tip: Slot, neighbours: &[Neighbour]) {
        for neighbour in neighbours.iter().filter(|neighbour| neighbour.slot != from && neighbour.slot != tip) {
            if let Some((state, other_tip)) = Self::attach(state, neighbour, true) {
                self.join(state, tip, other_tip, false);
            }
        }
    }

    /// Connects a strand that stops at the cell to each neighbour, but for its own other tip: that would close a loop.
    #[inline(always)]
    fn continue_strand(&mut self, state: S, tip: Slot, onward: bool, neighbours: &[Neighbour], counted: bool) {
        for neighbour in neighbours.iter().filter(|neighbour| neighbour.slot != tip) {
            if let Some((state, other_tip)) = Self::attach(state, neighbour, onward) {
                self.join(state, tip, other_tip, counted);
            }
        }
    }

    /// Gives a neighbour one more connection, if it can take it, and tells the far tip of its strand.
    #[inline(always)]
    fn attach(mut state: S, neighbour: &Neighbour, onward: bool) -> Option<(S, Slot)> {
        let tip = state.mate(neighbour.slot);
        if tip == S::INNER {
            return None;
        }
        if ONE_WAY {
            let untouched = tip == neighbour.slot;
            if !(if onward { neighbour.onward } else { neighbour.backward })
                || (!untouched && state.leads(neighbour.slot) == onward)
            {
                return None;
            }
            state.set_leads(neighbour.slot, untouched && onward);
        }
        // If the neighbour is its own tip, joining writes over this.
        state.set_mate(neighbour.slot, S::INNER);
        Some((state, tip))
    }

    /// Makes the cell an end of the path, if it may be one, and tells whether that is the end being counted.
    #[inline(always)]
    fn end_here(&self, mut state: S, is_first: bool) -> Option<(S, bool)> {
        let Step { may_be_first, may_be_last, .. } = *self.step;
        // Without directions the two ends are alike: only their number is kept, and each is counted.
        let (allowed, bit) = match (ONE_WAY, is_first) {
            (false, _) => ((may_be_first || may_be_last) && self.ends_left(&state) > 0, state.ends() + 1),
            (true, true) => (may_be_first && state.ends() & 1 == 0, 1),
            (true, false) => (may_be_last && state.ends() & 2 == 0, 2),
        };
        allowed.then(|| {
            state.add_end(bit);
            (state, !ONE_WAY || is_first == (self.plan.side == Side::First))
        })
    }

    fn ends_left(&self, state: &S) -> u8 {
        self.plan.free_ends - state.ends().count_ones() as u8
    }

    #[inline(always)]
    fn join(&mut self, mut state: S, tip: Slot, other_tip: Slot, counted: bool) {
        // A path with both its ends must leave no cell out.
        if tip != S::FAR || other_tip != S::FAR || self.step.closing {
            state.set_mate(tip, other_tip);
            state.set_mate(other_tip, tip);
            self.emit(state, counted);
        }
    }

    /// Keeps a state, unless more cells are short of neighbours than can still be ends.
    #[inline(always)]
    fn emit(&mut self, state: S, counted: bool) {
        let mut forced_ends = 0;
        for tight in &self.step.tight {
            let mate = state.mate(tight.slot);
            let lacking = u8::from(mate != S::INNER) + u8::from(mate == tight.slot);
            forced_ends += lacking.saturating_sub(tight.neighbours) * if tight.may_be_end { 1 } else { TOO_MANY_ENDS };
        }
        if forced_ends <= self.ends_left(&state) {
            self.reached.push(state);
            self.layer.add_edge(counted);
        }
    }
}
