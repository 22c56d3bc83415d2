//! A board as a picture of its own, in SVG. One cell is ten units wide.

use maud::{Markup, Render, html};

use crate::puzzle::{Cell, Index, Puzzle};

/// A picture saved on its own has no style sheet, so it carries this one.
const STYLE: &str = "svg{font-family:Arial,sans-serif;text-anchor:middle;fill:#18202e}\
    .paper{fill:#fff;stroke:#6d7482;stroke-width:.6}.ruling{stroke:#c3c6cd;stroke-width:.3}.gap{fill:#4d5668}\
    .end{fill:none;stroke:#0f6e3c;stroke-width:.8}.last{fill:#ffe58f}.trail{fill:none;stroke:#7ea2f5;stroke-width:.6;stroke-linecap:round;stroke-linejoin:round}\
    .ribbon .trail{stroke:#c3d5fc;stroke-width:7}";

/// The width of a digit, as a share of the font's size.
const DIGIT_WIDTH: f64 = 0.56;

pub(crate) struct Picture<'a> {
    pub puzzle: &'a Puzzle,
    /// For each cell, its number or 0.
    pub numbers: Vec<i32>,
    /// The cells that the line goes through.
    pub path: &'a [Index],
    pub faulty: Vec<Index>,
    pub label: String,
}

impl<'a> Picture<'a> {
    pub fn of_path(puzzle: &'a Puzzle, path: &'a [Index], label: String) -> Self {
        Self { puzzle, numbers: puzzle.numbering(path), path, faulty: Vec::new(), label }
    }

    pub fn standalone(&self) -> String {
        self.svg(true).into_string()
    }

    fn svg(&self, is_file: bool) -> Markup {
        let puzzle = self.puzzle;
        let width = puzzle.width() * 10;
        let height = puzzle.height() * 10;
        let size = if puzzle.size() > 99 { 4.2 } else { 5.2 };
        // The line of a long move would run through the numbers between its ends.
        let has_line = self.numbers.is_empty() || !has_long_moves(puzzle);
        let columns = (1..puzzle.width()).map(|x| format!("M{x}0 0V{height}"));
        let ruling = columns.chain((1..puzzle.height()).map(|y| format!("M0 {y}0H{width}")));
        let square = |class: &str, cell: Cell| {
            let (x, y) = centre(cell);
            html! { rect class=(class) x=(x - 5) y=(y - 5) width="10" height="10" {} }
        };
        html! {
            svg xmlns=[is_file.then_some("http://www.w3.org/2000/svg")] width=[is_file.then_some(600)]
                class={ "picture " (line_style(puzzle)) } role="img" aria-label=(self.label)
                viewBox=(view_box(puzzle)) font-size=(tenths(size))
            {
                rect.paper width=(width) height=(height) {}
                @if self.path.len() < puzzle.size() || !has_line { path.ruling d=(ruling.collect::<String>()) {} }
                @for &hole in &puzzle.spec().holes { (square("gap", hole)) }
                @for &cell in &self.faulty { (square("faulty", puzzle.cell(cell))) }
                @if has_line { (polyline(self.path.iter().map(|&index| puzzle.cell(index)))) }
                @if let Some((x, y)) = self.path.last().map(|&last| centre(puzzle.cell(last))) {
                    circle.last cx=(x) cy=(y) r="4.2" {}
                }
                @if let Some(end) = puzzle.spec().end { (square("end", end)) }
                (self.digits(size))
                @if is_file { style { (STYLE) } }
            }
        }
    }

    /// Every number in one element, digit by digit: a page of boards with an element for each is slow to lay out.
    fn digits(&self, size: f64) -> Markup {
        let mut text = String::new();
        let mut across = Vec::new();
        let mut down = Vec::new();
        for (index, number) in (0..).zip(&self.numbers).filter(|&(_, &number)| number != 0) {
            let (x, y) = centre(self.puzzle.cell(index));
            let number = number.to_string();
            let middle = (number.len() - 1) as f64 / 2.0;
            across.extend((0..number.len()).map(|at| tenths(f64::from(x) + (at as f64 - middle) * size * DIGIT_WIDTH)));
            down.extend((0..number.len()).map(|_| tenths(f64::from(y) + size * 0.35)));
            text += &number;
        }
        html! { text x=(across.join(" ")) y=(down.join(" ")) { (text) } }
    }
}

impl Render for Picture<'_> {
    fn render(&self) -> Markup {
        self.svg(false)
    }
}

pub fn view_box(puzzle: &Puzzle) -> String {
    format!("0 0 {} {}", puzzle.width() * 10, puzzle.height() * 10)
}

pub fn centre(cell: Cell) -> (i32, i32) {
    (cell.x * 10 - 5, cell.y * 10 - 5)
}

/// A line through the centres of some cells.
pub fn polyline(cells: impl Iterator<Item = Cell>) -> Markup {
    html! { polyline.trail points={ @for (x, y) in cells.map(centre) { (x) "," (y) " " } } {} }
}

/// A path that cannot cross itself reads best wide, and one that can, thin.
pub fn line_style(puzzle: &Puzzle) -> &'static str {
    if puzzle.moves().iter().all(|step| step.dx.abs() + step.dy.abs() == 1) { "ribbon" } else { "crossing" }
}

/// A length or an angle, as short as a picture needs it.
pub fn tenths(value: f64) -> String {
    format!("{value:.1}")
}

pub fn has_long_moves(puzzle: &Puzzle) -> bool {
    puzzle.moves().iter().any(|step| step.reach() > 1)
}
