//! The sweep that serves any moves: each state is a mate array, and equal states are merged.

use super::diagram::Diagram;
use super::forecast::{is_hopeless, still_to_come};
use super::graph::Side;
use super::layer::{Block, Bundle, Choice, Layer};
use super::meter::{Counted, Meter, within};
use super::numbering::Numbering;
use super::pairs::Pairs;
use super::plan::{FixedEnd, Neighbour, Plan, Step};
use super::state::{Narrow, Slot, State, Wide};

/// How many states are expanded before those that they lead to are looked up. Lookups that follow one another wait for
/// memory together, and a batch of this size still fits in a processor's cache.
const BATCH: usize = 512;

/// What an edge between wide states costs, where one between narrow states costs 1. It is a rough figure, to be checked
/// by timing `sweep` with each kind of state on one plan.
const WIDE_EDGE_COST: f64 = 2.0;

/// A cell that lacks a neighbour and may not be an end counts as this many ends: more than any path has.
const TOO_MANY_ENDS: u8 = 3;

/// Gives a diagram the layers of a plan, unless that is more work than `budget`.
pub(super) fn build(plan: &Plan, diagram: Diagram, budget: f64, meter: &mut Meter) -> Counted<Diagram> {
    match plan.one_way {
        false if plan.slots <= Narrow::SLOTS => sweep::<Narrow, false>(plan, diagram, budget, meter),
        false => sweep::<Wide, false>(plan, diagram, budget, meter),
        true => sweep::<Wide, true>(plan, diagram, budget, meter),
    }
}

pub(super) fn sweep<S: State, const ONE_WAY: bool>(
    plan: &Plan,
    mut diagram: Diagram,
    budget: f64,
    meter: &mut Meter,
) -> Counted<Diagram> {
    let edge_cost = if S::SLOTS > Narrow::SLOTS { WIDE_EDGE_COST } else { 1.0 };
    let mut states = vec![S::BLANK];
    let (mut edges, mut weight) = (0.0, 0.0);
    for (at, step) in plan.steps.iter().enumerate() {
        let mut settling = Settling::<S, ONE_WAY> { plan, step, source: 0, reached: Vec::new(), targets: Vec::new() };
        let layer = settling.layer(&mut states, diagram.bytes(), meter)?;

        // A count that is bound to outgrow its limits ends now, before it has taken the memory.
        let later = still_to_come(plan, at, layer.edges());
        edges += layer.edges();
        within((edges + later) * edge_cost <= budget && !is_hopeless(plan, at, layer.edges() * edge_cost, budget))?;
        diagram.push(layer)?;
        meter.hold(diagram.bytes_with(later))?;
        weight += step.weight;
        meter.progress(weight / plan.cost)?;
    }
    Ok(diagram)
}

/// A [`Choice`] in short: the numbers of the neighbours that are joined, or 0.
#[derive(Clone, Copy)]
struct Joined {
    numbers: [u8; 2],
    counted: bool,
}

impl Joined {
    const NONE: Self = Self { numbers: [0, 0], counted: false };

    fn and(self, neighbour: &Neighbour) -> Self {
        Self { numbers: [neighbour.number, self.numbers[0]], ..self }
    }

    /// Its place among all that can be done at a step.
    fn index(self, step: &Step) -> usize {
        let [one, other] = self.numbers.map(usize::from);
        (other * (step.neighbours.len() + 1) + one) * 2 + usize::from(self.counted)
    }

    fn choice(index: usize, step: &Step) -> Choice {
        let numbers = [index / 2 % (step.neighbours.len() + 1), index / 2 / (step.neighbours.len() + 1)];
        let joins = numbers.map(|number| Some(step.neighbours[number.checked_sub(1)?].cell));
        Choice { joins, counted: index % 2 == 1 }
    }
}

/// One step of the sweep, while its states are expanded.
struct Settling<'a, S, const ONE_WAY: bool> {
    plan: &'a Plan,
    step: &'a Step,
    /// The number of the state that is being expanded.
    source: u32,
    /// The edges of the batch: the state that each starts from, its choice, and the state that it leads to.
    reached: Vec<(u32, u32, S)>,
    /// The numbers of those states.
    targets: Vec<u32>,
}

