//! The grid around the `@` on which moves are picked.

use super::board;
use crate::puzzle::{Cell, Move, Puzzle};
use crate::web::dom::{self, Item};

/// How far the grid reaches from the piece. Longer moves are typed.
const REACH: i32 = 3;

/// The move that a cell of the grid stands for.
pub fn move_at(cell: Cell) -> Move {
    Move::between(Cell::new(REACH + 1, REACH + 1), cell)
}

pub fn draw(puzzle: &Puzzle) {
    let side = 2 * REACH + 1;
    let items = (1..=side).flat_map(|y| (1..=side).map(move |x| move_at(Cell::new(x, y)))).map(|step| {
        let (text, class) = match puzzle.moves().iter().position(|&known| known == step) {
            Some(number) => (number.to_string(), "chosen"),
            None if step.reach() == 0 => ("@".into(), "piece"),
            None => (String::new(), ""),
        };
        Item { text, class: class.into(), ..Item::default() }
    });
    dom::grid("move-grid", board::frame(side as usize, side as usize), items.collect());
}
