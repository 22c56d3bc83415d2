//! All that a layout depends on.

use super::rect::Rect;
use crate::app::common::Pane;
use crate::lessons::ScenePanel;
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

/// Below this size, which is that of a tablet on its side, the stage cannot show every panel.
const ROOMY_WIDTH: f64 = 50.0;
const ROOMY_HEIGHT: f64 = 27.0;

/// A smaller room is laid out as this one, and scrolls.
const LEAST_WIDTH: f64 = 15.0;
const LEAST_HEIGHT: f64 = 11.0;

impl Room {
    /// A page in a hidden frame has no room at all.
    pub(super) fn or_least(self) -> Self {
        let within = |length: f64, least: f64| if length.is_finite() { length.max(least) } else { least };
        Self { width: within(self.width, LEAST_WIDTH), height: within(self.height, LEAST_HEIGHT), ..self }
    }

    pub(super) fn is_roomy(self) -> bool {
        self.width >= ROOMY_WIDTH && self.height >= ROOMY_HEIGHT
    }

    /// Whether two panels fit side by side, and better so than one above the other.
    pub(super) fn is_sideways(self) -> bool {
        self.width > 1.3 * self.height && self.width > 26.0
    }

    pub(super) fn area(self) -> Rect {
        Rect { width: self.width, height: self.height, ..Rect::default() }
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
    /// The panels of a scene that has the stage to itself.
    pub(super) scene: Option<Vec<ScenePanel>>,
}

/// Inizializza has a line for each fixed move. Past this many it scrolls, so that it does not crowd out the rest.
const MOST_SETUP_LINES: usize = 11;

impl Needs {
    pub fn new(
        puzzle: &Puzzle,
        listing: &[Code; 3],
        form: Form,
        pane: Option<Pane>,
        scene: Option<&[ScenePanel]>,
    ) -> Self {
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
            scene: scene.map(Vec::from),
        }
    }

    pub(super) fn is_board_first(&self) -> bool {
        matches!(self.pane, Some(Pane::Board { .. }))
    }
}
