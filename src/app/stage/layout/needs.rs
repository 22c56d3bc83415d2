//! All that a layout depends on.

use crate::app::common::Pane;
use crate::listing::{Code, Form, most_lit};
use crate::puzzle::{Puzzle, Strategy};

/// What the window leaves to the stage, under the title and the controls.
#[derive(Clone, Copy, Debug, PartialEq, serde::Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Room {
    pub(crate) width: f64,
    pub(crate) height: f64,
    pub(crate) projector: bool,
}

impl Default for Room {
    /// That of a window of 1366×650.
    fn default() -> Self {
        Self { width: 84.0, height: 33.5, projector: false }
    }
}

pub(crate) struct Needs {
    pub(super) columns: f64,
    pub(super) rows: f64,
    pub(super) levels: f64,
    /// The lines that each program box should show without scrolling.
    pub(super) lines: [f64; 3],
    /// The most lines that one cycle lights.
    pub(super) most_lit: f64,
    /// That of the tool which is open.
    pub(super) pane: Option<Pane>,
    /// Whether labels beside the title of Matrice tell of a strategy or of fixed moves.
    pub(super) has_variant: bool,
    /// Whether the recursive program is on show, with its call stack.
    pub(super) has_calls: bool,
    pub(super) has_scene: bool,
}

/// Inizializza has a line for each fixed move. Past this many it scrolls, so that it does not crowd out the rest.
const MOST_SETUP_LINES: usize = 11;

impl Needs {
    pub fn new(puzzle: &Puzzle, listing: &[Code; 3], form: Form, pane: Option<Pane>, has_scene: bool) -> Self {
        let [init, cycle, attempt] = listing.each_ref().map(Code::lines_to_show);
        let lines = [init.min(MOST_SETUP_LINES), cycle, attempt];
        Self {
            columns: puzzle.width() as f64,
            rows: puzzle.height() as f64,
            levels: puzzle.size() as f64,
            lines: lines.map(|count| count as f64),
            most_lit: most_lit(listing) as f64,
            pane,
            has_variant: puzzle.has_fixed_path() || puzzle.strategy() != Strategy::default(),
            has_calls: form == Form::Recursive && pane.is_none(),
            has_scene,
        }
    }
}
