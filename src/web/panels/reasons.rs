//! The notice that a puzzle is impossible, and the colours that explain the zeros.

use crate::deduce::Reason;
use crate::web::dom;
use crate::web::snapshot::Snapshot;

pub fn draw(shown: &Snapshot, hopeless: Option<Reason>, explain_zeros: bool) {
    let lang = shown.lang;
    // The evidence is on the board only until the run begins, and so is the reason that points at it.
    let notice = hopeless.map(|reason| {
        let claim = say!(lang, if shown.puzzle.has_fixed_path() { "hopeless.position" } else { "hopeless.puzzle" });
        let key = if shown.cycle == 0 { "hopeless.why" } else { "hopeless.still" };
        say!(lang, key, claim, lang.reason(shown.puzzle, reason))
    });
    dom::text("hopeless", &notice.unwrap_or_default());
    dom::flag(
        "boards",
        "data-colours",
        explain_zeros || hopeless.or(shown.why_lost).is_some_and(Reason::is_about_colours),
    );
    if explain_zeros {
        dom::html("zeros", lang.zeros(shown.puzzle).iter().map(|text| format!("<p>{text}</p>")).collect());
    }
}
