//! The grid that every board shares.

use maud::{Markup, html};

use super::screen::{Item, Screen};
use crate::deduce::is_dark;
use crate::puzzle::Puzzle;

/// Tells the style sheet the board's shape.
pub fn lay_out(screen: &mut Screen, puzzle: &Puzzle) {
    let (width, height) = (puzzle.width(), puzzle.height());
    screen.attribute("page", "style", format!("--w:{width};--h:{height};--levels:{}", puzzle.size()));
    let shape = match (width, height) {
        (..=8, ..=8) => "small",
        (..=20, _) if width < height * 3 => "large",
        _ => "wide",
    };
    screen.attribute("page", "data-shape", shape);
}

pub fn frame(width: usize, height: usize) -> Markup {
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
    screen.grid(id, frame(puzzle.width(), puzzle.height()), items);
}
