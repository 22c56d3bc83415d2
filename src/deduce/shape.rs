//! What the shape of the free cells tells: regions cut off, and cells that could only come last.

use super::reason::Reason;
use super::set::{Bits, CellSet, WORDS};
use crate::puzzle::{Index, Puzzle};

/// Tests positions of one puzzle. It is built once, and quick enough to run at every position.
#[derive(Clone, Debug)]
pub(crate) struct Pruner(Width);

#[derive(Clone, Debug)]
enum Width {
    One(Graph<1>),
    Two(Graph<2>),
    All(Graph<WORDS>),
}

#[derive(Clone, Debug)]
struct Graph<const N: usize> {
    /// For each cell, the cells that a move leads to, and those that it comes from.
    after: Vec<Bits<N>>,
    before: Vec<Bits<N>>,
    one_way: bool,
    end: Option<Index>,
}

impl Pruner {
    pub fn new(puzzle: &Puzzle) -> Self {
        Self(match puzzle.area() {
            ..=64 => Width::One(Graph::new(puzzle)),
            65..=128 => Width::Two(Graph::new(puzzle)),
            _ => Width::All(Graph::new(puzzle)),
        })
    }

    /// Why no path from `head` can fill the `free` cells, where their shape shows it.
    pub fn objection(&self, free: &CellSet, head: Index) -> Option<Reason> {
        match &self.0 {
            Width::One(graph) => graph.objection(free.narrow(), head),
            Width::Two(graph) => graph.objection(free.narrow(), head),
            Width::All(graph) => graph.objection(*free, head),
        }
    }

    /// The free cells that could only come last.
    pub(super) fn forced_ends(&self, free: &CellSet, head: Index) -> CellSet {
        match &self.0 {
            Width::One(graph) => graph.forced_ends(free.narrow(), head).widen(),
            Width::Two(graph) => graph.forced_ends(free.narrow(), head).widen(),
            Width::All(graph) => graph.forced_ends(*free, head),
        }
    }
}

impl<const N: usize> Graph<N> {
    fn new(puzzle: &Puzzle) -> Self {
        let mut after = vec![Bits::EMPTY; puzzle.area()];
        let mut before = after.clone();
        for from in CellSet::free(puzzle, &[]).cells() {
            for to in puzzle.neighbours(from) {
                after[usize::from(from)].insert(to);
                before[usize::from(to)].insert(from);
            }
        }
        Self { one_way: after != before, after, before, end: puzzle.end() }
    }

    fn objection(&self, free: Bits<N>, head: Index) -> Option<Reason> {
        let first = free.first()?;
        if let Some(end) = self.end.filter(|&end| !free.contains(end)) {
            return Some(Reason::EndTaken(end));
        }
        let exits = self.after[usize::from(head)].and(free);
        let region = self.spread(Bits::of([first]), free, self.one_way);
        if region != free || self.one_way || exits.is_empty() {
            let unreachable = free.minus(self.spread(exits, free, false));
            if !unreachable.is_empty() {
                return Some(Reason::Unreachable(unreachable.widen()));
            }
        }
        if region != free {
            let rest = free.minus(region);
            return Some(Reason::Split(if rest.len() < region.len() { rest } else { region }.widen()));
        }
        let last = self.forced_ends(free, head).or(Bits::of(self.end));
        (last.len() > 1).then(|| Reason::ForcedEnds(last.widen()))
    }

    /// The free cells that moves lead to from `seeds`, and with `backwards` those they come from too.
    fn spread(&self, seeds: Bits<N>, free: Bits<N>, backwards: bool) -> Bits<N> {
        let (mut reached, mut fresh) = (seeds, seeds);
        while !fresh.is_empty() && reached != free {
            let mut next = Bits::EMPTY;
            for cell in fresh.cells().map(usize::from) {
                next = next.or(self.after[cell]);
                if backwards {
                    next = next.or(self.before[cell]);
                }
            }
            fresh = next.and(free).minus(reached);
            reached = reached.or(fresh);
        }
        reached
    }

    /// The free cells that cannot be entered from one cell and left for another.
    fn forced_ends(&self, free: Bits<N>, head: Index) -> Bits<N> {
        let sources = free.or(Bits::of([head]));
        Bits::of(free.cells().filter(|&cell| {
            let exits = self.after[usize::from(cell)].and(free);
            exits.is_empty() || exits.or(self.before[usize::from(cell)].and(sources)).len() < 2
        }))
    }
}
