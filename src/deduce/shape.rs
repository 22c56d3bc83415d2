//! What the shape of the free cells tells: regions cut off, and cells that could only come last.

use super::reason::Reason;
use super::set::{Bits, CellSet, WORDS};
use crate::puzzle::{Index, Puzzle};

/// Tests positions of one puzzle. It is built once, and quick enough to run at every position.
#[derive(Clone, Debug)]
pub(crate) struct Pruner(SizedAdjacency);

/// The adjacency of a board, in sets of as few words as its area needs.
#[derive(Clone, Debug)]
enum SizedAdjacency {
    One(Adjacency<1>),
    Two(Adjacency<2>),
    All(Adjacency<WORDS>),
}

/// Which cells the moves join, as sets of `N` words.
#[derive(Clone, Debug)]
struct Adjacency<const N: usize> {
    /// For each cell, the cells that a move leads to.
    successors: Vec<Bits<N>>,
    /// For each cell, the cells from which a move leads to it.
    predecessors: Vec<Bits<N>>,
    one_way: bool,
    end: Option<Index>,
}

impl Pruner {
    pub fn new(puzzle: &Puzzle) -> Self {
        Self(match puzzle.area() {
            ..=64 => SizedAdjacency::One(Adjacency::new(puzzle)),
            65..=128 => SizedAdjacency::Two(Adjacency::new(puzzle)),
            _ => SizedAdjacency::All(Adjacency::new(puzzle)),
        })
    }

    /// Why no path from `head` can fill the `free` cells, if their shape shows a reason.
    pub fn why_dead(&self, free: &CellSet, head: Index) -> Option<Reason> {
        match &self.0 {
            SizedAdjacency::One(adjacency) => adjacency.why_dead(free.narrow(), head),
            SizedAdjacency::Two(adjacency) => adjacency.why_dead(free.narrow(), head),
            SizedAdjacency::All(adjacency) => adjacency.why_dead(*free, head),
        }
    }

    /// The free cells that could only come last.
    pub(super) fn forced_ends(&self, free: &CellSet, head: Index) -> CellSet {
        match &self.0 {
            SizedAdjacency::One(adjacency) => adjacency.forced_ends(free.narrow(), head).widen(),
            SizedAdjacency::Two(adjacency) => adjacency.forced_ends(free.narrow(), head).widen(),
            SizedAdjacency::All(adjacency) => adjacency.forced_ends(*free, head),
        }
    }
}

impl<const N: usize> Adjacency<N> {
    fn new(puzzle: &Puzzle) -> Self {
        let mut successors = vec![Bits::EMPTY; puzzle.area()];
        let mut predecessors = successors.clone();
        for from in CellSet::free(puzzle, &[]).cells() {
            for to in puzzle.neighbours(from) {
                successors[usize::from(from)].insert(to);
                predecessors[usize::from(to)].insert(from);
            }
        }
        Self { one_way: successors != predecessors, successors, predecessors, end: puzzle.end() }
    }

    fn why_dead(&self, free: Bits<N>, head: Index) -> Option<Reason> {
        let first = free.first()?;
        if let Some(end) = self.end.filter(|&end| !free.contains(end)) {
            return Some(Reason::EndTaken(end));
        }
        let exits = self.successors[usize::from(head)].and(free);
        let region = self.flood_fill(Bits::of([first]), free, self.one_way);
        // Where moves go both ways, one region with an exit into it is all reachable, and the test can be skipped.
        if region != free || self.one_way || exits.is_empty() {
            let unreachable = free.minus(self.flood_fill(exits, free, false));
            if !unreachable.is_empty() {
                return Some(Reason::Unreachable(unreachable.widen()));
            }
        }
        if region != free {
            let rest = free.minus(region);
            let smaller = if rest.len() < region.len() { rest } else { region };
            return Some(Reason::Split(smaller.widen()));
        }
        let last = self.forced_ends(free, head).or(Bits::of(self.end));
        (last.len() > 1).then(|| Reason::ForcedEnds(last.widen()))
    }

    /// The free cells that can be reached from `seeds`. With `backwards`, moves may also be followed in reverse.
    fn flood_fill(&self, seeds: Bits<N>, free: Bits<N>, backwards: bool) -> Bits<N> {
        let mut reached = seeds;
        let mut newly_reached = seeds;
        while !newly_reached.is_empty() && reached != free {
            let mut next = Bits::EMPTY;
            for cell in newly_reached.cells().map(usize::from) {
                next = next.or(self.successors[cell]);
                if backwards {
                    next = next.or(self.predecessors[cell]);
                }
            }
            newly_reached = next.and(free).minus(reached);
            reached = reached.or(newly_reached);
        }
        reached
    }

    /// The free cells that cannot be entered from one cell and left for another.
    fn forced_ends(&self, free: Bits<N>, head: Index) -> Bits<N> {
        let sources = free.or(Bits::of([head]));
        Bits::of(free.cells().filter(|&cell| {
            let exits = self.successors[usize::from(cell)].and(free);
            exits.is_empty() || exits.or(self.predecessors[usize::from(cell)].and(sources)).len() < 2
        }))
    }
}
