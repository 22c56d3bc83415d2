//! The mate builder, which makes a diagram for any moves. Each state is a mate array, and equal states are merged.

use super::diagram::Diagram;
use super::forecast::{edges_to_come, is_hopeless};
use super::graph::Breakdown;
use super::layer::{Block, Bundle, Decision, Layer};
use super::mate_array::{MateArray, NarrowMates, Slot, WideMates};
use super::monitor::{CountResult, Monitor, check_budget};
use super::numbering::Numbering;
use super::pairs::Pairs;
use super::plan::{FixedEnd, Neighbour, SweepPlan, SweepStep};

/// How many states are expanded before their successors are looked up in the hash table. A processor overlaps the
/// memory reads of lookups that follow one another, and a batch of this size still fits in its cache.
const BATCH: usize = 512;

/// What an edge between wide states costs, where one between narrow states costs 1. It is a rough figure, to be checked
/// by timing `sweep` with each kind of state on one plan.
const WIDE_EDGE_COST: f64 = 2.0;

/// A cell that is short of neighbours, but may not be an end, is counted as this many ends, so its state is dropped.
const TOO_MANY_ENDS: u8 = 3;

/// Adds a layer to the diagram for each step of the plan. It fails if that is more work than `budget`.
pub(super) fn build(plan: &SweepPlan, diagram: Diagram, budget: f64, monitor: &mut Monitor) -> CountResult<Diagram> {
    if plan.one_way {
        sweep::<WideMates, true>(plan, diagram, budget, monitor)
    } else if plan.slots <= NarrowMates::SLOTS {
        sweep::<NarrowMates, false>(plan, diagram, budget, monitor)
    } else {
        sweep::<WideMates, false>(plan, diagram, budget, monitor)
    }
}

pub(super) fn sweep<S: MateArray, const ONE_WAY: bool>(
    plan: &SweepPlan,
    mut diagram: Diagram,
    budget: f64,
    monitor: &mut Monitor,
) -> CountResult<Diagram> {
    let edge_cost = if S::SLOTS > NarrowMates::SLOTS { WIDE_EDGE_COST } else { 1.0 };
    let mut states = vec![S::BLANK];
    let mut edges = 0.0;
    let mut cost_done = 0.0;
    for (at, step) in plan.steps.iter().enumerate() {
        let mut builder =
            MateLayerBuilder::<S, ONE_WAY> { plan, step, source: 0, reached: Vec::new(), targets: Vec::new() };
        let layer = builder.layer(&mut states, diagram.bytes(), monitor)?;

        // A count that is bound to outgrow its limits ends now, before it has taken the memory.
        let later = edges_to_come(plan, at, layer.edges());
        edges += layer.edges();
        check_budget((edges + later) * edge_cost <= budget)?;
        check_budget(!is_hopeless(plan, at, layer.edges() * edge_cost, budget))?;
        diagram.push(layer)?;
        monitor.check_memory(diagram.bytes_with(later))?;
        cost_done += step.estimated_states;
        monitor.progress(cost_done / plan.cost)?;
    }
    Ok(diagram)
}

/// A compact form of [`Decision`], for the inner loop.
#[derive(Clone, Copy)]
struct PackedDecision {
    /// The [`Neighbour::number`] of each neighbour that is joined, or 0.
    numbers: [u8; 2],
    counted: bool,
}

impl PackedDecision {
    const NONE: Self = Self { numbers: [0, 0], counted: false };

    fn and(self, neighbour: &Neighbour) -> Self {
        Self { numbers: [neighbour.number, self.numbers[0]], ..self }
    }

    /// Its number among all the decisions that a step can make.
    fn index(self, step: &SweepStep) -> usize {
        let [one, other] = self.numbers.map(usize::from);
        (other * (step.neighbours.len() + 1) + one) * 2 + usize::from(self.counted)
    }

    /// The reverse of [`Self::index`].
    fn decision(index: usize, step: &SweepStep) -> Decision {
        let base = step.neighbours.len() + 1;
        let numbers = [index / 2 % base, index / 2 / base];
        let joins = numbers.map(|number| number.checked_sub(1).map(|at| step.neighbours[at].cell));
        Decision { joins, counted: index % 2 == 1 }
    }
}

/// Makes the layer of one step.
struct MateLayerBuilder<'a, S, const ONE_WAY: bool> {
    plan: &'a SweepPlan,
    step: &'a SweepStep,
    /// The number of the state that is being expanded.
    source: u32,
    /// The edges of the batch. Each is the number of its source state, the index of its decision, and its target state.
    reached: Vec<(u32, u32, S)>,
    /// The numbers of those target states.
    targets: Vec<u32>,
}

