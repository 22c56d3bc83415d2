//! What the session wants of the world outside it. Each script makes one thing agree with this.

use super::homework::Station;
use super::jobs::JobOrder;
use super::modes::Mode;
use super::pace::Timer;
use super::session::Session;
use super::tool::Tool;
use crate::lab::RunRequest;
use crate::lessons::scene;
use crate::puzzle::{Key, Link, Puzzle};
use crate::wording::Lang;

#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Status {
    /// The page is running exactly when there is one.
    pub(super) timer: Option<Timer>,
    /// Whether `work` has something to do.
    pub(super) busy: bool,
    pub(super) jobs: Vec<JobOrder>,
    /// Each should have a worker that runs a pupil's program.
    pub(super) runs: Vec<RunRequest>,
    /// The puzzle, as a link.
    pub(super) puzzle: String,
    /// What follows the `#` in the address bar.
    pub(super) address: String,
    /// What a reload is to come back to. During a run it changes too fast to be told.
    pub(super) place: Option<String>,
    /// Each time that this grows, the history takes a step, and its last entry keeps the place that was `left`.
    pub(super) steps: u32,
    pub(super) left: Option<String>,
    /// Whether closing the page would lose a pupil's work, or the hand-ins that a teacher has gathered.
    pub(super) unsaved: bool,
    pub(super) lang: Lang,
    pub(super) tool: Option<Tool>,
    /// In a game or a round, the cell for the keyboard's cursor.
    pub(super) cursor: Option<(i32, i32)>,
    /// Whether a solution is shown large.
    pub(super) enlarged: bool,
    /// Whether a file that is dropped on the page is one to mark.
    pub(super) marking: bool,
    pub(super) sharing: bool,
    /// Whether a scene of the lesson is on the screen.
    pub(super) teaching: bool,
}

impl Session {
    pub fn status(&self) -> Status {
        let modes = &self.modes;
        let cursor = match self.mode() {
            Mode::Game => Some(modes.game.cursor()),
            Mode::Predict => modes.active().board_view().head(),
            Mode::Search | Mode::Lab => None,
        };
        Status {
            timer: self.pace.timer(),
            busy: modes.lab.has_work() || self.desk.marking.has_work() || modes.search.survey.has_work(),
            jobs: self.jobs.orders(),
            runs: modes.lab.requests().into_iter().chain(self.desk.marking.requests().cloned()).collect(),
            puzzle: self.puzzle().to_string(),
            address: self.task_link().unwrap_or_else(|| self.address().to_string()),
            place: self.pace.timer().is_none().then(|| self.place()),
            steps: self.visits.steps,
            left: self.visits.left.clone(),
            unsaved: modes.lab.draft.has_unsaved_work()
                || !self.desk.unsaved.is_empty()
                || !self.desk.marking.entries.is_empty(),
            lang: self.lang,
            tool: self.tool,
            cursor: cursor.map(|cell| (cell.x, cell.y)),
            teaching: self.teaching.scene.is_some(),
            marking: self.tool == Some(Tool::Class) && self.desk.station == Station::Mark,
            sharing: self.sharing.is_open,
            enlarged: modes.active().board_view().list.enlarged.is_some(),
        }
    }

    /// The link to what is on the screen, as it is to be sent to someone.
    pub fn link_to_share(&self) -> String {
        format!("{}#{}", self.sharing.address(), self.task_link().unwrap_or_else(|| self.link_on_screen().to_string()))
    }

    fn task_link(&self) -> Option<String> {
        Some(self.task_on_show()?.link.clone()? + if self.lang == Lang::English { "&lang=en" } else { "" })
    }

    /// The puzzle, the moment and the tool. While they are those of a scene's question, its number says it all.
    fn link_on_screen(&self) -> Link {
        let mut link = self.stage_link();
        if let Some(number) = self.teaching.scene {
            if !self.teaching.is_answered && !self.has_wandered() {
                link = self.scene_link(number);
            }
            link.words.insert(Key::Scene, number.to_string());
        }
        link
    }

    fn scene_link(&self, number: usize) -> Link {
        let mut link = self.link(&Puzzle::default(), 0);
        link.words.remove(&Key::Form);
        link.words.insert(Key::Scene, number.to_string());
        link
    }

    fn stage_link(&self) -> Link {
        match self.mode() {
            Mode::Game => {
                let position = self.modes.game.games.current.position().with_strategy(self.puzzle().strategy());
                self.link_with_tool(&position, 0)
            }
            Mode::Search => self.link_with_tool(self.puzzle(), self.search_cycle()),
            Mode::Predict | Mode::Lab => self.link_with_tool(self.puzzle(), 0),
        }
    }

    /// Whether the screen is no longer what the scene has set.
    pub(super) fn has_wandered(&self) -> bool {
        let set =
            self.teaching.scene.and_then(scene).map(|scene| scene.link(self.teaching.is_answered).parse::<Link>());
        let mut now = Link { english: false, ..self.stage_link() };
        now.words.remove(&Key::Code);
        set.is_some_and(|set| set != Ok(now))
    }

    /// The link that was opened, while the screen is what it says. After that, the puzzle alone, or the scene.
    fn address(&self) -> Link {
        if let Some(number) = self.teaching.scene {
            return self.scene_link(number);
        }
        let (opening, now) = (&self.opening, self.link_on_screen());
        let is_true = opening.puzzle == now.puzzle
            && [0, now.cycle].contains(&opening.cycle)
            && opening.words.iter().all(|(key, word)| now.words.get(key) == Some(word));
        let mut address =
            self.link(if is_true { &opening.puzzle } else { self.puzzle() }, if is_true { opening.cycle } else { 0 });
        address.words.extend(opening.words.clone().into_iter().filter(|_| is_true));
        address
    }
}
