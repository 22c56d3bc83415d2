//! Moves longer than one cell, drawn as arcs. A straight line would run through the cells between, and seem to join them.

use maud::{Markup, html};

use crate::app::drawing::picture::{centre, tenths};
use crate::puzzle::{Cell, Move, Puzzle};

/// How many of the latest moves are drawn. A whole path of arcs is a tangle, and the numbers tell the rest.
const SHOWN: usize = 4;

/// How far from a cell's centre an arc begins and ends: just clear of its disc.
const RIM: f64 = 4.1;

/// How far an arc that passes over cells bends aside: about half a cell.
const BEND: f64 = 5.6;

/// In the units of a picture. It is written as SVG writes one.
#[derive(Clone, Copy)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    pub fn centre_of(cell: Cell) -> Self {
        let (x, y) = centre(cell);
        Self { x: x.into(), y: y.into() }
    }

    pub fn distance_to(self, other: Self) -> f64 {
        (other.x - self.x).hypot(other.y - self.y)
    }

    /// In degrees.
    pub fn angle_to(self, other: Self) -> f64 {
        (other.y - self.y).atan2(other.x - self.x).to_degrees()
    }

    /// The point at a distance from this one, in the direction of another.
    pub fn towards(self, other: Self, distance: f64) -> Self {
        let share = distance / self.distance_to(other);
        Self { x: self.x + (other.x - self.x) * share, y: self.y + (other.y - self.y) * share }
    }
}

impl std::fmt::Display for Point {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "{} {}", tenths(self.x), tenths(self.y))
    }
}

pub struct Arc {
    /// As SVG writes a path.
    pub line: String,
    pub tip: Point,
    /// The direction in which it arrives, in degrees.
    pub angle: f64,
}

impl Arc {
    /// It bends towards the middle of the board, and so runs along the lines between cells. It stops `short` of the
    /// target's rim, to leave room for a badge.
    pub fn new(puzzle: &Puzzle, from: Cell, to: Cell, short: f64) -> Self {
        let start = Point::centre_of(from);
        let end = Point::centre_of(to);
        let length = start.distance_to(end);
        let normal = Point { x: (start.y - end.y) / length, y: (end.x - start.x) / length };
        let to_middle = Point { x: puzzle.width() as f64 * 5.0 - start.x, y: puzzle.height() as f64 * 5.0 - start.y };
        let bend = if normal.x * to_middle.x + normal.y * to_middle.y < 0.0 { -BEND } else { BEND };
        let control_point = |share: f64, bend: f64| {
            let on_line = start.towards(end, share * length);
            Point { x: on_line.x + normal.x * bend, y: on_line.y + normal.y * bend }
        };
        // A knight's move already passes between the cells, and a move to a neighbour passes none.
        let step = Move::between(from, to);
        let passes_over_cells = step.reach() > 1 && (step.dx == 0 || step.dy == 0 || step.dx.abs() == step.dy.abs());
        let first = if passes_over_cells { control_point(0.25, bend) } else { control_point(0.5, 0.0) };
        let second = if passes_over_cells { control_point(0.75, bend) } else { first };
        let tail = start.towards(first, RIM);
        let tip = end.towards(second, RIM + short);
        Self { line: format!("M{tail}C{first} {second} {tip}"), tip, angle: second.angle_to(end) }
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
                path.tip d="M.5 0-1.9-1.2V1.2z" transform=(format!("translate({tip}) rotate({})", tenths(angle))) {}
            }
        }
    }
}
