//! The move figure: the piece, with its moves numbered around it.

use crate::puzzle::Move;
use crate::search::Event;
use crate::web::dom;
use crate::web::snapshot::Snapshot;

/// Longer moves would make the figure too small to read, so they are listed.
const MAX_REACH: i32 = 4;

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
    if reach > MAX_REACH {
        let lines = moves.iter().enumerate().map(|(number, step)| {
            let class = if tried == Some(number) { "current" } else { "" };
            format!(r#"<li class="{class}"><b>{number}</b> {} {},{}</li>"#, arrow(*step), step.dx, step.dy)
        });
        return dom::html("figure", format!(r#"<ul tabindex="0">{}</ul>"#, lines.collect::<String>()));
    }
    let spot = |class: &str, step: Move, text: &str| {
        let (x, y) = (step.dx * 10, step.dy * 10);
        format!(
            r#"<g class="{class}"><rect x="{}" y="{}" width="9.4" height="9.4" rx="2"/><text x="{x}" y="{y}" dy=".35em">{text}</text></g>"#,
            f64::from(x * 10 - 47) / 10.0,
            f64::from(y * 10 - 47) / 10.0,
        )
    };
    let around = (-reach..=reach).flat_map(|dy| (-reach..=reach).map(move |dx| Move::new(dx, dy)));
    let mut spots: String = around.filter(|_| reach > 1).map(|step| spot("blank", step, "")).collect();
    spots += &spot("piece", Move::new(0, 0), "@");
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
