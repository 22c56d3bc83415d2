//! A moment of the plain search, picked at random, and what its next cycle does.

use fastrand::Rng;

use crate::puzzle::{Cell, Index, Puzzle};
use crate::search::{Event, Outcome, Walk};

/// Any path from the start, with any L at its last level, is a moment that the plain search goes through. So the list
/// of its L values tells a moment, and no search is needed to get there.
#[derive(Clone, Debug)]
pub(crate) struct Moment(Walk);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::VariantArray)]
pub(crate) enum Kind {
    /// Off the board, or into a hole.
    Outside,
    Taken,
    Placed,
    Back,
}

/// One cycle.
#[derive(Clone, Debug)]
pub(crate) struct Cycle {
    pub kind: Kind,
    /// The move that is tried. Going back has none.
    pub step: Option<usize>,
    /// The cell that is tried, or freed.
    pub cell: Cell,
    /// The level whose L matters: the one that tried, or the one that is gone back to. And that L afterwards.
    pub level: usize,
    pub l: u8,
    pub after: Moment,
}

impl Moment {
    /// There is none unless each L but the last follows a move to a free cell.
    pub fn new(puzzle: &Puzzle, ls: &[u8]) -> Option<Self> {
        Walk::at(puzzle, ls).map(Self)
    }

    /// The L values of a random path that goes on until it is stuck, or has `most` cells.
    pub(super) fn wander(puzzle: &Puzzle, most: usize, random: &mut Rng) -> Vec<u8> {
        let (mut path, mut ls) = (vec![puzzle.start()], Vec::new());
        while path.len() < most {
            let targets = puzzle.targets(path[path.len() - 1]);
            let is_free =
                |to: &Index| puzzle.neighbours(path[path.len() - 1]).any(|open| open == *to) && !path.contains(to);
            let free: Vec<(u8, Index)> = (1..).zip(targets.iter().copied()).filter(|(_, to)| is_free(to)).collect();
            if free.is_empty() {
                break;
            }
            let (l, to) = free[pick(random, free.len())];
            path.push(to);
            ls.push(l);
        }
        ls.push(0);
        ls
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.0.puzzle()
    }

    pub fn path(&self) -> Vec<Index> {
        self.0.path()
    }

    pub fn ls(&self) -> Vec<u8> {
        self.0.stack().iter().map(|frame| frame.next).collect()
    }

    pub fn level(&self) -> usize {
        self.0.stack().len()
    }

    /// The piece's cell, and its L.
    pub fn top(&self) -> (Cell, u8) {
        let frame = self.0.stack()[self.level() - 1];
        (self.puzzle().cell(frame.cell), frame.next)
    }

    pub fn is_solution(&self) -> bool {
        self.0.just_solved()
    }

    /// How it came about, if it is the `after` of a cycle.
    pub fn event(&self) -> Event {
        self.0.last_event()
    }

    /// There is none where the search ends.
    pub fn next(&self) -> Option<Cycle> {
        let mut walk = self.0.clone();
        walk.step();
        let (kind, step, cell) = match walk.last_event() {
            Event::Started | Event::Finished => return None,
            Event::Returned { from, .. } => (Kind::Back, None, from),
            Event::Tried { step, to, outcome: Outcome::Outside | Outcome::Hole, .. } => (Kind::Outside, Some(step), to),
            Event::Tried { step, to, outcome: Outcome::Taken, .. } => (Kind::Taken, Some(step), to),
            Event::Tried { step, to, outcome: Outcome::Placed | Outcome::WrongEnd | Outcome::Solved, .. } => {
                (Kind::Placed, Some(step), to)
            }
        };
        let level = self.level().min(walk.stack().len());
        Some(Cycle { kind, step, cell, level, l: walk.stack()[level - 1].next, after: Self(walk) })
    }

    /// The cycles from here to the end of the search.
    pub fn cycles(&self) -> impl Iterator<Item = Cycle> + use<> {
        std::iter::successors(self.next(), |cycle| cycle.after.next())
    }
}

/// A number below `count`. It is drawn in 32 bits, so that a seed means the same on every machine.
pub(super) fn pick(random: &mut Rng, count: usize) -> usize {
    random.u32(..count as u32) as usize
}

pub(super) fn shuffle<T>(random: &mut Rng, items: &mut [T]) {
    (1..items.len()).for_each(|at| items.swap(at, pick(random, at + 1)));
}
