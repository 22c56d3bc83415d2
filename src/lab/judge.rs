//! Checks each solution that a program reports, and in the end the whole set.

use std::collections::BTreeMap;

use crate::puzzle::{Index, Puzzle};
use crate::search::Walk;

/// The memory for solutions already seen. Past it, duplicates go unnoticed and no program is called right.
const MEMORY: usize = 64 << 20;

/// The most cycles spent on finding the truth by search.
const REACH: u64 = 1_000_000_000;

/// What is wrong with one reported solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    Unfilled(Vec<Index>),
    /// These cells have a number that is out of range, or that another has too.
    Misnumbered(Vec<Index>),
    WrongStart(Index),
    WrongEnd(Index),
    /// No move leads from the cell with this number to the next.
    Jump {
        number: usize,
        from: Index,
        to: Index,
    },
    /// It was reported before, with this number.
    Duplicate(u64),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Right,
    /// The latest solution reported is not one. Its matrix is still on show.
    Flawed(Flaw),
    /// How many solutions were not reported, if that is known, and one of them, if one was found.
    Missing {
        count: Option<u64>,
        example: Option<Vec<Index>>,
    },
    /// Every report was a solution. This many were also checked for duplicates.
    Unknown {
        compared: usize,
    },
}

#[derive(Clone, Debug)]
pub(crate) struct Judge {
    puzzle: Puzzle,
    /// The moves of each solution seen, and its number.
    seen: BTreeMap<Box<[u8]>, u64>,
    accepted: u64,
    /// The judge's own search, with what it has found.
    walk: Walk,
    total: u64,
    example: Option<Vec<Index>>,
}

impl Judge {
    pub fn new(puzzle: &Puzzle) -> Self {
        let walk = Walk::new(puzzle);
        Self { puzzle: puzzle.clone(), seen: BTreeMap::new(), accepted: 0, walk, total: 0, example: None }
    }

    /// The path that a matrix shows, if it is a solution not seen before.
    pub fn check(&mut self, matrix: &[i32]) -> Result<Vec<Index>, Flaw> {
        let path = self.read_path(matrix)?;
        let (first, last) = (path[0], path[path.len() - 1]);
        if first != self.puzzle.start() {
            return Err(Flaw::WrongStart(first));
        }
        let moves = self.moves(&path)?;
        if !self.puzzle.may_end_on(last) {
            return Err(Flaw::WrongEnd(last));
        }
        if let Some(&number) = self.seen.get(&moves) {
            return Err(Flaw::Duplicate(number));
        }
        self.accepted += 1;
        if self.seen.len() < MEMORY / (self.puzzle.size() + 40) {
            self.seen.insert(moves, self.accepted);
        }
        Ok(path)
    }

    /// Once the program has ended, searches for some more strides. The verdict comes when the search has one.
    pub fn audit(&mut self, strides: u64) -> Option<Verdict> {
        let compared = self.seen.len();
        let remembers_all = compared as u64 == self.accepted;
        let goal = self.walk.cycle() + strides * self.walk.stride();
        if self.walk.cycle() == 0 && self.walk.just_solved() {
            self.meet(remembers_all);
        }
        while self.walk.run(goal - self.walk.cycle()) {
            self.meet(remembers_all);
        }
        let total = self.walk.is_done().then_some(self.total);
        if total.is_none() && self.walk.cycle() < REACH {
            return None;
        }
        let count = total.map(|total| total.saturating_sub(self.accepted));
        Some(match (count, self.example.clone()) {
            (Some(0), _) if remembers_all => Verdict::Right,
            (Some(0) | None, None) => Verdict::Unknown { compared },
            (count, example) => Verdict::Missing { count, example },
        })
    }

    /// Notes the solution on which the judge's own search stands.
    fn meet(&mut self, remembers_all: bool) {
        self.total += 1;
        if self.example.is_none() && remembers_all {
            let path = self.walk.path();
            self.example = self.moves(&path).is_ok_and(|moves| !self.seen.contains_key(&moves)).then_some(path);
        }
    }

    fn read_path(&self, matrix: &[i32]) -> Result<Vec<Index>, Flaw> {
        let cells = || self.puzzle.indices().filter(|&cell| self.puzzle.is_open(cell));
        let number = |cell: Index| matrix[usize::from(cell)];
        let unfilled: Vec<Index> = cells().filter(|&cell| number(cell) == 0).collect();
        if !unfilled.is_empty() {
            return Err(Flaw::Unfilled(unfilled));
        }
        let mut path: Vec<Index> = cells().collect();
        path.sort_unstable_by_key(|&cell| number(cell));
        if (1..).zip(&path).all(|(place, &cell)| number(cell) == place) {
            return Ok(path);
        }
        let shared = |cell: Index| cells().any(|other| other != cell && number(other) == number(cell));
        let in_range = |cell: Index| (1..=path.len() as i32).contains(&number(cell));
        Err(Flaw::Misnumbered(cells().filter(|&cell| !in_range(cell) || shared(cell)).collect()))
    }

    fn moves(&self, path: &[Index]) -> Result<Box<[u8]>, Flaw> {
        let step = |(number, pair): (usize, &[Index])| {
            let (from, to) = (pair[0], pair[1]);
            self.puzzle.move_between(from, to).map(|step| step as u8).ok_or(Flaw::Jump { number, from, to })
        };
        (1..).zip(path.windows(2)).map(step).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::support::{Game, seeds};

    fn verdict(judge: &mut Judge) -> Verdict {
        std::iter::repeat_with(|| judge.audit(1)).flatten().next().unwrap()
    }

    #[test]
    fn each_flaw_is_told_apart() {
        let mut judge = Judge::new(&"w=3&h=2&end=1,2".parse().unwrap());
        assert_eq!(judge.check(&[1, 2, 3, 6, 5, 4]), Ok(vec![0, 1, 2, 5, 4, 3]));
        for (matrix, flaw) in [
            ([1, 2, 3, 6, 5, 4], Flaw::Duplicate(1)),
            ([1, 2, 0, 0, 5, 4], Flaw::Unfilled(vec![2, 3])),
            ([1, 2, 2, 7, 5, 4], Flaw::Misnumbered(vec![1, 2, 3])),
            ([6, 5, 4, 1, 2, 3], Flaw::WrongStart(3)),
            ([1, 2, 3, 4, 5, 6], Flaw::Jump { number: 3, from: 2, to: 3 }),
            ([1, 4, 5, 2, 3, 6], Flaw::WrongEnd(5)),
        ] {
            assert_eq!(judge.check(&matrix), Err(flaw));
        }
        assert_eq!(verdict(&mut judge), Verdict::Right);
    }

    #[test]
    fn the_oracles_solutions_are_right_in_any_order_and_wrong_with_any_left_out() {
        for mut random in seeds(1000) {
            let game = Game::random(&mut random);
            let puzzle: Puzzle = game.link().parse().unwrap();
            let mut solutions: Vec<_> = game.solutions().iter().map(|path| game.indices(path)).collect();
            random.shuffle(&mut solutions);
            let left_out = solutions.split_off(solutions.len().saturating_sub(random.usize(..3)));
            let mut judge = Judge::new(&puzzle);
            for path in solutions {
                assert_eq!(judge.check(&puzzle.numbering(&path)), Ok(path));
            }
            match verdict(&mut judge) {
                Verdict::Missing { count, example } => {
                    assert_eq!(count, Some(left_out.len() as u64));
                    assert!(left_out.contains(&example.unwrap()));
                }
                other => assert_eq!((other, left_out.len()), (Verdict::Right, 0)),
            }
        }
    }
}
