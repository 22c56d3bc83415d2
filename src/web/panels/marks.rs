//! The mark that shows the last try on the matrix. Each kind has a shape as well as a colour.

use crate::puzzle::{Cell, Puzzle};
use crate::search::{Event, Outcome};
use crate::web::dom;
use crate::web::picture::{centre, tenths};
use crate::web::snapshot::{Hint, Snapshot};

/// A kind of mark: its name, and its glyph when it points to the right.
type Kind = (&'static str, &'static str);

const PLACED: Kind = ("placed", "M-1.1 0H1M0-1 1 0 0 1");
const TAKEN: Kind = ("taken", "M-.9-.9.9.9M-.9.9.9-.9");
const OUTSIDE: Kind = ("outside", "M-1.2 0H.7M.7-1.2V1.2");
const BACK: Kind = ("back", "M-1-.9-.1 0-1 .9M.3-.9 1.2 0 .3.9");

pub fn draw(shown: &Snapshot) {
    let puzzle = shown.puzzle;
    let mark = match shown.event {
        Event::Tried { from, to, outcome: Outcome::Outside | Outcome::Hole, .. } => mark(puzzle, OUTSIDE, from, to),
        Event::Tried { from, to, outcome: Outcome::Taken, .. } => mark(puzzle, TAKEN, from, to),
        Event::Tried { from, to, .. } => mark(puzzle, PLACED, from, to),
        Event::Returned { from, to, .. } => mark(puzzle, BACK, from, to),
        _ => String::new(),
    };
    dom::attribute("marks", "viewBox", &format!("0 0 {} {}", puzzle.width() * 10, puzzle.height() * 10));
    dom::html("marks", mark + &shown.hints.iter().map(|hint| label(puzzle, hint)).collect::<String>());
    let legend = [PLACED, TAKEN, OUTSIDE, BACK].map(|kind| {
        let badge = badge(kind, (0.0, 0.0), if kind == BACK { 180.0 } else { 0.0 });
        let name = say!(shown.lang, &format!("mark.{}", kind.0));
        format!(r#"<li><svg viewBox="-2.4 -2.4 4.8 4.8" aria-hidden="true">{badge}</svg>{name}</li>"#)
    });
    let goal = puzzle.end().map(|_| format!(r#"<li><b class="goal">⚑</b>{}</li>"#, say!(shown.lang, "mark.goal")));
    dom::html("legend", legend.concat() + &goal.unwrap_or_default());
}

/// What the coach writes on a cell, as large as fits. It is drawn over the grid, whose free cells have no text.
fn label(puzzle: &Puzzle, hint: &Hint) -> String {
    let ((x, y), lines) = (centre(puzzle.cell(hint.cell)), hint.label.lines());
    let longest = lines.clone().map(|line| line.chars().count()).max().unwrap_or(0);
    let size = (14.0 / longest as f64).min(3.8);
    let first = f64::from(y) + size * (0.85 - 0.5 * lines.clone().count() as f64);
    let class = if hint.lost { "hint lost" } else { "hint" };
    let text = |(at, line): (usize, &str)| {
        let y = tenths(first + size * at as f64);
        format!(r#"<text class="{class}" x="{x}" y="{y}" font-size="{}">{line}</text>"#, tenths(size))
    };
    lines.enumerate().map(text).collect()
}

/// A line from one cell towards another, ending in a badge at the rim of the target or of the board.
fn mark(puzzle: &Puzzle, kind: Kind, from: Cell, to: Cell) -> String {
    let ((x, y), (to_x, to_y)) = (centre(from), centre(to));
    let (x, y, dx, dy) = (f64::from(x), f64::from(y), f64::from(to_x - x), f64::from(to_y - y));
    let length = (dx * dx + dy * dy).sqrt();
    let to_edge = |at: f64, step: f64, cells: usize| match step {
        0.0 => f64::INFINITY,
        ..0.0 => -at / step,
        _ => (cells as f64 * 10.0 - at) / step,
    };
    let share = (1.0 - 5.0 / length).min(to_edge(x, dx, puzzle.width())).min(to_edge(y, dy, puzzle.height()));
    let tip = (x + dx * share, y + dy * share);
    let tail = (x + dx * 3.8 / length, y + dy * 3.8 / length);
    let angle = if kind == TAKEN { 0.0 } else { dy.atan2(dx).to_degrees() };
    let line = format!("M{} {}L{} {}", tenths(tail.0), tenths(tail.1), tenths(tip.0), tenths(tip.1));
    format!(r#"<path class="try {}" d="{line}"/>{}"#, kind.0, badge(kind, tip, angle))
}

fn badge(kind: Kind, (x, y): (f64, f64), angle: f64) -> String {
    let (name, glyph) = kind;
    let shape = match kind {
        OUTSIDE => r#"<rect x="-1.9" y="-1.9" width="3.8" height="3.8" rx=".4"/>"#,
        _ => r#"<circle r="2"/>"#,
    };
    let place = format!("translate({} {}) rotate({})", tenths(x), tenths(y), tenths(angle));
    format!(r#"<g class="badge {name}" transform="{place}">{shape}<path d="{glyph}"/></g>"#)
}
