//! The counters, and the sentences under the board: the narration, and one notice beside it.

use strum::VariantArray;

use crate::app::common::{Activity, BoardView, LinkNotices, Motion, Pace, Refusal};
use crate::app::drawing::{Patch, Screen};
use crate::app::stage::layout::Rect;
use crate::app::stage::state::Stage;
use crate::wording::{Lang, Word, say};

/// The sizes of the narration, in rem, from the largest.
const FONTS: [f64; 11] = [1.6, 1.5, 1.4, 1.3, 1.2, 1.1, 1.0, 0.92, 0.84, 0.76, 0.68];

/// The characters of the longest sentence of a plain run. Shorter ones are set no larger, so that the size does not
/// change from cycle to cycle.
const LONGEST_USUAL: usize = 88;

/// In a panel of fewer square rem than this, as on a phone, the time left would make the narration too small to read.
const ROOM_FOR_TIME_LEFT: f64 = 90.0;

/// Where a screen leaves the narration out, a warning shows over the stage, in a panel as wide as this.
const FLOATING_WIDTH: f64 = 44.0;

/// The smallest size at which a warning is still read: 13 pixels.
const LEGIBLE: f64 = 0.8;

/// A notice's size, as a share of the narration's.
const NOTICE_SIZE: f64 = 0.8;

/// The mean width of a character in em, with an allowance for the ragged ends of lines.
const CHARACTER_WIDTH: f64 = 0.48;
const LINE_HEIGHT: f64 = 1.15;

/// A notice's name is its element's id.
#[derive(Clone, Copy, PartialEq, VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
enum Notice {
    Error,
    JumpsError,
    LinkStatus,
    Hopeless,
    TimeLeft,
}

pub fn draw(
    screen: &mut Screen,
    stage: &Stage,
    activity: &dyn Activity,
    board: &BoardView,
    link: LinkNotices,
    placed: Option<Rect>,
    lang: Lang,
) {
    let panel = placed.unwrap_or(Rect { width: stage.room.width.min(FLOATING_WIDTH), height: 4.4, ..Rect::default() });
    screen.text("cycle", board.cycle.word(lang));
    screen.text("level", board.levels.len().word(lang));
    screen.text("solution-count", board.solutions.count().word(lang));

    let narration = activity.narrate(lang);
    screen.text("spoken", if stage.is_driven && stage.pace.is_paused() { &narration } else { "" });

    let has_room_for_time = panel.width * panel.height >= ROOM_FOR_TIME_LEFT;
    // There is room for one notice. These are in order of importance.
    let candidates = [
        (Notice::Error, link.error),
        (Notice::JumpsError, stage.control_refusal.map(|refusal| refusal.sentence(lang))),
        (Notice::LinkStatus, if link.is_warning { link.news.clone() } else { None }),
        (Notice::Hopeless, hopeless(board, lang)),
        (Notice::LinkStatus, link.news),
        (Notice::TimeLeft, if has_room_for_time { time_left(&stage.pace, activity, board, lang) } else { None }),
    ];
    let (chosen, text) = candidates.into_iter().find_map(|(notice, text)| Some((notice, text?))).unzip();
    let text = text.unwrap_or_default();
    for &notice in Notice::VARIANTS {
        screen.text(notice.into(), if Some(notice) == chosen { &text } else { "" });
    }
    screen.flag("link-status", "data-warning", link.is_warning);

    let font_for_both = font_for(&narration, &text, chosen == Some(Notice::TimeLeft), panel);
    let is_too_small = font_for_both * NOTICE_SIZE < LEGIBLE;
    let is_warning = match chosen {
        Some(Notice::Error | Notice::JumpsError) => true,
        Some(Notice::LinkStatus) => link.is_warning,
        Some(Notice::Hopeless | Notice::TimeLeft) | None => false,
    };
    let says_why_hopeless = chosen == Some(Notice::Hopeless) && board.cycle == 0;
    // A warning takes the narration's place where it would be too small beside it, or where that only says to begin.
    let is_alone = if is_warning { is_too_small || placed.is_none() } else { says_why_hopeless };
    screen.show("story", placed.is_some() || is_warning);
    screen.flag("story", "data-floating", placed.is_none());
    screen.bring_into_view("story", is_warning.then_some(&text));
    screen.flag("story", "data-alone", is_alone);
    screen.put("story", Patch::Attribute("data-tone", tone(board, is_alone).map(String::from)));
    let font = if is_alone { font_for(&text, "", false, panel) } else { font_for_both };
    screen.attribute("sentences", "style", format!("font-size:{font}rem"));
    screen.text("narration", narration);
}

fn tone(board: &BoardView, is_warning: bool) -> Option<&'static str> {
    let has_found_all = board.done && board.is_search && board.solutions.count() > 0;
    if board.is_trouble || is_warning {
        Some("bad")
    } else if board.just_solved() || has_found_all {
        Some("good")
    } else if board.done {
        Some("over")
    } else {
        None
    }
}

/// The panel has a fixed size, so a long text is set smaller. The narration starts at its top, and the notice ends at
/// its bottom. The time left is set to the right, and may share the narration's last line.
fn font_for(narration: &str, notice: &str, is_time_left: bool, panel: Rect) -> f64 {
    // Less the margins that `stage.css` gives it.
    let width = panel.width - 1.5;
    let height = panel.height - ((panel.height - 3.2) / 6.0).clamp(0.2, 1.2);
    let narration = narration.chars().count();
    let notice = notice.chars().count();
    let fits = |&font: &f64| {
        let lines = |characters: usize, share: f64| characters as f64 * CHARACTER_WIDTH * font * share / width;
        let usual = lines(narration.max(LONGEST_USUAL), 1.0);
        let with_notice = if is_time_left {
            (usual + lines(notice, NOTICE_SIZE)).ceil()
        } else {
            lines(narration, 1.0).ceil() + lines(notice, NOTICE_SIZE).ceil() * NOTICE_SIZE
        };
        with_notice.max(usual.ceil()) * font * LINE_HEIGHT <= height
    };
    FONTS.into_iter().find(fits).unwrap_or(FONTS[FONTS.len() - 1])
}

/// It shows only once a run has begun: before that, it would be the first thing that a newcomer reads.
fn time_left(pace: &Pace, activity: &dyn Activity, board: &BoardView, lang: Lang) -> Option<String> {
    match pace.motion {
        Motion::Jumping(_) | Motion::Seeking => Some(say::jump_under_way(lang)),
        Motion::Paused | Motion::Running if board.done || !pace.has_run => None,
        Motion::Paused | Motion::Running => activity.time_left(pace, lang),
    }
}

/// The reason is given only at cycle 0, while the board marks the cells that it speaks of.
fn hopeless(board: &BoardView, lang: Lang) -> Option<String> {
    let reason = board.hopeless?;
    let claim = if board.puzzle.has_fixed_path() { say::hopeless_position(lang) } else { say::hopeless_puzzle(lang) };
    if board.cycle == 0 {
        Some(say::hopeless_why(lang, claim, lang.reason(board.puzzle, reason)))
    } else {
        Some(say::hopeless_still(lang, claim))
    }
}
