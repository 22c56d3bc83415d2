//! The step engine against the naive oracle and published counts.

mod support;

use percorsi::{Puzzle, Search};
use serde_json::json;
use support::{Game, reference, seeds};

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
    for mut random in seeds(1500) {
        let game = Game::random(&mut random);
        assert_follows_oracle(&game.link().parse().unwrap(), &game);
    }
}

#[test]
fn long_strides_land_where_single_cycles_do() {
    for mut random in seeds(1500) {
        let puzzle = Game::random(&mut random).link().parse().unwrap();
        let (mut strider, mut stepper) = (Search::new(&puzzle), Search::new(&puzzle));
        while !stepper.is_done() {
            let stride = random.u64(..2000);
            strider.advance(stride);
            for _ in 0..stride {
                stepper.advance(1);
            }
            assert_eq!(everything(&strider), everything(&stepper), "{puzzle}");
        }
    }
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
fn every_reference_search_matches() {
    for row in reference("search") {
        let mut search = Search::new(&row["link"].as_str().unwrap().parse().unwrap());
        assert!(!search.advance(u64::MAX));
        let found = json!([search.cycle(), search.solution_count(), search.finals()]);
        assert_eq!(found, json!([row["cycles"], row["solutions"], row["finals"]]), "{}", row["link"]);
    }
}
