//! The move figure: the piece, with its moves numbered around it.

use crate::puzzle::Move;
use crate::search::Event;
use crate::web::dom;
use crate::web::snapshot::Snapshot;

/// The arrow nearest to a move's direction.
pub fn arrow(step: Move) -> char {
    let side = |own: i32, other: i32| if own.abs() * 5 < other.abs() * 2 { 1 } else { (own.signum() + 1) as usize };
    [['↖', '↑', '↗'], ['←', '·', '→'], ['↙', '↓', '↘']][side(step.dy, step.dx)][side(step.dx, step.dy)]
}

pub fn draw(shown: &Snapshot) {
    let moves = shown.puzzle.moves();
    let tried = match shown.event {
        Event::Tried { step, .. } => Some(step),
        _ => None,
    };
    let reach = moves.iter().map(|step| step.reach()).max().unwrap_or(1);
    let spot = |class: &str, step: Move, text: &str| {
        let (x, y) = (step.dx * 10, step.dy * 10);
        format!(
            r#"<g class="{class}"><rect x="{}" y="{}" width="9.4" height="9.4" rx="2"/><text x="{x}" y="{y}" dy=".35em">{text}</text></g>"#,
            f64::from(x * 10 - 47) / 10.0,
            f64::from(y * 10 - 47) / 10.0,
        )
    };
    let mut spots = spot("piece", Move::new(0, 0), "@");
    let mut names = Vec::new();
    for (number, &step) in moves.iter().enumerate() {
        spots += &spot(if tried == Some(number) { "move current" } else { "move" }, step, &number.to_string());
        names.push(say!(shown.lang, "move.label", number, shown.lang.move_name(step)));
    }
    let (corner, side) = (-10 * reach - 5, 20 * reach + 10);
    let label = names.join("; ");
    dom::html(
        "figure",
        format!(r#"<svg role="img" aria-label="{label}" viewBox="{corner} {corner} {side} {side}">{spots}</svg>"#),
    );
}
