//! The controls that go back: the slider, and why they may be off.

use crate::search::Goal;
use crate::web::dom;
use crate::web::session::Session;

pub fn draw(session: &Session) {
    let (lang, length) = (session.lang, session.length());
    let refusal = session.allow_jumps().err();
    // In a game, the button that goes back takes back a move.
    let for_back = refusal.clone().filter(|_| !session.in_game());
    for (id, refusal) in [("back", &for_back), ("solution-go", &refusal)] {
        dom::flag(id, "disabled", refusal.is_some());
        dom::attribute(id, "title", &refusal.clone().unwrap_or_else(|| say!(lang, &format!("jump.{id}"))));
    }
    dom::text("jump-refusal", &for_back.unwrap_or_default());
    dom::text("solution-go-refusal", &refusal.unwrap_or_default());

    let cycle = match session.goal {
        Some(Goal::Cycle(cycle)) => cycle,
        _ => session.search.cycle(),
    };
    dom::flag("timeline", "disabled", length.is_none());
    dom::attribute("timeline", "max", &length.unwrap_or(0).to_string());
    dom::value("timeline", &cycle.to_string());
    dom::text(
        "timeline-length",
        &length.map_or_else(|| say!(lang, "jump.unknown-length"), |length| say!(lang, "jump.length", length)),
    );
}