impl<S: MateArray, const ONE_WAY: bool> MateLayerBuilder<'_, S, ONE_WAY> {
    /// Makes the step's layer, and replaces the states before it with those after. `held` bytes are in use already.
    fn layer(&mut self, states: &mut Vec<S>, held: usize, monitor: &Monitor) -> CountResult<Layer> {
        let decisions = 2 * (self.step.neighbours.len() + 1).pow(2);
        let mut lists: Vec<Pairs> = (0..decisions).map(|_| Pairs::default()).collect();
        let mut after = Numbering::new();
        // With room for twice as many states, most layers never rebuild the hash table.
        after.reserve(2 * states.len())?;
        for batch in states.chunks(BATCH) {
            self.expand_all(batch);
            check_budget(after.keys.len() + self.reached.len() < Pairs::LIMIT)?;
            after.reserve(self.reached.len())?;
            self.merge(&mut after, &mut lists)?;
            let listed: usize = lists.iter().map(Pairs::bytes).sum();
            monitor.check_memory((held + size_of_val(&states[..]) + after.bytes() + listed) as f64)?;
        }
        let source = Block { start: 0, rows: 1, columns: states.len() };
        let target = Block { start: 0, rows: 1, columns: after.keys.len() };
        *states = after.into_keys();

        // The blocks have one row each, so every bundle uses list 0 for its rows, which pairs row 0 with row 0.
        let mut layer = Layer { cell: Some(self.step.cell), lists: vec![Pairs::default()], bundles: Vec::new() };
        layer.lists[0].push(0, 0)?;
        for (index, pairs) in lists.into_iter().enumerate().filter(|(_, pairs)| pairs.len() > 0) {
            let decision = PackedDecision::decision(index, self.step);
            layer.bundles.push(Bundle { decision, source, target, rows: 0, columns: layer.lists.len() });
            layer.lists.push(pairs.trimmed()?);
        }
        Ok(layer)
    }

    /// This and [`Self::merge`] are not inlined, because a browser optimises a function sooner if it is called often.
    #[inline(never)]
    fn expand_all(&mut self, batch: &[S]) {
        for &state in batch {
            self.expand(state);
            self.source += 1;
        }
    }

    /// Numbers the states that have been reached, and lists each edge under its decision.
    #[inline(never)]
    fn merge(&mut self, after: &mut Numbering<S>, lists: &mut [Pairs]) -> CountResult<()> {
        self.targets.clear();
        self.targets.extend(self.reached.iter().map(|&(.., state)| after.number(state)));
        for (&(source, decision, _), &target) in self.reached.iter().zip(&self.targets) {
            lists[decision as usize].push(source, target)?;
        }
        self.reached.clear();
        Ok(())
    }

    /// Finds the successors of one state, by giving the step's cell the connections that it lacks in every possible
    /// way.
    #[inline(always)]
    fn expand(&mut self, mut state: S) {
        let step = self.step;
        let (mate, is_outgoing) = match step.fixed {
            Some(FixedEnd { is_first, .. }) => (S::PATH_END, is_first),
            None => (state.mate(step.slot), state.is_outgoing(step.slot)),
        };
        // The cell leaves the frontier, and any fixed ends among its neighbours join it.
        state.set_mate(step.slot, step.slot);
        state.set_outgoing(step.slot, false);
        for &FixedEnd { slot, is_first } in &step.arrivals {
            state.set_mate(slot, S::PATH_END);
            state.set_outgoing(slot, ONE_WAY && is_first);
        }
        if mate == S::INNER {
            // The cell has all its connections already.
            self.emit(state, PackedDecision::NONE);
        } else if mate != step.slot {
            // The cell is the tip of a fragment, which either goes on to a neighbour or ends the path here.
            self.continue_fragment(state, mate, is_outgoing, &step.neighbours, PackedDecision::NONE);
            if let Some((state, joined)) = self.end_here(state, !is_outgoing) {
                self.join(state, mate, S::PATH_END, joined);
            }
        } else {
            // The cell has no connection. Either the path passes through it, between two neighbours...
            for (at, neighbour) in step.neighbours.iter().enumerate() {
                if let Some((state, tip)) = Self::attach(state, neighbour, false) {
                    // Without directions, each pair of neighbours is taken once.
                    let others = if ONE_WAY { &step.neighbours } else { &step.neighbours[at + 1..] };
                    self.continue_through(state, neighbour, tip, others);
                }
            }
            // ...or it is an end of the path. Without directions the two ends are alike, so only one is tried.
            let kinds_of_end = if ONE_WAY { 2 } else { 1 };
            for is_first in [true, false].into_iter().take(kinds_of_end) {
                if let Some((state, joined)) = self.end_here(state, is_first) {
                    self.continue_fragment(state, S::PATH_END, is_first, &step.neighbours, joined);
                }
            }
        }
    }

    /// Continues a fragment that has come to the cell from one neighbour, to each of the other neighbours.
    #[inline(always)]
    fn continue_through(&mut self, state: S, from: &Neighbour, tip: Slot, neighbours: &[Neighbour]) {
        for neighbour in neighbours.iter().filter(|neighbour| neighbour.slot != from.slot && neighbour.slot != tip) {
            if let Some((state, other_tip)) = Self::attach(state, neighbour, true) {
                self.join(state, tip, other_tip, PackedDecision::NONE.and(from).and(neighbour));
            }
        }
    }

    /// Extends a fragment from the cell to each neighbour, except to its own other `tip`, which would close a loop.
    #[inline(always)]
    fn continue_fragment(
        &mut self,
        state: S,
        tip: Slot,
        onward: bool,
        neighbours: &[Neighbour],
        joined: PackedDecision,
    ) {
        for neighbour in neighbours.iter().filter(|neighbour| neighbour.slot != tip) {
            if let Some((state, other_tip)) = Self::attach(state, neighbour, onward) {
                self.join(state, tip, other_tip, joined.and(neighbour));
            }
        }
    }

    /// Gives a neighbour one more connection, if it can take one. Returns the new state, and the other tip of the
    /// neighbour's fragment. `onward` is true if the path goes from the cell to the neighbour.
    #[inline(always)]
    fn attach(mut state: S, neighbour: &Neighbour, onward: bool) -> Option<(S, Slot)> {
        let tip = state.mate(neighbour.slot);
        if tip == S::INNER {
            return None;
        }
        if ONE_WAY {
            let untouched = tip == neighbour.slot;
            let has_move = if onward { neighbour.onward } else { neighbour.backward };
            if !has_move || (!untouched && state.is_outgoing(neighbour.slot) == onward) {
                return None;
            }
            state.set_outgoing(neighbour.slot, untouched && onward);
        }
        // If the neighbour had no connection it becomes a tip instead, and `join` overwrites this.
        state.set_mate(neighbour.slot, S::INNER);
        Some((state, tip))
    }

    /// Makes the cell an end of the path, if it may be one.
    #[inline(always)]
    fn end_here(&self, mut state: S, is_first: bool) -> Option<(S, PackedDecision)> {
        let SweepStep { may_be_first, may_be_last, .. } = *self.step;
        // Without directions the two ends are alike: only their number is kept, and each is counted.
        let bit = match (ONE_WAY, is_first) {
            (false, _) if (may_be_first || may_be_last) && self.ends_left(&state) > 0 => state.ends() + 1,
            (true, true) if may_be_first && state.ends() & 1 == 0 => 1,
            (true, false) if may_be_last && state.ends() & 2 == 0 => 2,
            _ => return None,
        };
        state.add_end(bit);
        let counted = !ONE_WAY || is_first == (self.plan.breakdown == Breakdown::ByFirstCell);
        Some((state, PackedDecision { counted, ..PackedDecision::NONE }))
    }

    /// How many ends of the path are still to be chosen.
    fn ends_left(&self, state: &S) -> u8 {
        self.plan.free_ends - state.ends().count_ones() as u8
    }

    /// Records that two tips now belong to one fragment, and keeps the state.
    #[inline(always)]
    fn join(&mut self, mut state: S, tip: Slot, other_tip: Slot, joined: PackedDecision) {
        // Joining the two ends completes the path, which is allowed only if no cell would be left out.
        if tip != S::PATH_END || other_tip != S::PATH_END || self.step.may_complete_path {
            state.set_mate(tip, other_tip);
            state.set_mate(other_tip, tip);
            self.emit(state, joined);
        }
    }

    /// Adds an edge to a state. The state is dropped if more of its cells are forced to be ends than there are ends
    /// left.
    #[inline(always)]
    fn emit(&mut self, state: S, joined: PackedDecision) {
        let mut forced_ends = 0;
        for tight in &self.step.tight {
            let mate = state.mate(tight.slot);
            let lacking = u8::from(mate != S::INNER) + u8::from(mate == tight.slot);
            let shortfall = lacking.saturating_sub(tight.neighbours);
            forced_ends += shortfall * if tight.may_be_end { 1 } else { TOO_MANY_ENDS };
        }
        if forced_ends <= self.ends_left(&state) {
            self.reached.push((self.source, joined.index(self.step) as u32, state));
        }
    }
}
