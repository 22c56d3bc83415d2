//! Simple reasons why a position has no solution. Each reason is a proof. A position with no reason may still have
//! none.

mod colours;
mod reason;
mod set;
mod shape;

pub(crate) use colours::{Colouring, ends_on_dark, is_dark, may_be_last};
pub(crate) use reason::Reason;
pub(crate) use set::CellSet;
pub(crate) use shape::Pruner;

use crate::puzzle::{Index, Puzzle};

/// Why a path from the start cannot become a solution, where there is a simple reason.
pub(crate) fn why_hopeless(puzzle: &Puzzle, path: &[Index]) -> Option<Reason> {
    let head = *path.last()?;
    let pruner = Pruner::new(puzzle);
    let free = CellSet::free(puzzle, path);
    let mut by_shape = pruner.why_dead(&free, head);
    if by_shape.is_none() {
        let wrong_colour = pruner.forced_ends(&free, head).cells().find(|&cell| !may_be_last(puzzle, cell));
        by_shape = wrong_colour.map(Reason::LastColour);
    }
    // The reason that is easiest to see comes first: a pupil sees a cell that is cut off sooner than a count of
    // colours.
    match (colours::why_impossible(puzzle), by_shape) {
        (Some(kept @ Reason::ColourKept(_)), _) => Some(kept),
        (_, Some(reason @ (Reason::Unreachable(_) | Reason::EndTaken(_)))) => Some(reason),
        (by_colours, _) => by_colours.or(by_shape),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::support::{check, games};

    fn reason(link: &str) -> Option<Reason> {
        let puzzle: Puzzle = link.parse().unwrap();
        why_hopeless(&puzzle, puzzle.opening())
    }

    #[test]
    fn each_reason_carries_its_evidence() {
        assert_eq!(reason("w=2&h=2&moves=diamond"), Some(Reason::ColourKept(CellSet::of([1, 2]))));
        assert_eq!(reason("start=2,1"), Some(Reason::ColourCount { same: 12, other: 13 }));
        assert_eq!(reason("end=2,1"), Some(Reason::EndColour(1)));
        assert_eq!(reason("path=2,1;2,2;2,3"), Some(Reason::LastColour(5)));
        assert_eq!(reason("end=1,1"), Some(Reason::EndTaken(0)));
        assert_eq!(reason("w=3&h=3&moves=knight"), Some(Reason::Unreachable(CellSet::of([4]))));
        assert_eq!(reason("w=4&h=1&start=2,1"), Some(Reason::Split(CellSet::of([0]))));
        assert_eq!(reason("w=4&h=3&start=2,1&holes=1,2;4,2;1,1;4,1"), Some(Reason::ForcedEnds(CellSet::of([8, 11]))));
        for link in ["", "w=1&h=1", "start=2,1&moves=king", "moves=hundred&start=2,1", "w=20&h=20", "w=10&h=10"] {
            assert_eq!(reason(link), None, "{link}");
        }
    }

    #[test]
    fn nothing_called_hopeless_has_a_solution() {
        let mut refused = 0;
        let mut passed = 0;
        check(3000, games(), |game| {
            let puzzle: Puzzle = game.link().parse().unwrap();
            refused += usize::from(why_hopeless(&puzzle, &[puzzle.start()]).is_some());
            for solution in game.solutions().iter().take(10) {
                let path = game.indices(solution);
                for level in 1..=path.len() {
                    assert_eq!(why_hopeless(&puzzle, &path[..level]), None, "{game:?} {solution:?}");
                    passed += 1;
                }
            }
        });
        assert!(refused > 500 && passed > 5000, "{refused} {passed}");
    }
}
