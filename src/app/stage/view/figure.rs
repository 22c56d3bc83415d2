//! The move figure: the piece, with its moves numbered around it.

use maud::{Markup, html};

use crate::app::common::BoardView;
use crate::app::drawing::Screen;
use crate::app::drawing::picture::tenths;
use crate::puzzle::Move;
use crate::search::Event;
use crate::wording::{Lang, say};

/// Longer moves would make the figure too small to read, so they are listed.
const MAX_REACH: i32 = 4;

/// The arrow nearest to a move's direction. A side under two fifths of the other, about tan 22.5°, counts as none.
pub fn arrow(step: Move) -> char {
    let side = |own: i32, other: i32| if own.abs() * 5 < other.abs() * 2 { 1 } else { (own.signum() + 1) as usize };
    [['↖', '↑', '↗'], ['←', '·', '→'], ['↙', '↓', '↘']][side(step.dy, step.dx)][side(step.dx, step.dy)]
}

pub fn draw(screen: &mut Screen, board: &BoardView, lang: Lang) {
    let moves = || board.puzzle.moves().iter().copied().enumerate();
    let is_tried = |number| matches!(board.event, Event::Tried { step, .. } if step == number);
    let reach = moves().map(|(_, step)| step.reach()).max().unwrap_or(1);
    let names: Vec<String> =
        moves().map(|(number, step)| say::move_label(lang, number, lang.move_name(step))).collect();
    let corner = -10 * reach - 5;
    let side = 20 * reach + 10;
    let figure = html! {
        @if reach > MAX_REACH {
            ul tabindex="0" {
                @for (number, step) in moves() {
                    li.current[is_tried(number)] { b { (number) } " " (arrow(step)) " " (step.dx) "," (step.dy) }
                }
            }
        } @else {
            svg role="img" aria-label=(names.join("; ")) viewBox=(format!("{corner} {corner} {side} {side}")) {
                @if reach > 1 {
                    @for dy in -reach..=reach { @for dx in -reach..=reach { (square("blank", Move::new(dx, dy), "")) } }
                }
                (square("piece", Move::new(0, 0), "@"))
                @for (number, step) in moves() {
                    (square(if is_tried(number) { "move current" } else { "move" }, step, &number.to_string()))
                }
            }
        }
    };
    screen.html("figure", figure);
}

fn square(class: &str, step: Move, text: &str) -> Markup {
    let x = step.dx * 10;
    let y = step.dy * 10;
    html! {
        g class=(class) {
            rect x=(tenths(f64::from(x) - 4.7)) y=(tenths(f64::from(y) - 4.7)) width="9.4" height="9.4" rx="2" {}
            text x=(x) y=(y) dy=".35em" { (text) }
        }
    }
}
