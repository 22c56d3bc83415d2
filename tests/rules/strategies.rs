//! Pruning and Warnsdorff's order, against the naive oracle and the limits that they must keep.

use percorsi::{Puzzle, Search};

use crate::support::{Game, Point, check, games};

fn start(link: &str) -> Search {
    Search::new(&link.parse::<Puzzle>().unwrap())
}

/// Every solution, in the order found.
fn solutions(link: &str) -> Vec<Vec<Point>> {
    let path = |search: &Search| search.path().iter().map(|cell| (cell.x, cell.y)).collect();
    let mut search = start(link);
    let mut found = Vec::from_iter((search.solution_count() == 1).then(|| path(&search)));
    while search.advance_to_solution(u64::MAX) {
        found.push(path(&search));
    }
    found
}

/// Where a solution comes in Warnsdorff's order: for each move, the onward moves that it left, and its number.
fn rank(game: &Game, solution: &[Point]) -> Vec<(usize, usize)> {
    let rank = |at: usize| {
        let ((x, y), (to_x, to_y)) = (solution[at - 1], solution[at]);
        let onward = game.moves.iter().filter(|(dx, dy)| solution[at + 1..].contains(&(to_x + dx, to_y + dy)));
        (onward.count(), game.moves.iter().position(|&step| step == (to_x - x, to_y - y)).unwrap())
    };
    (1..solution.len()).map(rank).collect()
}

#[test]
fn each_strategy_finds_the_oracles_solutions_in_its_own_order() {
    check(3000, games(), |game| {
        let mut expected = game.solutions();
        assert_eq!(solutions(&format!("{}&strategy=prune", game.link())), expected, "{game:?}");
        expected.sort_by_cached_key(|solution| rank(&game, solution));
        assert_eq!(solutions(&format!("{}&strategy=warnsdorff", game.link())), expected, "{game:?}");
    });
}

#[test]
fn pruning_keeps_within_its_limits_from_a_corner() {
    for (side, most, solutions) in [(5, 12_500, 824), (6, 430_000, 22_144)] {
        let mut search = start(&format!("w={side}&h={side}&strategy=prune"));
        let (mut positions, mut level) = (1, 1);
        while search.advance(1) {
            let now = search.path().len();
            positions += usize::from(now > level);
            level = now;
        }
        println!("{side}×{side}: {positions} positions, {} cycles", search.cycle());
        assert!(positions <= most, "{positions}");
        assert_eq!(search.solution_count(), solutions);
    }
}

#[test]
fn warnsdorff_solves_the_classic_games_from_every_start() {
    for (side, moves) in [(8, "knight"), (10, "hundred")] {
        let mut worst = 0;
        for (x, y) in (Game { width: side, height: side, ..Game::default() }).cells() {
            let mut search = start(&format!("w={side}&h={side}&moves={moves}&start={x},{y}&strategy=warnsdorff"));
            assert!(search.advance_to_solution(6_000_000), "{moves} from {x},{y}");
            worst = worst.max(search.cycle());
        }
        println!("{moves}: {worst} cycles at worst");
    }
}
