//! L, X, Y: one column for each level, with the move made from it.

use maud::{Markup, html};

use super::figure::arrow;
use crate::app::common::BoardView;
use crate::app::drawing::{Item, Screen, classes};
use crate::app::stage::layout::{Rect, stack_width};
use crate::puzzle::{Move, Order};
use crate::wording::{Lang, say};

/// Below this width, the labels leave out their notes.
const NARROW: f64 = 36.0;

pub fn draw(screen: &mut Screen, board: &BoardView, panel: Rect, lang: Lang) {
    screen.flag("stack", "data-narrow", panel.width < NARROW);
    let levels = &board.levels;
    let moves = board.puzzle.moves();
    let size = board.puzzle.size();
    let mut row = |id: &str, name: Markup, text: &dyn Fn(usize) -> Option<String>| {
        let markup = html! {
            th scope="row" { (name) }
            @for level in 1..=size {
                @if id == "stack-levels" { th scope="col" data-level=(level) { span {} } }
                @else { td data-level=(level) { span {} } }
            }
        };
        let items = (0..size).map(|at| {
            let spent = id == "stack-l" && levels.get(at).is_some_and(|&(_, next)| next == Some(moves.len() as i32));
            let class = classes(&[("used", at < levels.len()), ("current", at + 1 == levels.len()), ("spent", spent)]);
            Item { text: text(at).unwrap_or_default(), class, ..Item::default() }
        });
        screen.grid(id, markup, items.collect());
    };
    let name = |letter: &str, words: String| html! { b { (letter) } " " (words) };
    let next = match board.puzzle.strategy().order() {
        Order::Listed => say::stack_l(lang),
        Order::FewestOnwardFirst => say::stack_l_ordered(lang),
    };
    let next = html! { (name("L", next)) " " small { (say::stack_spent(lang, moves.len())) } };
    row("stack-levels", name("", say::stack_level(lang)), &|at| Some((at + 1).to_string()));
    row("stack-l", next, &|at| Some(levels.get(at)?.1?.to_string()));
    row("stack-made", name("", say::stack_made(lang)), &|at| {
        let step = Move::between(levels.get(at)?.0, levels.get(at + 1)?.0);
        let number = moves.iter().position(|&known| known == step).map_or("?".into(), |number| number.to_string());
        Some(format!("{number}{}", arrow(step)))
    });
    row("stack-x", name("X", say::stack_x(lang)), &|at| Some(levels.get(at)?.0.x.to_string()));
    row("stack-y", name("Y", say::stack_y(lang)), &|at| Some(levels.get(at)?.0.y.to_string()));
    keep_in_view(screen, board, panel);
}

/// Scrolls a long stack sideways so that the current level shows.
fn keep_in_view(screen: &mut Screen, board: &BoardView, panel: Rect) {
    let level = board.levels.len().max(1);
    let levels = board.puzzle.size();
    if panel.width < stack_width(levels as f64) {
        let key = format!("{level}/{levels} {} {}", panel.width, board.puzzle.strategy().name());
        screen.reveal("stack", &format!("[data-level='{level}']"), key);
    }
}
