//! The grid that Matrice and Caselle finali share.

use crate::puzzle::Puzzle;
use crate::web::dom::{self, Item};

/// Tells the style sheet the board's shape.
pub fn lay_out(puzzle: &Puzzle) {
    let (width, height) = (puzzle.width(), puzzle.height());
    dom::attribute("page", "style", &format!("--w:{width};--h:{height};--levels:{}", puzzle.size()));
}

/// Draws one item in each cell.
pub fn draw(id: &'static str, puzzle: &Puzzle, mut items: Vec<Item>) {
    let mut frame = String::new();
    for y in 1..=puzzle.height() {
        frame += r#"<div role="row">"#;
        for x in 1..=puzzle.width() {
            frame += &format!(r#"<div role="gridcell" data-x="{x}" data-y="{y}"><span></span></div>"#);
        }
        frame += "</div>";
    }
    for hole in puzzle.indices().filter(|&index| !puzzle.is_open(index)) {
        items[usize::from(hole)] = Item { class: "hole".into(), ..Item::default() };
    }
    let digits = items.iter().map(|item| item.text.chars().count()).max().unwrap_or(0);
    let digits = digits.max(puzzle.size().to_string().len()).max(2);
    dom::attribute(id, "style", &format!("--digits:{digits}"));
    dom::grid(id, frame, items);
}
