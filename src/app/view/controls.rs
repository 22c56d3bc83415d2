//! The state of the controls, and each refusal beside its field.

use strum::VariantArray;

use super::screen::{Patch, Screen};
use crate::app::modes::Mode;
use crate::app::refusal::Field;
use crate::app::session::Session;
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

    let no_jumps = session.modes.active().allow_jumps().err().map(|refusal| refusal.sentence(lang));
    screen.flag("solution-go", "disabled", no_jumps.is_some());
    screen.text("solution-go-refusal", no_jumps.unwrap_or_default());

    // Where the search differs from the plain one, a button puts that back.
    let (strategy, fixed) = (session.puzzle().strategy(), session.puzzle().spec().path.len());
    screen.show("plain-again", session.mode() == Mode::Search && strategy != Strategy::default());
    screen.text("plain-again", lang.strategy(strategy).title + " ✕");
    screen.show("clear-path", session.mode() == Mode::Search && fixed > 0);
    screen.text("clear-path", say::variant_fixed(lang, fixed) + " ✕");
    draw_refusals(screen, session);
}

/// The address and the jumps have no field, so theirs show beside the narration.
fn draw_refusals(screen: &mut Screen, session: &Session) {
    for &field in Field::VARIANTS.iter().filter(|field| ![Field::Address, Field::Jumps].contains(field)) {
        let (id, refusal) = (<&str>::from(field), session.refusals.get(&field));
        screen.text(&format!("{id}-error"), refusal.map(|refusal| refusal.sentence(session.lang)).unwrap_or_default());
        screen.put(id, Patch::Attribute("aria-invalid", refusal.map(|_| "true".into())));
    }
}
