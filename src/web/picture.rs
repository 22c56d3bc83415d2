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
    let mut svg = format!(
        r#"<svg class="picture {}" role="img" aria-label="{}" viewBox="0 0 {width} {height}" font-size="{}"><rect class="paper" width="{width}" height="{height}"/>"#,
        line_style(puzzle),
        escape(label),
        if puzzle.size() > 99 { "4.2" } else { "5.2" },
    );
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
    for (index, number) in (0..).zip(numbers).filter(|&(_, &number)| number != 0) {
        let (x, y) = centre(puzzle.cell(index));
        svg += &format!(r#"<text x="{x}" y="{y}" dy=".35em">{number}</text>"#);
    }
    svg + "</svg>"
}
