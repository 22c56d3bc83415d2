//! The step engine against the naive oracle and published counts.

use percorsi::{Puzzle, Search};
use proptest::collection::vec;
use proptest::strategy::Strategy;
use serde_json::json;

use crate::support::{Game, check, games, reference};

fn assert_follows_oracle(puzzle: &Puzzle, game: &Game) {
    let mut search = Search::new(puzzle);
    let (mut cycle, mut solutions) = (0, 0);
    game.replay(&mut |moment| {
        solutions += u64::from(moment.solved);
        let path: Vec<_> = search.path().iter().map(|cell| (cell.x, cell.y)).collect();
        assert_eq!(
            (search.cycle(), &path[..], &search.next_moves()[..], search.solution_count(), search.is_done()),
            (cycle, moment.path, moment.tried, solutions, moment.path.is_empty()),
            "{game:?}"
        );
        search.advance(1);
        cycle += 1;
    });
    assert_eq!(search.finals(), game.finals(), "{game:?}");
}

fn everything(search: &Search) -> impl PartialEq + std::fmt::Debug {
    (search.cycle(), search.path(), search.next_moves(), search.solution_count(), search.finals())
}

#[test]
fn the_original_follows_the_oracle_cycle_for_cycle() {
    assert_follows_oracle(&Puzzle::default(), &Game::default());
}

#[test]
fn random_puzzles_follow_the_oracle_cycle_for_cycle() {
    check(1500, games(), |game| {
        assert_follows_oracle(&game.link().parse().unwrap(), &game);
    });
}

#[test]
fn long_strides_land_where_single_cycles_do() {
    // The strides repeat until the search ends, so they must not all be 0.
    let strides =
        vec(0..2000_u64, 1..20).prop_filter("no progress", |strides| strides.iter().any(|&stride| stride > 0));
    check(1500, (games(), strides), |(game, strides)| {
        let mut strides = strides.into_iter().cycle();
        let puzzle = game.link().parse().unwrap();
        let (mut strider, mut stepper) = (Search::new(&puzzle), Search::new(&puzzle));
        while !stepper.is_done() {
            let stride = strides.next().unwrap();
            strider.advance(stride);
            for _ in 0..stride {
                stepper.advance(1);
            }
            assert_eq!(everything(&strider), everything(&stepper), "{puzzle}");
        }
    });
}

#[test]
fn long_strides_land_where_single_cycles_do_on_large_boards_too() {
    for link in ["w=9&h=7", "w=8&h=8", "w=20&h=20", "w=10&h=10&moves=hundred", "w=9&h=9&moves=1,0;0,1;-1,-1;-2,0;0,-1"]
    {
        let puzzle = link.parse().unwrap();
        let (mut strider, mut stepper) = (Search::new(&puzzle), Search::new(&puzzle));
        strider.advance(300_000);
        for _ in 0..300_000 {
            stepper.advance(1);
        }
        assert_eq!(everything(&strider), everything(&stepper), "{puzzle}");
    }
}

#[test]
fn the_matrix_numbers_the_cells_of_the_path() {
    check(500, games(), |game| {
        let mut expected = vec![0; (game.width * game.height) as usize];
        for (number, cell) in (1..).zip(game.indices(&[&[game.start], &game.path[..]].concat())) {
            expected[usize::from(cell)] = number;
        }
        assert_eq!(Search::new(&game.link().parse().unwrap()).matrix().concat(), expected);
    });
}

#[test]
fn every_reference_search_matches() {
    for row in reference("search") {
        let mut search = Search::new(&row["link"].as_str().unwrap().parse().unwrap());
        assert!(!search.advance(u64::MAX));
        let found = json!([search.cycle(), search.solution_count(), search.finals()]);
        assert_eq!(found, json!([row["cycles"], row["solutions"], row["finals"]]), "{}", row["link"]);
    }
}
