//! The state of the controls, and each refusal beside its field.

use strum::VariantArray;

use super::screen::{Patch, Screen};
use crate::app::modes::Mode;
use crate::app::refusal::Field;
use crate::app::session::{LinkNews, Session};
use crate::puzzle::Strategy;
use crate::wording::say;

/// The paces that have a button, `#pace-<milliseconds>`.
const NAMED_PACES: [f64; 3] = [800.0, 20.0, 0.0];

pub fn draw(screen: &mut Screen, session: &Session) {
    let (lang, pace) = (session.lang, &session.pace);
    screen.value("interval", pace.typed.clone().unwrap_or_else(|| lang.typed(pace.milliseconds)));
    screen.text("interval-unit", say::pace_unit(lang, usize::from(pace.milliseconds == 1.0)));
    for named in NAMED_PACES {
        screen.attribute(&format!("pace-{named}"), "aria-pressed", named == pace.milliseconds);
    }
    screen.put("stop-on-solution", Patch::Checked(pace.stop_on_solution));

    // In a game, the button that goes back takes back a move.
    let no_jumps = session.modes.active().allow_jumps().err().map(|refusal| refusal.sentence(lang));
    let no_back = no_jumps.clone().filter(|_| session.mode() != Mode::Game);
    for (id, note, refusal, title) in [
        ("back", "jump-refusal", no_back, say::jump_back(lang)),
        ("solution-go", "solution-go-refusal", no_jumps, say::jump_solution_go(lang)),
    ] {
        screen.flag(id, "disabled", refusal.is_some());
        screen.attribute(id, "title", refusal.clone().unwrap_or(title));
        screen.text(note, refusal.unwrap_or_default());
    }

    // Where the search differs from the plain one, a button puts that back.
    let (strategy, fixed) = (session.puzzle().strategy(), session.puzzle().spec().path.len());
    screen.show("plain-again", session.mode() == Mode::Search && strategy != Strategy::default());
    screen.text("plain-again", lang.strategy(strategy).title + " ✕");
    screen.show("clear-path", session.mode() == Mode::Search && fixed > 0);
    screen.text("clear-path", say::variant_fixed(lang, fixed) + " ✕");

    screen.show("undo-puzzle", !session.visited.is_empty());
    let news = session.link_news.map(|news| match news {
        LinkNews::Opened => say::link_opened(lang),
        LinkNews::Copied => say::link_copied(lang),
        LinkNews::Selected => say::link_select(lang),
    });
    screen.text("link-status", news.unwrap_or_default());
    draw_refusals(screen, session);
}

fn draw_refusals(screen: &mut Screen, session: &Session) {
    for &field in Field::VARIANTS {
        let (id, refusal) = (<&str>::from(field), session.refusals.get(&field));
        let sentence = refusal.map(|refusal| refusal.sentence(session.lang)).unwrap_or_default();
        if field == Field::Address {
            screen.text("error", sentence);
        } else {
            screen.text(&format!("{id}-error"), sentence);
            screen.put(id, Patch::Attribute("aria-invalid", refusal.map(|_| "true".into())));
        }
    }
}
