//! Inputs for the property tests. Each shrinks towards a small and plain one.

use proptest::collection::vec;
use proptest::option;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::oracle::{Game, Point};

/// Some of these pieces, strung together.
pub fn texts(pieces: &[&'static str]) -> impl Strategy<Value = String> + use<> {
    vec(select(pieces.to_vec()), 0..14).prop_map(|pieces| pieces.concat())
}

/// Puzzles small enough for the oracle, with any of holes, an end, a fixed path and one-way moves.
pub fn games() -> impl Strategy<Value = Game> {
    games_on(boards())
}

/// The like, on some bare boards.
pub fn games_on(boards: impl Strategy<Value = Game>) -> impl Strategy<Value = Game> {
    // An `Index` picks from a list that is made later, so the parts are drawn, and shrunk, each on its own.
    let pick = any::<Index>;
    let holes = vec(pick(), 0..3);
    let end = option::weighted(1.0 / 3.0, pick());
    let tries = prop_oneof![3 => Just(Vec::new()), 1 => vec(pick(), 0..12)];
    (boards, holes, pick(), end, tries).prop_map(|(mut game, holes, start, end, tries)| {
        let mut cells = game.cells();
        for hole in holes.iter().take(cells.len() - 1) {
            game.holes.push(cells.remove(hole.index(cells.len())));
        }
        game.start = *start.get(&cells);
        game.end = end.map(|end| *end.get(&cells));
        game.path = fixed_path(&game, &tries);
        game
    })
}

/// A puzzle, and a link to it that names one of the ways of searching.
pub fn games_with_any_strategy() -> impl Strategy<Value = (Game, String)> {
    (games(), select(&["plain", "prune", "warnsdorff"])).prop_map(|(game, strategy)| {
        let link = format!("{}&strategy={strategy}", game.link());
        (game, link)
    })
}

/// Moves on a bare board. A piece with many moves gets fewer cells, so that the oracle stays quick.
fn boards() -> impl Strategy<Value = Game> {
    (1..=5, any::<Index>(), move_lists()).prop_map(|(width, height, moves)| {
        let most_cells = if moves.len() > 5 { 12 } else { 18 };
        let heights: Vec<i32> = (1..=6).filter(|height| width * height <= most_cells).collect();
        Game { width, height: *height.get(&heights), moves, ..Game::default() }
    })
}

/// Moves in any order: the four orthogonal ones or six, with a few more, or else only arbitrary ones.
fn move_lists() -> impl Strategy<Value = Vec<Point>> {
    let steps = |how_many| vec((-2..=2, -2..=2), how_many);
    let parts = prop_oneof![
        2 => (Just(Game::default().moves), steps(0..3)),
        1 => (Just(vec![(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, -1)]), steps(0..3)),
        1 => (Just(vec![(1, 0)]), steps(2..9)),
    ];
    let distinct = (parts, any::<bool>()).prop_map(|((mut moves, extra), both_ways)| {
        for (dx, dy) in extra {
            moves.push((dx, dy));
            moves.extend(both_ways.then_some((-dx, -dy)));
        }
        moves.retain(|&step| step != (0, 0));
        moves.sort_unstable();
        moves.dedup();
        moves
    });
    // Without one of its moves, even an orthogonal piece has a move that goes one way only.
    (distinct.prop_shuffle(), prop::bool::weighted(0.2)).prop_map(|(mut moves, drop_one)| {
        if drop_one && moves.len() > 1 {
            moves.pop();
        }
        moves
    })
}

/// The cells that the piece visits from the start, when it tries these moves and skips those that are not legal.
fn fixed_path(game: &Game, tries: &[Index]) -> Vec<Point> {
    let (cells, mut path, mut here) = (game.cells(), Vec::new(), game.start);
    for step in tries {
        let (dx, dy) = step.get(&game.moves);
        let there = (here.0 + dx, here.1 + dy);
        if cells.contains(&there) && there != game.start && !path.contains(&there) {
            path.push(there);
            here = there;
        }
    }
    path
}
