//! A board as a picture of its own, in SVG. One cell is ten units wide.

use super::dom::escape;
use crate::puzzle::{Cell, Index, Puzzle};

/// The centre of a cell.
pub fn centre(cell: Cell) -> (i32, i32) {
    (cell.x * 10 - 5, cell.y * 10 - 5)
}

/// A line through the centres of some cells.
pub fn polyline(cells: impl Iterator<Item = Cell>) -> String {
    let points: String = cells.map(centre).map(|(x, y)| format!("{x},{y} ")).collect();
    format!(r#"<polyline class="trail" points="{points}"/>"#)
}

/// A path that cannot cross itself reads best wide, and one that can, thin.
pub fn line_style(puzzle: &Puzzle) -> &'static str {
    if puzzle.moves().iter().all(|step| step.dx.abs() + step.dy.abs() == 1) { "ribbon" } else { "crossing" }
}

/// A board with a path on it.
pub fn board(puzzle: &Puzzle, path: &[Index], label: &str) -> String {
    numbered(puzzle, &puzzle.numbering(path), path, &[], label)
}

/// A board with any numbers on it, a line along `path`, and some cells marked as faulty.
pub fn numbered(puzzle: &Puzzle, numbers: &[i32], path: &[Index], marked: &[Index], label: &str) -> String {
    let (width, height) = (puzzle.width() * 10, puzzle.height() * 10);
    let size = if puzzle.size() > 99 { 4.2 } else { 5.2 };
    let mut svg = format!(
        r#"<svg class="picture {}" role="img" aria-label="{}" viewBox="0 0 {width} {height}" font-size="{}"><rect class="paper" width="{width}" height="{height}"/>"#,
        line_style(puzzle),
        escape(label),
        tenths(size),
    );
    if path.len() < puzzle.size() {
        let lines = (1..puzzle.width())
            .map(|x| format!("M{x}0 0V{height}"))
            .chain((1..puzzle.height()).map(|y| format!("M0 {y}0H{width}")));
        svg += &format!(r#"<path class="ruling" d="{}"/>"#, lines.collect::<String>());
    }
    let square = |class: &str, cell: Cell| {
        let (x, y) = centre(cell);
        format!(r#"<rect class="{class}" x="{}" y="{}" width="10" height="10"/>"#, x - 5, y - 5)
    };
    svg.extend(puzzle.spec().holes.iter().map(|&hole| square("gap", hole)));
    svg.extend(marked.iter().map(|&cell| square("faulty", puzzle.cell(cell))));
    svg += &polyline(path.iter().map(|&index| puzzle.cell(index)));
    if let Some((x, y)) = path.last().map(|&last| centre(puzzle.cell(last))) {
        svg += &format!(r#"<circle class="last" cx="{x}" cy="{y}" r="4.2"/>"#);
    }
    svg + &digits(puzzle, numbers, size) + "</svg>"
}

/// Every number in one element, digit by digit: a page of boards with an element for each is slow to lay out.
fn digits(puzzle: &Puzzle, numbers: &[i32], size: f64) -> String {
    let (mut text, mut across, mut down) = (String::new(), Vec::new(), Vec::new());
    for (index, number) in (0..).zip(numbers).filter(|&(_, &number)| number != 0) {
        let ((x, y), number) = (centre(puzzle.cell(index)), number.to_string());
        let length = number.len() as i32;
        across.extend((0..length).map(|at| tenths(f64::from(x) + f64::from(2 * at + 1 - length) * size * 0.28)));
        down.extend((0..length).map(|_| tenths(f64::from(y) + size * 0.35)));
        text += &number;
    }
    format!(r#"<text x="{}" y="{}">{text}</text>"#, across.join(" "), down.join(" "))
}

/// A length or an angle, as short as a picture needs it.
pub fn tenths(value: f64) -> String {
    format!("{value:.1}")
}
