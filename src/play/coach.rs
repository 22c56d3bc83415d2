//! The coach: how many solutions each move leaves, and which move lost the game. It reports only what it has proved.

use num_bigint::BigUint;

use crate::count::{Budget, Monitor, total};
use crate::deduce::why_hopeless;
use crate::puzzle::{Index, Puzzle, Strategy};
use crate::search::Walk;

/// How long to look for a completion that could not be counted, in batches. It is a round figure that bounds the wait
/// for one move's advice, at a millisecond each at worst.
const MAX_SEARCH_BATCHES: u64 = 1500;

/// Each count that proves too large divides the budget by this. So all such counts together get at most 8/7 of one
/// budget, however many moves there are.
const BUDGET_CUT: f64 = 8.0;

/// The solutions that remain from a position.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Remaining {
    Exactly(BigUint),
    /// Too many to count, or too hard, but one was found.
    Possible,
    Unknown,
}

impl Remaining {
    const LOST: Self = Self::Exactly(BigUint::ZERO);

    pub fn is_lost(&self) -> bool {
        *self == Self::LOST
    }

    fn can_be_won(&self) -> bool {
        !self.is_lost() && *self != Self::Unknown
    }

    /// The solutions that remain when either of two moves may be made.
    fn or(self, other: Self) -> Self {
        match (self, other) {
            (Self::Exactly(one), Self::Exactly(other)) => Self::Exactly(one + other),
            (one, other) if one.can_be_won() || other.can_be_won() => Self::Possible,
            _ => Self::Unknown,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Advice {
    Move(Index, Remaining),
    Here(Remaining),
    /// The game was lost once this level was placed. Level 1 means that it could never be won.
    /// It is `certain` if the level before could still be won; if not, it may have been lost sooner.
    Fatal {
        level: usize,
        certain: bool,
    },
}

/// Advises on the position at the end of a puzzle's fixed path. Each piece of advice is reported as soon as it is
/// known.
pub(crate) fn advise(position: &Puzzle, mut budget: Budget, report: &mut dyn FnMut(Advice)) {
    let path = position.opening();
    let mut remaining_after = |path: &[Index]| remaining(&position.with_opening(path), &mut budget);
    let hopeless = why_hopeless(position, path).is_some();
    let mut here = if path.len() == position.size() { remaining_after(path) } else { Remaining::LOST };
    for next in position.neighbours(position.head()).filter(|next| !path.contains(next)) {
        let onward = if hopeless { Remaining::LOST } else { remaining_after(&[path, &[next]].concat()) };
        report(Advice::Move(next, onward.clone()));
        here = here.or(onward);
    }
    report(Advice::Here(here.clone()));
    if here.is_lost() {
        // A lost game stays lost, so a binary search finds the first level at which it was.
        let mut not_lost = 0;
        let mut lost = path.len();
        let mut certain = true;
        while not_lost + 1 < lost {
            let middle = not_lost.midpoint(lost);
            let at_middle = remaining_after(&path[..middle]);
            if at_middle.is_lost() {
                lost = middle;
            } else {
                not_lost = middle;
                certain = at_middle.can_be_won();
            }
        }
        report(Advice::Fatal { level: lost, certain });
    }
}

/// Counts the solutions from a position. If that is too much work, it searches for just one.
fn remaining(position: &Puzzle, budget: &mut Budget) -> Remaining {
    if let Ok(count) = total(position, &mut Monitor::new(*budget, &mut |_| true)) {
        return Remaining::Exactly(count);
    }
    // The positions near one that was too large are likely to be too large as well, so they are given up sooner.
    *budget = budget.times(1.0 / BUDGET_CUT);
    let mut walk = Walk::new(&position.with_strategy(Strategy::Warnsdorff));
    if walk.just_solved() || walk.run(MAX_SEARCH_BATCHES * walk.batch_size()) {
        Remaining::Possible
    } else if walk.is_done() {
        Remaining::LOST
    } else {
        Remaining::Unknown
    }
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::any;
    use proptest::sample;

    use super::*;
    use crate::support::{Game, check, games};

    fn advice(position: &Puzzle, budget: Budget) -> Vec<Advice> {
        let mut all = Vec::new();
        advise(position, budget, &mut |advice| all.push(advice));
        all
    }

    #[test]
    fn along_random_games_the_coach_agrees_with_the_oracle() {
        let mut lost_early = 0;
        // A choice for each move of the longest game.
        let choices = vec(any::<sample::Index>(), 18);
        check(1200, (games(), choices), |(game, choices)| {
            let game = Game { path: Vec::new(), ..game };
            let puzzle: Puzzle = game.link().parse().unwrap();
            let solutions: Vec<_> = game.solutions().iter().map(|solution| game.indices(solution)).collect();
            let through = |path: &[Index]| solutions.iter().filter(|solution| solution.starts_with(path)).count();
            let mut path = vec![puzzle.start()];
            loop {
                let legal: Vec<Index> =
                    puzzle.neighbours(path[path.len() - 1]).filter(|next| !path.contains(next)).collect();
                let counts: Vec<usize> = legal.iter().map(|&next| through(&[&path[..], &[next]].concat())).collect();
                assert!(legal.is_empty() || counts.iter().sum::<usize>() == through(&path));
                let fatal = (1..=path.len()).find(|&level| through(&path[..level]) == 0);
                lost_early += usize::from(fatal.is_some_and(|level| 1 < level && level < path.len()));
                let expected = |remaining: &dyn Fn(usize) -> Remaining| -> Vec<Advice> {
                    let moves = legal.iter().zip(&counts).map(|(&next, &count)| Advice::Move(next, remaining(count)));
                    let fatal = fatal.map(|level| Advice::Fatal { level, certain: true });
                    moves.chain([Advice::Here(remaining(through(&path)))]).chain(fatal).collect()
                };
                let position = puzzle.with_opening(&path);
                let exact = |count: usize| Remaining::Exactly(count.into());
                assert_eq!(advice(&position, Budget::QUICK), expected(&exact), "{position}");
                // With no budget for counting, it still tells the won from the lost.
                let vague = |count| if count == 0 { Remaining::LOST } else { Remaining::Possible };
                assert_eq!(advice(&position, Budget::QUICK.times(-1.0)), expected(&vague), "{position}");
                if legal.is_empty() {
                    break;
                }
                path.push(*choices[path.len() - 1].get(&legal));
            }
        });
        assert!(lost_early > 300, "{lost_early}");
    }

    #[test]
    fn not_knowing_is_never_taken_for_lost() {
        assert_eq!(Remaining::LOST.or(Remaining::Unknown), Remaining::Unknown);
        assert_eq!(Remaining::Unknown.or(Remaining::Exactly(2_u8.into())), Remaining::Possible);
    }
}
