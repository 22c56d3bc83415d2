//! The mark that shows the last try on the matrix, and the coach's figures. Each mark has a shape as well as a colour.

use maud::{Markup, html};

use super::arcs::{self, Arc, Point};
use crate::app::common::{BoardView, MoveHint};
use crate::app::drawing::Screen;
use crate::app::drawing::picture::{centre, has_long_moves, tenths, view_box};
use crate::play::Remaining;
use crate::puzzle::{Cell, Move, Puzzle};
use crate::search::{Event, Outcome};
use crate::wording::{Lang, say};

#[derive(Clone, Copy, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
enum TryKind {
    Placed,
    Taken,
    Outside,
    Back,
}

pub fn draw(screen: &mut Screen, board: &BoardView, lang: Lang) {
    let puzzle = board.puzzle;
    let last_try = match board.event {
        Event::Tried { from, to, outcome: Outcome::Outside | Outcome::Hole, .. } => Some((TryKind::Outside, from, to)),
        Event::Tried { from, to, outcome: Outcome::Taken, .. } => Some((TryKind::Taken, from, to)),
        Event::Tried { from, to, .. } => Some((TryKind::Placed, from, to)),
        Event::Returned { from, to, .. } => Some((TryKind::Back, from, to)),
        Event::Started | Event::Finished => None,
    };
    let mut path: Vec<Cell> = board.levels.iter().map(|&(cell, _)| cell).collect();
    if matches!(last_try, Some((TryKind::Placed, ..))) {
        // That move has its own mark.
        path.pop();
    }
    let marks = html! {
        @if has_long_moves(puzzle) { (arcs::latest(puzzle, &path)) }
        @if let Some((kind, from, to)) = last_try { (pointer(puzzle, kind, from, to)) }
        @for hint in &board.hints { (hint_text(puzzle.cell(hint.cell), hint, lang)) }
    };
    screen.attribute("marks", "viewBox", view_box(puzzle));
    screen.html("marks", marks);

    let names = [say::mark_placed, say::mark_taken, say::mark_outside, say::mark_back];
    let legend = html! {
        @for (kind, name) in [TryKind::Placed, TryKind::Taken, TryKind::Outside, TryKind::Back].into_iter().zip(names) {
            @let angle = if kind == TryKind::Back { 180.0 } else { 0.0 };
            li { svg viewBox="-2.4 -2.4 4.8 4.8" aria-hidden="true" { (badge(kind, Point { x: 0.0, y: 0.0 }, angle)) } (name(lang)) }
        }
        @if puzzle.end().is_some() { li { b.goal { "⚑" } (say::mark_goal(lang)) } }
    };
    screen.html("legend", legend);
}

/// What the coach writes on a cell, as large as fits. It is drawn over the grid, whose free cells have no text.
fn hint_text(cell: Cell, hint: &MoveHint, lang: Lang) -> Markup {
    let label = match hint.remaining {
        Some(Remaining::Exactly(count)) => lang.abbreviated(&count.to_string(), true),
        Some(Remaining::Possible) => say::coach_yes(lang),
        Some(Remaining::Unknown) => "?".into(),
        None if hint.is_awaited => "…".into(),
        None => String::new(),
    };
    let (x, y) = centre(cell);
    let lines = label.lines();
    let longest = lines.clone().map(|line| line.chars().count()).max().unwrap_or(0);
    let size = (14.0 / longest as f64).min(3.8);
    let first = f64::from(y) + size * (0.85 - 0.5 * lines.clone().count() as f64);
    html! {
        @for (at, line) in lines.enumerate() {
            text.hint.lost[hint.remaining.is_some_and(Remaining::is_lost)]
                x=(x) y=(tenths(first + size * at as f64)) font-size=(tenths(size)) { (line) }
        }
    }
}

/// A line from one cell towards another, ending in a badge at the rim of the target or of the board.
fn pointer(puzzle: &Puzzle, kind: TryKind, from: Cell, to: Cell) -> Markup {
    if Move::between(from, to).reach() > 1 && puzzle.spec().covers(to) {
        let arc = Arc::new(puzzle, from, to, 1.4);
        return line_with_badge(kind, &arc.line, arc.tip, arc.angle);
    }
    let start = Point::centre_of(from);
    let end = Point::centre_of(to);
    let length = start.distance_to(end);
    // The share of the move after which it leaves the board, along one axis.
    let to_edge = |from: f64, to: f64, cells: usize| match to - from {
        0.0 => f64::INFINITY,
        step @ ..0.0 => -from / step,
        step => (cells as f64 * 10.0 - from) / step,
    };
    let edge = to_edge(start.x, end.x, puzzle.width()).min(to_edge(start.y, end.y, puzzle.height())) * length;
    // At the edge, the badge stays mostly inside, clear of the rulers.
    let tip = start.towards(end, (length - 5.0).min(edge - 0.7));
    let tail = start.towards(end, 3.8);
    line_with_badge(kind, &format!("M{tail}L{tip}"), tip, start.angle_to(end))
}

fn line_with_badge(kind: TryKind, line: &str, tip: Point, angle: f64) -> Markup {
    html! {
        path class={ "try " (<&str>::from(kind)) } d=(line) {}
        (badge(kind, tip, if kind == TryKind::Taken { 0.0 } else { angle }))
    }
}

/// At an angle of 0, it points to the right.
fn badge(kind: TryKind, at: Point, angle: f64) -> Markup {
    let glyph = match kind {
        TryKind::Placed => "M-1.1 0H1M0-1 1 0 0 1",
        TryKind::Taken => "M-.9-.9.9.9M-.9.9.9-.9",
        TryKind::Outside => "M-.8 0H.6M.6-.8V.8",
        TryKind::Back => "M-1-.9-.1 0-1 .9M.3-.9 1.2 0 .3.9",
    };
    let transform = format!("translate({at}) rotate({})", tenths(angle));
    html! {
        g class={ "badge " (<&str>::from(kind)) } transform=(transform) {
            @if kind == TryKind::Outside { rect x="-1.5" y="-1.5" width="3" height="3" rx=".4" {} } @else { circle r="2" {} }
            path d=(glyph) {}
        }
    }
}
