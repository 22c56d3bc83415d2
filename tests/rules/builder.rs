//! The typed way to make a puzzle, against the links that say the same.

use percorsi::{Cell, Move, Puzzle, PuzzleBuilder, Strategy};
use proptest::collection::vec;
use proptest::option;
use proptest::prelude::{Strategy as _, prop_oneof};
use proptest::sample::select;

use crate::support::{Game, Point, check, games};

fn builder(game: &Game) -> PuzzleBuilder {
    let cell = |(x, y): Point| Cell::new(x, y);
    let holes: Vec<Cell> = game.holes.iter().copied().map(cell).collect();
    let moves: Vec<Move> = game.moves.iter().map(|&(dx, dy)| Move::new(dx, dy)).collect();
    let builder = Puzzle::builder(game.width, game.height).holes(&holes).start(cell(game.start)).moves(&moves);
    match game.end {
        Some(end) => builder.end(cell(end)),
        None => builder,
    }
}

#[test]
fn the_defaults_are_the_original_puzzle() {
    assert_eq!(Puzzle::builder(5, 5).build(), Ok(Puzzle::default()));
}

#[test]
fn presets_and_strategies_are_those_that_links_name() {
    for (moves, strategy, link) in [
        (Move::ORTHOGONAL, Strategy::Plain, "w=6&h=4"),
        (Move::HUNDRED, Strategy::Prune, "w=6&h=4&moves=hundred&strategy=prune"),
        (Move::DIAMOND, Strategy::Plain, "w=6&h=4&moves=diamond"),
        (Move::KNIGHT, Strategy::Warnsdorff, "w=6&h=4&moves=knight&strategy=warnsdorff"),
        (Move::KING, Strategy::Plain, "w=6&h=4&moves=king"),
    ] {
        assert_eq!(Puzzle::builder(6, 4).moves(moves).strategy(strategy).build().unwrap().to_string(), link);
    }
}

#[test]
fn a_built_puzzle_equals_the_one_read_from_its_link() {
    check(500, games(), |game| {
        let game = Game { path: Vec::new(), ..game };
        assert_eq!(builder(&game).build(), Ok(game.link().parse().unwrap()));
    });
}

#[test]
fn any_numbers_are_taken_or_refused_as_in_a_link() {
    let number = || prop_oneof![12 => 1..=4, 1 => select(&[0, -1, 31, 32, 33, 65_536, i32::MIN, i32::MAX])];
    let point = || (number(), number());
    let games = (point(), point(), option::of(point()), vec(point(), 0..3), vec(point(), 0..4)).prop_map(
        |((width, height), start, end, holes, moves)| Game { width, height, start, end, holes, moves, path: vec![] },
    );
    let (mut taken, mut refused) = (0, 0);
    check(5000, games, |game| {
        let built = builder(&game).build().map_err(|error| error.to_string());
        assert_eq!(built, game.link().parse::<Puzzle>().map_err(|error| error.to_string()));
        taken += usize::from(built.is_ok());
        refused += usize::from(built.is_err());
    });
    assert!(taken > 100 && refused > 1000, "{taken} {refused}");
}
