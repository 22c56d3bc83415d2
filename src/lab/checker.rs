//! Checks each solution that a program reports, and in the end the whole set.

use std::collections::BTreeMap;

use num_bigint::BigUint;

use crate::puzzle::{Index, Puzzle, Strategy};
use crate::search::Walk;

/// The memory for solutions already seen. Past it, duplicates go unnoticed and no program is called right.
/// It is a round figure, with room for about a million solutions of 25 cells.
const MOST_BYTES: usize = 64 << 20;

/// What a remembered solution takes besides a byte for each cell. It is a round allowance for the pointer and the
/// length of its moves, its number, and its share of the map's spare room.
const BYTES_PER_ENTRY: usize = 40;

/// The most batches spent on looking for a solution that is missing. At a millisecond each, it bounds the wait for a
/// verdict to five seconds.
const MOST_BATCHES: u64 = 5000;

/// The most missing solutions that are noted. The debugger finds the step at which the program first lost one.
const MOST_MISSING: usize = 2000;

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
enum Total {
    Awaited,
    Known(BigUint),
    TooLarge,
}

/// A solution in compact form: the number of each of its moves.
type MoveNumbers = Box<[u8]>;

#[derive(Clone, Debug)]
pub(crate) struct SolutionChecker {
    puzzle: Puzzle,
    /// How many reports were solutions.
    accepted: u64,
    /// As many of those as fit in [`MOST_BYTES`], each with its number.
    seen: BTreeMap<MoveNumbers, u64>,
    total: Total,
    /// The checker's own search. On a small puzzle it ends before the counter is asked.
    walk: Walk,
    /// How many solutions that search has found.
    found: u64,
    /// The first of them that the program did not report.
    missing: Vec<Vec<Index>>,
}

impl SolutionChecker {
    pub fn new(puzzle: &Puzzle) -> Self {
        Self {
            puzzle: puzzle.clone(),
            accepted: 0,
            seen: BTreeMap::new(),
            total: Total::Awaited,
            walk: Walk::new(&puzzle.with_strategy(Strategy::Warnsdorff)),
            found: 0,
            missing: Vec::new(),
        }
    }

    pub fn missing(&self) -> &[Vec<Index>] {
        &self.missing
    }

    /// The path that a matrix shows, if it is a solution not seen before.
    pub fn check(&mut self, matrix: &[i32]) -> Result<Vec<Index>, Flaw> {
        let path = read_path(&self.puzzle, matrix)?;
        check_opening(&self.puzzle, &path)?;
        let moves = read_moves(&self.puzzle, &path)?;
        check_end(&self.puzzle, &path)?;
        self.accept(moves)?;
        Ok(path)
    }

    /// Takes the counter's total, or `None` if the puzzle is too large to count.
    pub fn set_total(&mut self, total: Option<BigUint>) {
        self.total = total.map_or(Total::TooLarge, Total::Known);
    }

    /// Whether its own search has neither ended nor used up its batches.
    pub fn is_searching(&self) -> bool {
        !self.walk.is_done() && self.walk.cycle() < MOST_BATCHES * self.walk.batch_size()
    }

    /// Once the program has ended, searches for some more batches, and gives the verdict if there is one by now.
    pub fn work(&mut self, batches: u64) -> Option<Verdict> {
        if self.is_searching() && batches > 0 && self.verdict().is_none() {
            self.search(batches);
        }
        self.verdict()
    }

    /// Counts a solution, unless it was seen before, and remembers it if there is room.
    fn accept(&mut self, moves: MoveNumbers) -> Result<(), Flaw> {
        if let Some(&number) = self.seen.get(&moves) {
            return Err(Flaw::Duplicate(number));
        }
        self.accepted += 1;
        let room = MOST_BYTES / (self.puzzle.size() + BYTES_PER_ENTRY);
        if self.seen.len() < room {
            self.seen.insert(moves, self.accepted);
        }
        Ok(())
    }

    fn remembers_all(&self) -> bool {
        self.seen.len() as u64 == self.accepted
    }

    /// Only a checker that remembers every report can tell that a solution was not among them.
    fn wants_example(&self) -> bool {
        self.missing.is_empty() && self.remembers_all()
    }

    fn search(&mut self, batches: u64) {
        let solved_from_the_start = self.walk.cycle() == 0 && self.walk.just_solved();
        if solved_from_the_start {
            self.note_solution();
        }
        let goal = self.walk.cycle() + batches * self.walk.batch_size();
        while self.walk.run(goal - self.walk.cycle()) {
            self.note_solution();
        }
    }

    /// Notes the solution on which the checker's own search stands.
    fn note_solution(&mut self) {
        self.found += 1;
        if self.missing.len() < MOST_MISSING && self.remembers_all() {
            let path = self.walk.path();
            let moves = read_moves(&self.puzzle, &path).expect("a solution is made of moves");
            if !self.seen.contains_key(&moves) {
                self.missing.push(path);
            }
        }
    }

    /// The verdict, unless it has to wait for the counter or for the checker's own search.
    fn verdict(&self) -> Option<Verdict> {
        // A search that has ended knows the total as well as the counter does.
        let total = if self.walk.is_done() { Total::Known(self.found.into()) } else { self.total.clone() };
        let accepted = BigUint::from(self.accepted);
        let compared = self.seen.len();
        let example = self.missing.first().cloned();
        match total {
            Total::Awaited => None,
            // There were enough reports. They were all different only if each was compared with all the others.
            Total::Known(total) if accepted >= total && self.remembers_all() => Some(Verdict::Right),
            Total::Known(total) if accepted >= total => Some(Verdict::Unknown { compared, example: None }),
            // Some solution is missing, or may be. It is worth the wait to show one.
            Total::Known(_) | Total::TooLarge if self.wants_example() && self.is_searching() => None,
            Total::Known(total) => Some(Verdict::Missing { count: total - accepted, example }),
            Total::TooLarge => Some(Verdict::Unknown { compared, example }),
        }
    }
}

