//! Moves longer than one cell, drawn as arcs. A straight line would run through the cells between, and seem to join them.

use maud::{Markup, html};

use super::picture::{centre, tenths};
use crate::puzzle::{Cell, Move, Puzzle};

/// How many of the latest moves are drawn. A whole path of arcs is a tangle, and the numbers tell the rest.
const SHOWN: usize = 4;

/// How far from a cell's centre an arc begins and ends: just clear of its disc.
const RIM: f64 = 4.1;

type Point = (f64, f64);

pub struct Arc {
    /// As SVG writes a path.
    pub line: String,
    pub tip: Point,
    /// The direction in which it arrives, in degrees.
    pub angle: f64,
}

impl Arc {
    /// It bends towards the middle of the board, by about half a cell, and so runs along the lines between cells.
    /// It stops `short` of the target's rim, to leave room for a badge.
    pub fn new(puzzle: &Puzzle, from: Cell, to: Cell, short: f64) -> Self {
        let point = |cell: Cell| (f64::from(centre(cell).0), f64::from(centre(cell).1));
        let (start, end, step) = (point(from), point(to), Move::between(from, to));
        let (dx, dy) = (end.0 - start.0, end.1 - start.1);
        let normal = (-dy / dx.hypot(dy), dx / dx.hypot(dy));
        let to_middle = (puzzle.width() as f64 * 5.0 - start.0, puzzle.height() as f64 * 5.0 - start.1);
        let side = if normal.0 * to_middle.0 + normal.1 * to_middle.1 < 0.0 { -1.0 } else { 1.0 };
        // A knight's move already passes between the cells, and a move to a neighbour passes none.
        let over_cells = step.reach() > 1 && (step.dx == 0 || step.dy == 0 || step.dx.abs() == step.dy.abs());
        let bend = side * if over_cells { 5.6 } else { 0.0 };
        let control = |share: f64| (start.0 + dx * share + normal.0 * bend, start.1 + dy * share + normal.1 * bend);
        let (first, second) = if over_cells { (control(0.25), control(0.75)) } else { (control(0.5), control(0.5)) };
        let on_rim = |(x, y): Point, (towards_x, towards_y): Point, distance: f64| {
            let share = distance / (towards_x - x).hypot(towards_y - y);
            (x + (towards_x - x) * share, y + (towards_y - y) * share)
        };
        let tip = on_rim(end, second, RIM + short);
        let [a, b, c, d] =
            [on_rim(start, first, RIM), first, second, tip].map(|(x, y)| format!("{} {}", tenths(x), tenths(y)));
        Self { line: format!("M{a}C{b} {c} {d}"), tip, angle: (end.1 - second.1).atan2(end.0 - second.0).to_degrees() }
    }
}

/// The latest moves of a path, the older ones fainter, each with a head that points at the cell where it lands.
pub fn latest(puzzle: &Puzzle, path: &[Cell]) -> Markup {
    html! {
        @for (age, pair) in path.windows(2).rev().take(SHOWN).enumerate().filter(|(_, pair)| pair[0] != pair[1]) {
            @let Arc { line, tip, angle } = Arc::new(puzzle, pair[0], pair[1], 0.0);
            g.hop opacity=(tenths(1.0 - 0.2 * age as f64)) {
                path.halo d=(line) {}
                path.arc d=(line) {}
                path.tip d="M.5 0-1.9-1.2V1.2z" transform=(format!("translate({} {}) rotate({})", tenths(tip.0), tenths(tip.1), tenths(angle))) {}
            }
        }
    }
}
