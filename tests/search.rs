//! The step engine against the naive oracle and published counts.

mod support;

use percorsi::{Puzzle, Search};
use serde_json::json;
use support::{Game, reference};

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

#[test]
fn the_original_follows_the_oracle_cycle_for_cycle() {
    assert_follows_oracle(&Puzzle::default(), &Game::default());
}

#[test]
fn the_original_has_the_published_counts() {
    let row = &reference("search")[0];
    let mut search = Search::new(&Puzzle::default());
    assert!(search.advance_to_solution(u64::MAX));
    assert_eq!(search.cycle(), 60);
    assert!(!search.advance(u64::MAX));
    assert_eq!(
        json!([search.cycle(), search.solution_count(), search.finals()]),
        json!([row["cycles"], row["solutions"], row["finals"]])
    );
}