impl<S: State, const ONE_WAY: bool> Settling<'_, S, ONE_WAY> {
    /// Makes the step's layer, and replaces the states before it with those after. `held` bytes are in use already.
    fn layer(&mut self, states: &mut Vec<S>, held: usize, meter: &Meter) -> Counted<Layer> {
        let choices = 2 * (self.step.neighbours.len() + 1).pow(2);
        let mut lists: Vec<Pairs> = (0..choices).map(|_| Pairs::default()).collect();
        let mut after = Numbering::new();
        // Room for as many again spares most layers a rebuilding of the hash table.
        after.make_room(2 * states.len())?;
        for batch in states.chunks(BATCH) {
            self.expand_all(batch);
            within(after.keys.len() + self.reached.len() < Pairs::LIMIT)?;
            after.make_room(self.reached.len())?;
            self.merge(&mut after, &mut lists)?;
            let listed: usize = lists.iter().map(Pairs::bytes).sum();
            meter.hold((held + size_of_val(&states[..]) + after.bytes() + listed) as f64)?;
        }
        let one_row = |columns: usize| Block { start: 0, rows: 1, columns };
        let (source, target) = (one_row(states.len()), one_row(after.keys.len()));
        *states = after.into_keys();

        let mut layer = Layer { cell: Some(self.step.cell), lists: vec![Pairs::default()], bundles: Vec::new() };
        layer.lists[0].push(0, 0)?;
        for (index, pairs) in lists.into_iter().enumerate().filter(|(_, pairs)| pairs.len() > 0) {
            let choice = Joined::choice(index, self.step);
            layer.bundles.push(Bundle { choice, source, target, rows: 0, columns: layer.lists.len() });
            layer.lists.push(pairs.trimmed()?);
        }
        Ok(layer)
    }

    /// This and [`Self::merge`] stay functions of their own, so that a browser soon optimises them.
    #[inline(never)]
    fn expand_all(&mut self, batch: &[S]) {
        for &state in batch {
            self.expand(state);
            self.source += 1;
        }
    }

    /// Numbers the states that have been reached, and lists each edge under its choice.
    #[inline(never)]
    fn merge(&mut self, after: &mut Numbering<S>, lists: &mut [Pairs]) -> Counted<()> {
        self.targets.clear();
        self.targets.extend(self.reached.iter().map(|&(.., state)| after.number(state)));
        for (&(source, choice, _), &target) in self.reached.iter().zip(&self.targets) {
            lists[choice as usize].push(source, target)?;
        }
        self.reached.clear();
        Ok(())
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
            self.emit(state, Joined::NONE);
        } else if mate != step.slot {
            self.continue_strand(state, mate, leads, &step.neighbours, Joined::NONE);
            if let Some((state, joined)) = self.end_here(state, !leads) {
                self.join(state, mate, S::FAR, joined);
            }
        } else {
            for (at, neighbour) in step.neighbours.iter().enumerate() {
                if let Some((state, tip)) = Self::attach(state, neighbour, false) {
                    // Without directions, each pair of neighbours is taken once.
                    let others = if ONE_WAY { &step.neighbours } else { &step.neighbours[at + 1..] };
                    self.continue_through(state, neighbour, tip, others);
                }
            }
            for is_first in [true, false].into_iter().take(1 + usize::from(ONE_WAY)) {
                if let Some((state, joined)) = self.end_here(state, is_first) {
                    self.continue_strand(state, S::FAR, is_first, &step.neighbours, joined);
                }
            }
        }
    }

    /// Leads a strand that has come from one neighbour on to another.
    #[inline(always)]
    fn continue_through(&mut self, state: S, from: &Neighbour, tip: Slot, neighbours: &[Neighbour]) {
        for neighbour in neighbours.iter().filter(|neighbour| neighbour.slot != from.slot && neighbour.slot != tip) {
            if let Some((state, other_tip)) = Self::attach(state, neighbour, true) {
                self.join(state, tip, other_tip, Joined::NONE.and(from).and(neighbour));
            }
        }
    }

    /// Connects a strand that stops at the cell to each neighbour, but for its own other tip: that would close a loop.
    #[inline(always)]
    fn continue_strand(&mut self, state: S, tip: Slot, onward: bool, neighbours: &[Neighbour], joined: Joined) {
        for neighbour in neighbours.iter().filter(|neighbour| neighbour.slot != tip) {
            if let Some((state, other_tip)) = Self::attach(state, neighbour, onward) {
                self.join(state, tip, other_tip, joined.and(neighbour));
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

    /// Makes the cell an end of the path, if it may be one.
    #[inline(always)]
    fn end_here(&self, mut state: S, is_first: bool) -> Option<(S, Joined)> {
        let Step { may_be_first, may_be_last, .. } = *self.step;
        // Without directions the two ends are alike: only their number is kept, and each is counted.
        let (allowed, bit) = match (ONE_WAY, is_first) {
            (false, _) => ((may_be_first || may_be_last) && self.ends_left(&state) > 0, state.ends() + 1),
            (true, true) => (may_be_first && state.ends() & 1 == 0, 1),
            (true, false) => (may_be_last && state.ends() & 2 == 0, 2),
        };
        allowed.then(|| {
            state.add_end(bit);
            (state, Joined { counted: !ONE_WAY || is_first == (self.plan.side == Side::First), ..Joined::NONE })
        })
    }

    fn ends_left(&self, state: &S) -> u8 {
        self.plan.free_ends - state.ends().count_ones() as u8
    }

    #[inline(always)]
    fn join(&mut self, mut state: S, tip: Slot, other_tip: Slot, joined: Joined) {
        // A path with both its ends must leave no cell out.
        if tip != S::FAR || other_tip != S::FAR || self.step.closing {
            state.set_mate(tip, other_tip);
            state.set_mate(other_tip, tip);
            self.emit(state, joined);
        }
    }

    /// Keeps a state, unless more cells are short of neighbours than can still be ends.
    #[inline(always)]
    fn emit(&mut self, state: S, joined: Joined) {
        let mut forced_ends = 0;
        for tight in &self.step.tight {
            let mate = state.mate(tight.slot);
            let lacking = u8::from(mate != S::INNER) + u8::from(mate == tight.slot);
            forced_ends += lacking.saturating_sub(tight.neighbours) * if tight.may_be_end { 1 } else { TOO_MANY_ENDS };
        }
        if forced_ends <= self.ends_left(&state) {
            self.reached.push((self.source, joined.index(self.step) as u32, state));
        }
    }
}