/// The cells in the order of their numbers, if the matrix numbers them all: 1, 2, 3 and so on.
fn read_path(puzzle: &Puzzle, matrix: &[i32]) -> Result<Vec<Index>, Flaw> {
    let cells = || puzzle.indices().filter(|&cell| puzzle.is_open(cell));
    let number = |cell: Index| matrix[usize::from(cell)];

    let unfilled: Vec<Index> = cells().filter(|&cell| number(cell) == 0).collect();
    if !unfilled.is_empty() {
        return Err(Flaw::Unfilled(unfilled));
    }

    let mut path: Vec<Index> = cells().collect();
    path.sort_unstable_by_key(|&cell| number(cell));
    let numbers = 1..=puzzle.size() as i32;
    if path.iter().map(|&cell| number(cell)).eq(numbers.clone()) {
        return Ok(path);
    }

    let out_of_range = |cell: Index| !numbers.contains(&number(cell));
    let repeated = |cell: Index| cells().any(|other| other != cell && number(other) == number(cell));
    Err(Flaw::Misnumbered(cells().filter(|&cell| out_of_range(cell) || repeated(cell)).collect()))
}

/// A path must begin on the start, and follow the fixed path.
fn check_opening(puzzle: &Puzzle, path: &[Index]) -> Result<(), Flaw> {
    for (at, &fixed) in puzzle.opening().iter().enumerate() {
        if path[at] != fixed {
            return Err(Flaw::WrongOpening { number: at + 1, cell: path[at] });
        }
    }
    Ok(())
}

/// The move that leads from each cell of a path to the next, if there always is one.
fn read_moves(puzzle: &Puzzle, path: &[Index]) -> Result<MoveNumbers, Flaw> {
    let mut moves = Vec::with_capacity(path.len() - 1);
    for number in 1..path.len() {
        let from = path[number - 1];
        let to = path[number];
        let step = puzzle.move_between(from, to).ok_or(Flaw::Jump { number, from, to })?;
        moves.push(step as u8);
    }
    Ok(moves.into())
}

/// A path must stop on the required end, if there is one.
fn check_end(puzzle: &Puzzle, path: &[Index]) -> Result<(), Flaw> {
    let last = path[path.len() - 1];
    if puzzle.may_end_on(last) { Ok(()) } else { Err(Flaw::WrongEnd(last)) }
}

#[cfg(test)]
mod tests {
    use proptest::strategy::{Just, Strategy as _};

    use super::*;
    use crate::support::{check, games};

    fn verdict(checker: &mut SolutionChecker) -> Verdict {
        std::iter::repeat_with(|| checker.work(1)).flatten().next().unwrap()
    }

    #[test]
    fn each_flaw_is_told_apart() {
        let mut checker = SolutionChecker::new(&"w=3&h=2&end=1,2".parse().unwrap());
        assert_eq!(checker.check(&[1, 2, 3, 6, 5, 4]), Ok(vec![0, 1, 2, 5, 4, 3]));
        for (matrix, flaw) in [
            ([1, 2, 3, 6, 5, 4], Flaw::Duplicate(1)),
            ([1, 2, 0, 0, 5, 4], Flaw::Unfilled(vec![2, 3])),
            ([1, 2, 2, 7, 5, 4], Flaw::Misnumbered(vec![1, 2, 3])),
            ([6, 5, 4, 1, 2, 3], Flaw::WrongOpening { number: 1, cell: 3 }),
            ([1, 2, 3, 4, 5, 6], Flaw::Jump { number: 3, from: 2, to: 3 }),
            ([1, 4, 5, 2, 3, 6], Flaw::WrongEnd(5)),
        ] {
            assert_eq!(checker.check(&matrix), Err(flaw));
        }
        assert_eq!(verdict(&mut checker), Verdict::Right);
    }

    #[test]
    fn on_a_large_puzzle_the_verdict_waits_for_the_counter() {
        let mut checker = SolutionChecker::new(&"w=10&h=10".parse().unwrap());
        assert_eq!(checker.work(50), None);
        checker.set_total(None);
        assert!(matches!(verdict(&mut checker), Verdict::Unknown { compared: 0, example: Some(_) }));
        checker.set_total(Some(77_u8.into()));
        assert!(matches!(verdict(&mut checker), Verdict::Missing { count, .. } if count == 77_u8.into()));
    }

    #[test]
    fn the_oracles_solutions_are_right_in_any_order_and_wrong_with_any_left_out() {
        let shuffled = games().prop_flat_map(|game| (Just(game.solutions()).prop_shuffle(), Just(game)));
        check(1000, (shuffled, 0..3_usize), |((solutions, game), omitted)| {
            let puzzle: Puzzle = game.link().parse().unwrap();
            let mut solutions: Vec<_> = solutions.iter().map(|path| game.indices(path)).collect();
            let left_out = solutions.split_off(solutions.len().saturating_sub(omitted));
            let mut checker = SolutionChecker::new(&puzzle);
            for path in solutions {
                assert_eq!(checker.check(&puzzle.numbering(&path)), Ok(path));
            }
            match verdict(&mut checker) {
                Verdict::Missing { count, example } => {
                    assert_eq!(count, left_out.len().into());
                    assert!(left_out.contains(&example.unwrap()));
                }
                other => assert_eq!((other, left_out.len()), (Verdict::Right, 0)),
            }
        });
    }
}
