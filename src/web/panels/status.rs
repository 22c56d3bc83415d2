//! The counters, the narration and the time left.

use crate::puzzle::{Puzzle, Strategy};
use crate::search::{Event, Outcome};
use crate::web::dom;
use crate::web::session::Session;
use crate::web::snapshot::Snapshot;
use crate::wording::{Lang, Word};

pub fn draw(shown: &Snapshot, session: &Session) {
    let (lang, pace) = (shown.lang, session.pace);
    dom::text("cycle", &shown.cycle.word(lang));
    dom::text("level", &shown.levels.len().word(lang));
    dom::text("solution-count", &shown.solutions.count().word(lang));
    dom::text("narration", &shown.narration);
    let news = shown.done || matches!(shown.event, Event::Tried { outcome: Outcome::Solved, .. });
    dom::flag("narration", "data-news", news);
    dom::flag("narration", "data-trouble", shown.trouble);
    dom::text("interval-unit", &say!(lang, "pace.unit", if pace == 1.0 { 1 } else { 0 }));
    let left = match session.length() {
        _ if shown.done || session.in_game() => String::new(),
        _ if session.goal.is_some() => say!(lang, "jump.under-way"),
        _ if session.in_lab() && pace > 0.0 => say!(lang, "pace.verdict"),
        _ if pace == 0.0 => say!(lang, "pace.flat-out"),
        Some(length) => say!(lang, "pace.left", lang.duration((length - shown.cycle) as f64 * pace)),
        None => String::new(),
    };
    dom::text("time-left", &left);
}

/// Says where the search differs from the plain one, with a button to put that back.
pub fn draw_variant(puzzle: &Puzzle, applies: bool, lang: Lang) {
    let (strategy, fixed) = (puzzle.strategy(), puzzle.spec().path.len());
    dom::flag("plain-again", "hidden", !applies || strategy == Strategy::Plain);
    dom::text("plain-again", &format!("{} ✕", say!(lang, &format!("strategy.{}", strategy.name()))));
    dom::flag("clear-path", "hidden", !applies || fixed == 0);
    dom::text("clear-path", &format!("{} ✕", say!(lang, "variant.fixed", fixed)));
}
