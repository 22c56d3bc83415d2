//! The grid that every board shares.

use maud::{Markup, html};

use super::screen::{Item, Screen, classes};
use crate::deduce::is_dark;
use crate::puzzle::{Cell, Puzzle};

/// The least room for a number of two digits on a ruler. With less, a ruler has every fifth number.
const RULER_STEP: f64 = 0.85;

/// Numbers the columns and the rows of the board `#<id>`, whose cells are this wide and high, and marks the piece's.
pub fn draw_rulers(screen: &mut Screen, id: &str, puzzle: &Puzzle, (across, down): (f64, f64), piece: Option<Cell>) {
    draw_ruler(screen, &format!("{id}-x"), puzzle.width(), across, piece.map(|cell| cell.x));
    draw_ruler(screen, &format!("{id}-y"), puzzle.height(), down, piece.map(|cell| cell.y));
}

fn draw_ruler(screen: &mut Screen, id: &str, count: usize, step: f64, current: Option<i32>) {
    let items = (1..=count as i32).map(|number| {
        let is_current = current == Some(number);
        let is_near_current = current.is_some_and(|current| current.abs_diff(number) < 3);
        let is_shown = step >= RULER_STEP || is_current || (number % 5 == 0 && !is_near_current);
        let text = if is_shown { number.to_string() } else { String::new() };
        Item { text, class: classes(&[("current", is_current)]), ..Item::default() }
    });
    screen.grid(id, html! { @for _ in 0..count { div { span {} } } }, items.collect());
}

pub fn grid_markup(width: usize, height: usize) -> Markup {
    html! {
        @for y in 1..=height {
            div role="row" { @for x in 1..=width { div role="gridcell" data-x=(x) data-y=(y) { span {} } } }
        }
    }
}

/// The style that makes room for the longest line among some items.
pub fn room_for(items: &[Item], least: usize) -> String {
    let lengths = items.iter().flat_map(|item| item.text.lines()).map(|line| line.chars().count());
    format!("--digits:{}", lengths.fold(least, usize::max))
}

/// The style of a cell that has this share of the largest count. The faintest tint still shows.
pub fn heat(share: f64) -> String {
    if share > 0.0 { format!("--heat:{}%", (15.0 + 85.0 * share) as u32) } else { String::new() }
}

/// Draws one item in each cell.
pub fn draw(screen: &mut Screen, id: &str, puzzle: &Puzzle, mut items: Vec<Item>) {
    for (index, item) in (0..).zip(&mut items) {
        if !puzzle.is_open(index) {
            *item = Item { class: "hole".into(), ..Item::default() };
        } else if is_dark(puzzle, index) {
            item.class += " dark";
        }
    }
    screen.grid(id, grid_markup(puzzle.width(), puzzle.height()), items);
}
