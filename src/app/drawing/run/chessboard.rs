//! The queens that a program has placed, and the squares that they attack. One square is ten units wide.

use maud::{Markup, html};

use crate::app::drawing::classes;
use crate::lab::{Snapshot, Variable};
use crate::wording::{Lang, say};

/// The array that holds the column of each row's queen, or 0. Its element 0 is not used.
const COLUMNS: &str = "colonna";

/// The variables of an open call that hold the square being tried.
const TRIED_ROW: &str = "riga";
const TRIED_COLUMN: &str = "c";

const MOST_SIDE: usize = 12;

/// A crown, within a square.
const QUEEN: &str = "M2.4 7 1.3 2.9 3.7 4.9 5 1.7 6.3 4.9 8.7 2.9 7.6 7zM2.4 7.6h5.2v1H2.4z";
const CROSS: &str = "M3.6 3.6 6.4 6.4M3.6 6.4 6.4 3.6";

/// A row and a column, from 1.
type Square = (usize, usize);

/// There is none unless the program has the array of the exercise's starting text.
pub(crate) fn of_snapshot(snapshot: &Snapshot, lang: Lang) -> Option<Markup> {
    let table = snapshot.shared.iter().find(|variable| variable.name == COLUMNS)?.table.as_ref()?;
    let [(None, elements)] = &table.rows[..] else { return None };
    let columns: Vec<usize> = elements.iter().map(|text| text.parse().ok()).collect::<Option<_>>()?;
    let side = columns.len().checked_sub(1).filter(|side| (1..=MOST_SIDE).contains(side))?;
    let is_unused = |column: &usize| *column == 0;
    columns.first().is_some_and(is_unused).then(|| picture(&columns[1..], side, tried_square(snapshot), lang))
}

fn tried_square(snapshot: &Snapshot) -> Option<Square> {
    let variables = &snapshot.calls.last()?.variables;
    let value = |name: &str| variables.iter().find(|variable: &&Variable| variable.name == name)?.text.parse().ok();
    value(TRIED_ROW).zip(value(TRIED_COLUMN))
}

fn attacks(queen: Square, square: Square) -> bool {
    let rows_apart = queen.0.abs_diff(square.0);
    let columns_apart = queen.1.abs_diff(square.1);
    queen != square && (rows_apart == 0 || columns_apart == 0 || rows_apart == columns_apart)
}

/// `columns` has the column of each row's queen, or 0.
pub(crate) fn picture(columns: &[usize], side: usize, tried: Option<Square>, lang: Lang) -> Markup {
    let is_on_board = |(row, column): &Square| (1..=side).contains(row) && (1..=side).contains(column);
    let queens: Vec<Square> = (1..).zip(columns.iter().copied()).filter(is_on_board).collect();
    let squares = (1..=side).flat_map(|row| (1..=side).map(move |column| (row, column)));
    let place = |(row, column): Square| format!("translate({} {})", column * 10 - 10, row * 10 - 10);
    let size = side * 10 + 6;
    html! {
        svg.chessboard role="img" aria-label=(say::chessboard_picture(lang, queens.len()))
            viewBox={ "-5 -5 " (size) " " (size) }
        {
            @for number in 1..=side {
                text x=(number * 10 - 5) y="-1.2" { (number) }
                text x="-2.6" y=(number * 10 - 4) { (number) }
            }
            @for square in squares {
                @let is_attacked = queens.iter().any(|&queen| attacks(queen, square));
                @let class = classes(&[("dark", (square.0 + square.1) % 2 == 1), ("attacked", is_attacked)]);
                g class=(class) transform=(place(square)) {
                    rect width="10" height="10" {}
                    @if queens.contains(&square) {
                        path.queen d=(QUEEN) {}
                    } @else if is_attacked {
                        path.cross d=(CROSS) {}
                    }
                }
            }
            rect.frame width=(side * 10) height=(side * 10) {}
            @if let Some(square) = tried.filter(is_on_board) {
                rect.tried x=".5" y=".5" width="9" height="9" transform=(place(square)) {}
            }
        }
    }
}
