//! The counters, and the sentences under the board: the narration, and any notice beside it.

use super::screen::{Patch, Screen};
use crate::app::layout::Rect;
use crate::app::modes::{BoardView, Mode};
use crate::app::pace::Motion;
use crate::app::refusal::{Field, Refusal};
use crate::app::session::Session;
use crate::wording::{Duration, Word, say};

/// The sizes of the narration, in rem, from the largest.
const FONTS: [f64; 11] = [1.6, 1.5, 1.4, 1.3, 1.2, 1.1, 1.0, 0.92, 0.84, 0.76, 0.68];

/// The characters of the longest sentence of a plain run. Shorter ones are set no larger, so that the size does not
/// change from cycle to cycle.
const LONGEST_USUAL: usize = 88;

/// In a panel of fewer square rem than this, as on a phone, the time left would make the narration too small to read.
const ROOM_FOR_TIME_LEFT: f64 = 90.0;

/// The smallest size at which a warning is still read: 13 pixels.
const LEGIBLE: f64 = 0.8;

/// A notice's size, as a share of the narration's.
const NOTICE: f64 = 0.8;

/// The mean width of a character in em, with an allowance for the ragged ends of lines, and the height of a line.
const GLYPH: (f64, f64) = (0.48, 1.15);

pub fn draw(screen: &mut Screen, session: &Session, shown: &BoardView, room: Rect) {
    let lang = session.lang;
    screen.text("cycle", shown.cycle.word(lang));
    screen.text("level", shown.levels.len().word(lang));
    screen.text("solution-count", shown.solutions.count().word(lang));

    let narration = session.modes.active().narrate(lang);
    screen.text("spoken", if session.driven && session.pace.motion == Motion::Still { &narration } else { "" });

    let refusal = |field| session.refusals.get(&field).map(|refusal: &Refusal| refusal.sentence(lang));
    // There is room for one notice, so the most pressing has it.
    let mut notices = [
        ("error", refusal(Field::Address)),
        ("jumps-error", refusal(Field::Jumps)),
        ("link-status", session.sharing.news(lang).filter(|_| session.sharing.has_warning())),
        ("hopeless", hopeless(session, shown)),
        ("link-status", session.sharing.news(lang)),
        ("time-left", time_left(session, shown).filter(|_| room.width * room.height >= ROOM_FOR_TIME_LEFT)),
    ];
    let (chosen, notice) = notices.iter_mut().find_map(|(id, text)| Some((*id, text.take()?))).unwrap_or_default();
    for (id, _) in notices {
        screen.text(id, if id == chosen { &notice } else { "" });
    }
    screen.flag("link-status", "data-warning", session.sharing.has_warning());
    let shared = font_for(&narration, &notice, chosen == "time-left", room);
    // A warning takes the narration's place where it would be too small beside it, or where that only says to begin.
    let is_alone = match chosen {
        "hopeless" => shown.cycle == 0,
        "link-status" => session.sharing.has_warning() && shared * NOTICE < LEGIBLE,
        _ => matches!(chosen, "error" | "jumps-error") && shared * NOTICE < LEGIBLE,
    };
    screen.flag("story", "data-alone", is_alone);
    screen.put("story", Patch::Attribute("data-tone", tone(session, shown, is_alone).map(String::from)));
    let font = if is_alone { font_for(&notice, "", false, room) } else { shared };
    screen.attribute("sentences", "style", format!("font-size:{font}rem"));
    screen.text("narration", narration);
}

fn tone(session: &Session, shown: &BoardView, is_warning: bool) -> Option<&'static str> {
    let found = shown.done && session.mode() == Mode::Search && shown.solutions.count() > 0;
    let tones = [(shown.trouble || is_warning, "bad"), (shown.just_solved() || found, "good"), (shown.done, "over")];
    tones.into_iter().find_map(|(holds, tone)| holds.then_some(tone))
}

/// The panel has a fixed size, so a long text is set smaller. The narration starts at its top, and the notice ends at
/// its bottom. The time left is set to the right, and may share the narration's last line.
fn font_for(narration: &str, notice: &str, is_time_left: bool, room: Rect) -> f64 {
    // Less the margins that `stage.css` gives it.
    let (width, height) = (room.width - 1.5, room.height - ((room.height - 3.2) / 6.0).clamp(0.2, 1.2));
    let (narration, notice) = (narration.chars().count(), notice.chars().count());
    let fits = |&font: &f64| {
        let lines = |characters: usize, share: f64| characters as f64 * GLYPH.0 * font * share / width;
        let usual = lines(narration.max(LONGEST_USUAL), 1.0);
        let with_notice = match is_time_left {
            true => (usual + lines(notice, NOTICE)).ceil(),
            false => lines(narration, 1.0).ceil() + lines(notice, NOTICE).ceil() * NOTICE,
        };
        with_notice.max(usual.ceil()) * font * GLYPH.1 <= height
    };
    FONTS.into_iter().find(fits).unwrap_or(FONTS[FONTS.len() - 1])
}

/// It shows only once a run has begun: before that, it would be the first thing that a newcomer reads.
fn time_left(session: &Session, shown: &BoardView) -> Option<String> {
    let (lang, pace) = (session.lang, &session.pace);
    match (session.mode(), pace.motion) {
        (_, Motion::Jumping(_) | Motion::Seeking) => Some(say::jump_under_way(lang)),
        _ if shown.done || !pace.has_run => None,
        (Mode::Game | Mode::Predict, _) | (Mode::Lab, Motion::Still) => None,
        (Mode::Search | Mode::Lab, _) if pace.milliseconds == 0.0 => Some(say::pace_flat_out(lang)),
        (Mode::Lab, _) => Some(say::pace_verdict(lang)),
        (Mode::Search, _) => {
            let cycles = session.modes.search.survey.length()? - shown.cycle;
            Some(say::pace_left(lang, Duration::of(cycles as f64 * pace.milliseconds)))
        }
    }
}

/// The evidence is on the board only until the run begins, and so is the reason that points at it.
fn hopeless(session: &Session, shown: &BoardView) -> Option<String> {
    let (lang, reason) = (session.lang, session.modes.search.hopeless.filter(|_| session.mode() == Mode::Search)?);
    let claim = if shown.puzzle.has_fixed_path() { say::hopeless_position(lang) } else { say::hopeless_puzzle(lang) };
    Some(match shown.cycle {
        0 => say::hopeless_why(lang, claim, lang.reason(shown.puzzle, reason)),
        _ => say::hopeless_still(lang, claim),
    })
}
