//! What the session wants of the world outside it. Each script makes one thing agree with this.

use super::jobs::JobOrder;
use super::modes::{Mode, ProgramOrder};
use super::pace::Timer;
use super::session::Session;
use super::tool::Tool;
use crate::puzzle::Link;
use crate::wording::Lang;

#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Status {
    /// The page is running exactly when there is one.
    pub(super) timer: Option<Timer>,
    /// Whether `work` has something to do.
    pub(super) busy: bool,
    pub(super) jobs: Vec<JobOrder>,
    pub(super) program: Option<ProgramOrder>,
    /// The puzzle, as a link.
    pub(super) puzzle: String,
    /// What follows the `#` in the address bar.
    pub(super) address: String,
    pub(super) lang: Lang,
    pub(super) tool: Option<Tool>,
    /// In a game, the cell for the keyboard's cursor.
    pub(super) cursor: Option<(i32, i32)>,
    /// Whether a solution is shown large.
    pub(super) enlarged: bool,
    pub(super) sharing: bool,
}

impl Session {
    pub fn status(&self) -> Status {
        let modes = &self.modes;
        Status {
            timer: self.pace.timer(),
            busy: modes.lab.trial.awaits_audit() || modes.search.survey.has_work(),
            jobs: self.jobs.orders(),
            program: modes.lab.order(),
            puzzle: self.puzzle().to_string(),
            address: self.link(self.puzzle(), modes.search.opening_cycle).to_string(),
            lang: self.lang,
            tool: self.tool,
            cursor: (self.mode() == Mode::Game).then(|| modes.game.cursor()).map(|cell| (cell.x, cell.y)),
            sharing: self.sharing.is_open,
            enlarged: modes.active().snapshot().list.enlarged.is_some(),
        }
    }

    /// The link to what is on the screen: the puzzle, the moment and the tool.
    pub fn link_to_share(&self) -> String {
        let link = match self.mode() {
            Mode::Game => self.link(&self.modes.game.games.current.position(), 0),
            Mode::Search => self.link(self.puzzle(), self.modes.search.search.cycle()),
            Mode::Lab => self.link(self.puzzle(), 0),
        };
        format!("{}#{}", self.sharing.base, Link { view: self.tool.map(|tool| tool.name().into()), ..link })
    }
}
