//! The grid that Matrice and Caselle finali share.

use crate::deduce::is_dark;
use crate::puzzle::Puzzle;
use crate::web::dom::{self, Item};

/// Tells the style sheet the board's shape.
pub fn lay_out(puzzle: &Puzzle) {
    let (width, height) = (puzzle.width(), puzzle.height());
    dom::attribute("page", "style", &format!("--w:{width};--h:{height};--levels:{}", puzzle.size()));
    let shape = match (width, height) {
        (..=8, ..=8) => "small",
        (..=20, _) if width < height * 3 => "large",
        _ => "wide",
    };
    dom::attribute("page", "data-shape", shape);
}

/// The markup of an empty grid.
pub fn frame(width: usize, height: usize) -> String {
    let mut frame = String::new();
    for y in 1..=height {
        frame += r#"<div role="row">"#;
        for x in 1..=width {
            frame += &format!(r#"<div role="gridcell" data-x="{x}" data-y="{y}"><span></span></div>"#);
        }
        frame += "</div>";
    }
    frame
}

/// The style that makes room for the longest line among some items.
pub fn room_for(items: &[Item], least: usize) -> String {
    let lengths = items.iter().flat_map(|item| item.text.lines()).map(|line| line.chars().count());
    format!("--digits:{}", lengths.fold(least, usize::max))
}

/// Draws one item in each cell.
pub fn draw(id: &'static str, puzzle: &Puzzle, mut items: Vec<Item>) {
    for (index, item) in (0..).zip(&mut items) {
        if !puzzle.is_open(index) {
            *item = Item { class: "hole".into(), ..Item::default() };
        } else if is_dark(puzzle, index) {
            item.class += " dark";
        }
    }
    dom::grid(id, frame(puzzle.width(), puzzle.height()), items);
}
