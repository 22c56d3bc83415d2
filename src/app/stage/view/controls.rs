//! The state of the controls.

use crate::app::common::{Activity, BoardView, Refusal};
use crate::app::drawing::{Patch, Screen};
use crate::app::stage::state::Stage;
use crate::puzzle::Strategy;
use crate::wording::{Lang, say};

/// The paces that have a button, `#pace-<milliseconds>`.
const NAMED_PACES: [f64; 3] = [800.0, 20.0, 0.0];

pub fn draw(screen: &mut Screen, stage: &Stage, activity: &dyn Activity, board: &BoardView, lang: Lang) {
    let pace = &stage.pace;
    screen.value("interval", stage.typed_pace.clone().unwrap_or_else(|| lang.typed(pace.milliseconds)));
    screen.text("interval-unit", say::pace_unit(lang, usize::from(pace.milliseconds == 1.0)));
    for named in NAMED_PACES {
        screen.attribute(&format!("pace-{named}"), "aria-pressed", named == pace.milliseconds);
    }
    screen.put("stop-on-solution", Patch::Checked(pace.stop_on_solution));

    let no_jumps = activity.check_can_jump().err().map(|refusal| refusal.sentence(lang));
    screen.flag("solution-go", "disabled", no_jumps.is_some());
    screen.text("solution-go-refusal", no_jumps.unwrap_or_default());

    // Where the search differs from the plain one, a button undoes the difference.
    let puzzle = stage.search().puzzle();
    let fixed_moves = puzzle.spec().path.len();
    screen.show("plain-again", board.is_search && puzzle.strategy() != Strategy::default());
    screen.text("plain-again", lang.strategy(puzzle.strategy()).title + " ✕");
    screen.show("clear-path", board.is_search && fixed_moves > 0);
    screen.text("clear-path", say::variant_fixed(lang, fixed_moves) + " ✕");
    stage.refusals.draw(screen, lang);
}
