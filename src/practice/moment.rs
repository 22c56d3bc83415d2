//! A moment of the plain search, picked at random, and what its next cycle does.

use fastrand::Rng;

use crate::puzzle::{Cell, Index, Puzzle};
use crate::search::{Event, Outcome, Walk};

/// Any path from the start, with any L at its last level, is a moment that the plain search goes through. So the list
/// of its L values identifies a moment, and no search is needed to get there.
#[derive(Clone, Debug)]
pub(crate) struct Moment(Walk);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::VariantArray)]
pub(crate) enum CycleKind {
    /// Off the board, or into a hole.
    Outside,
    Taken,
    Placed,
    Back,
}

/// One cycle.
#[derive(Clone, Debug)]
pub(crate) struct Cycle {
    pub kind: CycleKind,
    /// The move that is tried. Going back has none.
    pub step: Option<usize>,
    /// The cell that is tried, or freed.
    pub cell: Cell,
    /// The level whose L is asked about: the one that tried the move, or the one that the piece went back to.
    pub level: usize,
    /// The L of that level after the cycle.
    pub l: u8,
    pub after: Moment,
}

impl Moment {
    /// The moment with these L values. There is none unless each L but the last stands for a move to a free cell.
    pub fn new(puzzle: &Puzzle, ls: &[u8]) -> Option<Self> {
        Walk::at(puzzle, ls).map(Self)
    }

    /// The L values of a random path that goes on until it is stuck, or has `most` cells.
    pub(super) fn random_path(puzzle: &Puzzle, most: usize, random: &mut Rng) -> Vec<u8> {
        let mut path = vec![puzzle.start()];
        let mut ls = Vec::new();
        while path.len() < most {
            let head = path[path.len() - 1];
            // Each move to a free cell, as the L that it leaves and the cell.
            let mut free: Vec<(u8, Index)> = Vec::new();
            for (l, &to) in (1..).zip(puzzle.targets(head)) {
                let is_on_board = puzzle.neighbours(head).any(|neighbour| neighbour == to);
                if is_on_board && !path.contains(&to) {
                    free.push((l, to));
                }
            }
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

    /// What the cycle that led here did. It has a meaning only for a moment that is the `after` of a [`Cycle`].
    pub fn event(&self) -> Event {
        self.0.last_event()
    }

    /// The next cycle, unless that ends the search.
    pub fn next(&self) -> Option<Cycle> {
        let mut walk = self.0.clone();
        walk.step();
        let (kind, step, cell) = match walk.last_event() {
            Event::Started | Event::Finished => return None,
            Event::Returned { from, .. } => (CycleKind::Back, None, from),
            Event::Tried { step, to, outcome: Outcome::Outside | Outcome::Hole, .. } => {
                (CycleKind::Outside, Some(step), to)
            }
            Event::Tried { step, to, outcome: Outcome::Taken, .. } => (CycleKind::Taken, Some(step), to),
            Event::Tried { step, to, outcome: Outcome::Placed | Outcome::WrongEnd | Outcome::Solved, .. } => {
                (CycleKind::Placed, Some(step), to)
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
    for at in 1..items.len() {
        items.swap(at, pick(random, at + 1));
    }
}
