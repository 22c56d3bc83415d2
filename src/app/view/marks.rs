//! The mark that shows the last try on the matrix, and the coach's figures. Each mark has a shape as well as a colour.

use maud::{Markup, html};

use super::hops::{self, Arc};
use super::picture::{centre, has_long_moves, tenths, view_box};
use super::screen::Screen;
use crate::app::jobs::JobState;
use crate::app::modes::{BoardView, Coach};
use crate::play::Outlook;
use crate::puzzle::{Cell, Move, Puzzle};
use crate::search::{Event, Outcome};
use crate::wording::{Lang, say};

#[derive(Clone, Copy, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
enum Mark {
    Placed,
    Taken,
    Outside,
    Back,
}

pub fn draw(screen: &mut Screen, shown: &BoardView, coach: Option<&Coach>, lang: Lang) {
    let puzzle = shown.puzzle;
    let last_try = match shown.event {
        Event::Tried { from, to, outcome: Outcome::Outside | Outcome::Hole, .. } => Some((Mark::Outside, from, to)),
        Event::Tried { from, to, outcome: Outcome::Taken, .. } => Some((Mark::Taken, from, to)),
        Event::Tried { from, to, .. } => Some((Mark::Placed, from, to)),
        Event::Returned { from, to, .. } => Some((Mark::Back, from, to)),
        Event::Started | Event::Finished => None,
    };
    let mut path: Vec<Cell> = shown.levels.iter().map(|&(cell, _)| cell).collect();
    if matches!(last_try, Some((Mark::Placed, ..))) {
        // That move has its own mark.
        path.pop();
    }
    let marks = html! {
        @if has_long_moves(puzzle) { (hops::latest(puzzle, &path)) }
        @if let Some((mark, from, to)) = last_try { (pointer(puzzle, mark, from, to)) }
        @if let Some(coach) = coach {
            @for &(cell, outlook) in &coach.moves { (hint(puzzle.cell(cell), outlook, coach.state, lang)) }
        }
    };
    screen.attribute("marks", "viewBox", view_box(puzzle));
    screen.html("marks", marks);

    let names = [say::mark_placed, say::mark_taken, say::mark_outside, say::mark_back];
    let legend = html! {
        @for (mark, name) in [Mark::Placed, Mark::Taken, Mark::Outside, Mark::Back].into_iter().zip(names) {
            @let angle = if mark == Mark::Back { 180.0 } else { 0.0 };
            li { svg viewBox="-2.4 -2.4 4.8 4.8" aria-hidden="true" { (badge(mark, (0.0, 0.0), angle)) } (name(lang)) }
        }
        @if puzzle.end().is_some() { li { b.goal { "⚑" } (say::mark_goal(lang)) } }
    };
    screen.html("legend", legend);
}

/// What the coach writes on a cell, as large as fits. It is drawn over the grid, whose free cells have no text.
fn hint(cell: Cell, outlook: Option<&Outlook>, state: Option<JobState>, lang: Lang) -> Markup {
    let label = match outlook {
        Some(Outlook::Exactly(count)) => lang.brief(&count.to_string(), true),
        Some(Outlook::Possible) => say::coach_yes(lang),
        Some(Outlook::Unknown) => "?".into(),
        None if state == Some(JobState::Running) => "…".into(),
        None => String::new(),
    };
    let ((x, y), lines) = (centre(cell), label.lines());
    let longest = lines.clone().map(|line| line.chars().count()).max().unwrap_or(0);
    let size = (14.0 / longest as f64).min(3.8);
    let first = f64::from(y) + size * (0.85 - 0.5 * lines.clone().count() as f64);
    html! {
        @for (at, line) in lines.enumerate() {
            text.hint.lost[outlook.is_some_and(Outlook::is_lost)]
                x=(x) y=(tenths(first + size * at as f64)) font-size=(tenths(size)) { (line) }
        }
    }
}

/// A line from one cell towards another, ending in a badge at the rim of the target or of the board.
fn pointer(puzzle: &Puzzle, mark: Mark, from: Cell, to: Cell) -> Markup {
    if Move::between(from, to).reach() > 1 && puzzle.spec().covers(to) {
        let arc = Arc::new(puzzle, from, to, 1.4);
        return line_with_badge(mark, &arc.line, arc.tip, arc.angle);
    }
    let ((x, y), (to_x, to_y)) = (centre(from), centre(to));
    let (x, y, dx, dy) = (f64::from(x), f64::from(y), f64::from(to_x - x), f64::from(to_y - y));
    let length = (dx * dx + dy * dy).sqrt();
    let to_edge = |at: f64, step: f64, cells: usize| match step {
        0.0 => f64::INFINITY,
        ..0.0 => -at / step,
        _ => (cells as f64 * 10.0 - at) / step,
    };
    // At the edge, the badge stays mostly inside, clear of the rulers.
    let edge = to_edge(x, dx, puzzle.width()).min(to_edge(y, dy, puzzle.height())) - 0.7 / length;
    let share = (1.0 - 5.0 / length).min(edge);
    let tip = (x + dx * share, y + dy * share);
    let tail = (x + dx * 3.8 / length, y + dy * 3.8 / length);
    let line = format!("M{} {}L{} {}", tenths(tail.0), tenths(tail.1), tenths(tip.0), tenths(tip.1));
    line_with_badge(mark, &line, tip, dy.atan2(dx).to_degrees())
}

fn line_with_badge(mark: Mark, line: &str, tip: (f64, f64), angle: f64) -> Markup {
    html! {
        path class={ "try " (<&str>::from(mark)) } d=(line) {}
        (badge(mark, tip, if mark == Mark::Taken { 0.0 } else { angle }))
    }
}

/// At an angle of 0, it points to the right.
fn badge(mark: Mark, (x, y): (f64, f64), angle: f64) -> Markup {
    let glyph = match mark {
        Mark::Placed => "M-1.1 0H1M0-1 1 0 0 1",
        Mark::Taken => "M-.9-.9.9.9M-.9.9.9-.9",
        Mark::Outside => "M-.8 0H.6M.6-.8V.8",
        Mark::Back => "M-1-.9-.1 0-1 .9M.3-.9 1.2 0 .3.9",
    };
    let place = format!("translate({} {}) rotate({})", tenths(x), tenths(y), tenths(angle));
    html! {
        g class={ "badge " (<&str>::from(mark)) } transform=(place) {
            @if mark == Mark::Outside { rect x="-1.5" y="-1.5" width="3" height="3" rx=".4" {} } @else { circle r="2" {} }
            path d=(glyph) {}
        }
    }
}
