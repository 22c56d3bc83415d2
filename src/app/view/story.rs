//! The counters, the narration, the time left, and the notice that a puzzle is impossible.

use super::screen::Screen;
use crate::app::modes::{Coach, Mode, Snapshot};
use crate::app::pace::Motion;
use crate::app::session::Session;
use crate::app::tool::Tool;
use crate::deduce::Reason;
use crate::wording::{Duration, Lang, Word, say};

pub fn draw(screen: &mut Screen, session: &Session, shown: &Snapshot, coach: Option<&Coach>) {
    let lang = session.lang;
    screen.text("cycle", shown.cycle.word(lang));
    screen.text("level", shown.levels.len().word(lang));
    screen.text("solution-count", shown.solutions.count().word(lang));
    let narration = session.modes.active().narrate(lang);
    screen.text("spoken", if session.driven && session.pace.motion == Motion::Still { &narration } else { "" });
    screen.text("narration", narration);
    screen.flag("narration", "data-news", shown.done || shown.just_solved());
    screen.flag("narration", "data-trouble", shown.trouble);
    screen.text("time-left", time_left(session, shown).unwrap_or_default());

    let hopeless = session.modes.search.hopeless.filter(|_| session.mode() == Mode::Search);
    screen.text("hopeless", hopeless.map(|reason| notice(shown, reason, lang)).unwrap_or_default());
    let reason = hopeless.or(coach.and_then(|coach| coach.fatal?.reason));
    let colours = session.tool == Some(Tool::Zeros) || reason.is_some_and(Reason::is_about_colours);
    screen.flag("boards", "data-colours", colours);
}

fn time_left(session: &Session, shown: &Snapshot) -> Option<String> {
    let (lang, pace) = (session.lang, session.pace.milliseconds);
    match session.mode() {
        _ if shown.done => None,
        _ if matches!(session.pace.motion, Motion::Jumping(_)) => Some(say::jump_under_way(lang)),
        Mode::Game => None,
        Mode::Search | Mode::Lab if pace == 0.0 => Some(say::pace_flat_out(lang)),
        Mode::Lab => Some(say::pace_verdict(lang)),
        Mode::Search => {
            let cycles = session.modes.search.survey.length()? - shown.cycle;
            Some(say::pace_left(lang, Duration::of(cycles as f64 * pace)))
        }
    }
}

/// The evidence is on the board only until the run begins, and so is the reason that points at it.
fn notice(shown: &Snapshot, reason: Reason, lang: Lang) -> String {
    let claim = if shown.puzzle.has_fixed_path() { say::hopeless_position(lang) } else { say::hopeless_puzzle(lang) };
    match shown.cycle {
        0 => say::hopeless_why(lang, claim, lang.reason(shown.puzzle, reason)),
        _ => say::hopeless_still(lang, claim),
    }
}
