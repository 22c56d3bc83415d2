//! Checks each solution that a program reports, and in the end the whole set.

use std::collections::BTreeMap;

use num_bigint::BigUint;

use crate::puzzle::{Index, Puzzle, Strategy};
use crate::search::Walk;

/// The memory for solutions already seen. Past it, duplicates go unnoticed and no program is called right.
const MEMORY: usize = 64 << 20;

/// The most strides spent on looking for a solution that is missing.
const REACH: u64 = 5000;

/// What is wrong with one reported solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    Unfilled(Vec<Index>),
    /// These cells have a number that is out of range, or that another has too.
    Misnumbered(Vec<Index>),
    /// This cell has a number that belongs to the start, or to a cell of the fixed path.
    WrongOpening {
        number: usize,
        cell: Index,
    },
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
    /// How many solutions were not reported, and one of them, if one was found.
    Missing {
        count: BigUint,
        example: Option<Vec<Index>>,
    },
    /// Every report was a solution, and this many were also checked for duplicates. There is no total to compare with,
    /// but a solution that was not reported may have turned up.
    Unknown {
        compared: usize,
        example: Option<Vec<Index>>,
    },
}

/// The number of solutions that the puzzle has, as the counter tells it.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Truth {
    Awaited,
    Total(BigUint),
    TooLarge,
}

#[derive(Clone, Debug)]
pub(crate) struct Judge {
    puzzle: Puzzle,
    /// The moves of each solution seen, and its number.
    seen: BTreeMap<Box<[u8]>, u64>,
    accepted: u64,
    truth: Truth,
    /// The judge's own search, with what it has found. On a small puzzle it ends before the counter is asked.
    walk: Walk,
    total: u64,
    example: Option<Vec<Index>>,
}

impl Judge {
    pub fn new(puzzle: &Puzzle) -> Self {
        let (walk, truth) = (Walk::new(&puzzle.with_strategy(Strategy::Warnsdorff)), Truth::Awaited);
        Self { puzzle: puzzle.clone(), seen: BTreeMap::new(), accepted: 0, truth, walk, total: 0, example: None }
    }

    /// The path that a matrix shows, if it is a solution not seen before.
    pub fn check(&mut self, matrix: &[i32]) -> Result<Vec<Index>, Flaw> {
        let path = self.read_path(matrix)?;
        let last = path[path.len() - 1];
        if let Some(at) = self.puzzle.opening().iter().zip(&path).position(|(fixed, cell)| fixed != cell) {
            return Err(Flaw::WrongOpening { number: at + 1, cell: path[at] });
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

    /// Takes the counter's total, or its refusal.
    pub fn learn(&mut self, total: Option<BigUint>) {
        self.truth = total.map_or(Truth::TooLarge, Truth::Total);
    }

    /// Whether its own search has anything left to tell.
    pub fn is_searching(&self) -> bool {
        !self.walk.is_done() && self.walk.cycle() < REACH * self.walk.stride()
    }

    /// Once the program has ended, searches for some more strides, and gives the verdict if there is one by now.
    pub fn audit(&mut self, strides: u64) -> Option<Verdict> {
        let compared = self.seen.len();
        let remembers_all = compared as u64 == self.accepted;
        let goal = self.walk.cycle() + strides * self.walk.stride();
        if self.is_searching() && strides > 0 {
            if self.walk.cycle() == 0 && self.walk.just_solved() {
                self.meet(remembers_all);
            }
            while self.walk.run(goal - self.walk.cycle()) {
                self.meet(remembers_all);
            }
        }
        let total = match &self.truth {
            _ if self.walk.is_done() => Some(self.total.into()),
            Truth::Awaited => return None,
            Truth::Total(total) => Some(total.clone()),
            Truth::TooLarge => None,
        };
        let accepted = BigUint::from(self.accepted);
        match (total, &self.example) {
            (Some(total), _) if total <= accepted && remembers_all => Some(Verdict::Right),
            (Some(total), _) if total <= accepted => Some(Verdict::Unknown { compared, example: None }),
            (_, None) if self.is_searching() && remembers_all => None,
            (None, example) => Some(Verdict::Unknown { compared, example: example.clone() }),
            (Some(total), example) => Some(Verdict::Missing { count: total - accepted, example: example.clone() }),
        }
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
            ([6, 5, 4, 1, 2, 3], Flaw::WrongOpening { number: 1, cell: 3 }),
            ([1, 2, 3, 4, 5, 6], Flaw::Jump { number: 3, from: 2, to: 3 }),
            ([1, 4, 5, 2, 3, 6], Flaw::WrongEnd(5)),
        ] {
            assert_eq!(judge.check(&matrix), Err(flaw));
        }
        assert_eq!(verdict(&mut judge), Verdict::Right);
    }

    #[test]
    fn on_a_large_puzzle_the_verdict_waits_for_the_counter() {
        let mut judge = Judge::new(&"w=10&h=10".parse().unwrap());
        assert_eq!(judge.audit(50), None);
        judge.learn(None);
        assert!(matches!(verdict(&mut judge), Verdict::Unknown { compared: 0, example: Some(_) }));
        judge.learn(Some(77_u8.into()));
        assert!(matches!(verdict(&mut judge), Verdict::Missing { count, .. } if count == 77_u8.into()));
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
                    assert_eq!(count, left_out.len().into());
                    assert!(left_out.contains(&example.unwrap()));
                }
                other => assert_eq!((other, left_out.len()), (Verdict::Right, 0)),
            }
        }
    }
}
