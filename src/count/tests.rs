//! Each method of counting against the naive oracle, and the published counts.

use proptest::prelude::{Just, prop_oneof};

use super::state::Wide;
use super::*;
use crate::support::{Game, check, games, reference};

fn counted(puzzle: &Puzzle, side: Side) -> Count {
    count_by(puzzle, side, &mut Meter::new(Budget::FULL, &mut |_| true)).unwrap()
}

/// The oracle's count for each cell.
fn expected(game: &Game, side: Side) -> Vec<BigUint> {
    let mut counts = game.finals().concat();
    if side == Side::First {
        counts.fill(0);
        for start in game.cells() {
            let from_there = Game { start, path: Vec::new(), ..game.clone() };
            counts[usize::from(game.indices(&[start])[0])] = from_there.solutions().len() as u64;
        }
    }
    counts.into_iter().map(BigUint::from).collect()
}

#[test]
fn every_method_agrees_with_the_oracle() {
    let (mut solvable, mut one_way) = (0, 0);
    let sides = prop_oneof![3 => Just(Side::Last), 1 => Just(Side::First)];
    check(4000, (games(), sides), |(game, side)| {
        let puzzle: Puzzle = game.link().parse().unwrap();
        let expected = expected(&game, side);
        let some = expected.iter().any(|count| *count != BigUint::ZERO);
        let expected = Ok(expected);
        assert_eq!(Ok(counted(&puzzle, side).cells), expected, "{side:?} {puzzle}");

        let mut watch = |share: f64| (0.0..1.001).contains(&share);
        let mut meter = Meter::new(Budget { frontier: 0.0, ..Budget::FULL }, &mut watch);
        assert_eq!(count_by(&puzzle, side, &mut meter).map(|count| count.cells), expected, "{side:?} {puzzle}");

        let sweepable = match side {
            Side::First => puzzle.size() > 1,
            _ => game.path.len() + 1 < puzzle.size() && puzzle.end().is_none_or(|end| !puzzle.opening().contains(&end)),
        };
        if sweepable {
            meter.budget = Budget::FULL;
            let plan = Plan::best(&Graph::new(&puzzle, side)).unwrap();
            assert_eq!(frontier::count(&plan, &mut meter), expected, "{side:?} {puzzle}");
            assert_eq!(frontier::sweep::<Wide, true>(&plan, &mut meter), expected, "{side:?} {puzzle}");
            if !plan.one_way {
                assert_eq!(frontier::sweep::<Wide, false>(&plan, &mut meter), expected, "{side:?} {puzzle}");
            }
            solvable += usize::from(some);
            one_way += usize::from(some && plan.one_way);
        }
    });
    assert!(solvable > 1000 && one_way > 200, "{solvable} {one_way}");
}

#[test]
fn published_totals_from_every_start_and_of_closed_tours_match() {
    for (table, side, read) in
        [("all_starts", Side::First, Count::total as fn(&Count) -> String), ("closed", Side::Last, Count::closed)]
    {
        for row in reference(table) {
            let puzzle = row["link"].as_str().unwrap().parse().unwrap();
            assert_eq!(read(&counted(&puzzle, side)), row["total"], "{table} {puzzle}");
        }
    }
}

#[test]
fn a_count_stops_when_its_watcher_says_so_or_its_budget_ends() {
    for link in ["w=8&h=8", "w=6&h=6&moves=hundred"] {
        let puzzle = link.parse().unwrap();
        assert_eq!(count_by(&puzzle, Side::Last, &mut Meter::new(Budget::FULL, &mut |_| false)), Err(TooLarge));
        let small = Budget { frontier: 1e4, search: 1e4 };
        assert_eq!(count_by(&puzzle, Side::Last, &mut Meter::new(small, &mut |_| true)), Err(TooLarge));
    }
}
