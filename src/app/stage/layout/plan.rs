//! A layout: a rectangle for each panel that has room, and the sizes of what is in them.

use std::collections::BTreeMap;

use super::rect::Rect;
use crate::lessons::ScenePanel;

/// A panel's name is its element's id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Panel {
    #[strum(serialize = "matrix-panel")]
    Matrix,
    #[strum(serialize = "finals-panel")]
    Finals,
    #[strum(serialize = "figure-panel")]
    Figure,
    #[strum(serialize = "latest-panel")]
    Latest,
    /// The three boxes together.
    Program,
    BoxInit,
    BoxCycle,
    BoxTry,
    #[strum(serialize = "calls-panel")]
    Calls,
    #[strum(serialize = "tool-bar")]
    Tabs,
    Tools,
    /// The laboratory's boxes.
    #[strum(serialize = "editor-panel")]
    Editor,
    Story,
    Stack,
    // Only a scene has these.
    #[strum(serialize = "code-panel")]
    Code,
    #[strum(serialize = "variables-panel")]
    Variables,
    #[strum(serialize = "call-tree-panel")]
    CallTree,
    #[strum(serialize = "chessboard-panel")]
    Chessboard,
    #[strum(serialize = "parts-panel")]
    Parts,
}

impl Panel {
    pub(super) fn of(panel: ScenePanel) -> Self {
        match panel {
            ScenePanel::Matrix => Self::Matrix,
            ScenePanel::Finals => Self::Finals,
            ScenePanel::Moves => Self::Figure,
            ScenePanel::Stack => Self::Stack,
            ScenePanel::Program => Self::Program,
            ScenePanel::Calls => Self::Calls,
            ScenePanel::Narration => Self::Story,
            ScenePanel::Tool => Self::Tools,
            ScenePanel::Parts => Self::Parts,
            ScenePanel::Code => Self::Code,
            ScenePanel::Variables => Self::Variables,
            ScenePanel::CallTree => Self::CallTree,
            ScenePanel::Chessboard => Self::Chessboard,
        }
    }
}

/// A program box's title and margins.
pub(super) const AROUND_CODE: f64 = 1.75;

/// The height of the five rows of L, X, Y, with a thin scroll bar.
pub(super) const STACK_HEIGHT: f64 = 7.0;

/// The width in which the stack shows its labels and this many levels.
pub(crate) fn stack_width(levels: f64) -> f64 {
    14.0 + levels * if levels < 100.0 { 1.85 } else { 2.2 }
}

/// The width of the longest line that is ever lit, 38 characters of half an em, with the margins of its box.
pub(super) fn code_width(font: f64) -> f64 {
    19.0 * font + 1.1
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Layout {
    pub panels: BTreeMap<Panel, Rect>,
    /// The side of a cell of Matrice.
    pub cell: f64,
    /// The width and the height of a cell of Caselle finali.
    pub finals_cell: (f64, f64),
    /// How far below their titles the boards begin. Side by side it is the same for both, so that they line up.
    pub drop: f64,
    pub finals_drop: f64,
    /// Whether the boards have room for their legends.
    pub legends: bool,
    pub code_font: f64,
    pub code_line: f64,
    /// Whether the program is one panel, which shows the lit lines alone.
    pub folded: bool,
    /// The part of their bar that the tabs leave free.
    pub before_tabs: f64,
}

impl Layout {
    pub(super) fn place(&mut self, panel: Panel, rect: Rect) {
        self.panels.insert(panel, rect);
    }

    /// Where there is no room for three boxes, Inizializza stands in for prova until the first cycle.
    pub fn init_stands_in(&self) -> bool {
        self.panels.get(&Panel::BoxInit).is_some_and(|init| self.panels.get(&Panel::BoxTry) == Some(init))
    }
}
