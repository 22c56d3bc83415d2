//! The page's one piece of state, and the changes that keep its parts in agreement.

use std::collections::BTreeMap;

use super::clock::Clock;
use super::counting::Counting;
use super::editor::Editor;
use super::jobs::{JobKind, JobState, Jobs, Report};
use super::layout::Room;
use super::modes::{Mode, Modes};
use super::pace::{Motion, Pace};
use super::programs::{Storage, Store};
use super::refusal::{Field, Refusal, Refused};
use super::sharing::{Sharing, Warning};
use super::tool::Tool;
use crate::lab::Stage;
use crate::puzzle::{Link, Puzzle, Strategy};
use crate::search::Goal;
use crate::wording::Lang;

/// How many puzzles can be gone back through.
const VISITED: usize = 500;

pub struct Session {
    pub(super) clock: Clock,
    pub(super) lang: Lang,
    pub(super) modes: Modes,
    pub(super) pace: Pace,
    pub(super) tool: Option<Tool>,
    pub(super) last_tool: Tool,
    pub(super) editor: Editor,
    pub(super) jobs: Jobs,
    pub(super) counting: Counting,
    pub(super) refusals: BTreeMap<Field, Refusal>,
    pub(super) sharing: Sharing,
    pub(super) room: Room,
    /// The puzzles before the current one, the latest last.
    pub(super) visited: Vec<Puzzle>,
    /// Whether someone has moved through the search. Screen readers hear the narration from then on, while it stands.
    pub(super) driven: bool,
}

impl Session {
    pub fn new(clock: Clock, storage: Box<dyn Storage>) -> Self {
        Self {
            clock,
            lang: Lang::default(),
            modes: Modes::new(&Puzzle::default(), Store::new(storage)),
            pace: Pace::new(),
            tool: None,
            last_tool: Tool::Puzzle,
            editor: Editor::default(),
            jobs: Jobs::default(),
            counting: Counting::new(),
            refusals: BTreeMap::new(),
            sharing: Sharing::default(),
            room: Room::default(),
            visited: Vec::new(),
            driven: false,
        }
    }

    pub(super) fn mode(&self) -> Mode {
        self.modes.current()
    }

    pub(super) fn puzzle(&self) -> &Puzzle {
        self.modes.search.search.puzzle()
    }

    /// Counts belong to this, so that they outlast a change of strategy.
    pub(super) fn plain_puzzle(&self) -> Puzzle {
        self.puzzle().with_strategy(Strategy::Plain)
    }

    /// The link to a cycle of a puzzle, in the page's language.
    pub(super) fn link(&self, puzzle: &Puzzle, cycle: u64) -> Link {
        Link { puzzle: puzzle.clone(), cycle, english: self.lang == Lang::English, view: None }
    }

    pub(super) fn open_tool(&mut self, tool: Option<Tool>) {
        (self.tool, self.last_tool) = (tool, tool.unwrap_or(self.last_tool));
        self.refusals.remove(&Field::Jumps);
        let mode = tool.map_or(Mode::Search, Tool::mode);
        if mode != self.mode() {
            (self.pace.motion, self.pace.has_run) = (Motion::Still, false);
            self.modes.enter(mode, self.lang);
        }
    }

    pub(super) fn set_lang(&mut self, lang: Lang) {
        if std::mem::replace(&mut self.lang, lang) != lang {
            self.pace.typed = None;
            self.refusals.remove(&Field::Interval);
            self.modes.enter(self.mode(), lang);
        }
    }

    /// Opens a link, and sets off for its cycle. Its path is a position of the game too.
    pub(super) fn open(&mut self, link: &Link) {
        self.set_lang(if link.english { Lang::English } else { Lang::Italian });
        self.change_puzzle(&link.puzzle);
        self.editor = Editor { brush: self.editor.brush, ..Editor::default() };
        self.refusals.retain(|&field, _| field == Field::Interval);
        match link.view.as_ref().map(|name| name.parse().map_err(|_| Warning::UnknownView(name.clone()))) {
            Some(Ok(tool)) => self.open_tool(Some(tool)),
            Some(Err(warning)) => self.sharing.warnings.push(warning),
            None if link.cycle > 0 => self.show_search(),
            None => {}
        }
        if self.mode() == Mode::Game || link.puzzle.has_fixed_path() {
            self.modes.game.games.current.stand_at(link.puzzle.opening());
        }
        self.modes.search.opening_cycle = link.cycle;
        if link.cycle > 0 {
            self.jump(Goal::Cycle(link.cycle));
        }
    }

    pub(super) fn show_search(&mut self) {
        self.open_tool(self.tool.filter(|tool| tool.mode() == Mode::Search));
    }

    /// Starts again, on any puzzle.
    pub(super) fn change_puzzle(&mut self, puzzle: &Puzzle) {
        if puzzle != self.puzzle() {
            self.visited.push(self.puzzle().clone());
            self.visited.drain(..self.visited.len().saturating_sub(VISITED));
        }
        if puzzle.with_strategy(Strategy::Plain) != self.plain_puzzle() {
            self.counting.picked = None;
            self.jobs.retain(|_| false);
        }
        self.modes.follow(puzzle, self.lang);
        (self.pace.motion, self.pace.has_run, self.editor.unresized) = (Motion::Still, false, None);
        self.sharing.forget_news();
        self.refusals.retain(|field, _| matches!(field, Field::Interval | Field::Width | Field::Height | Field::Moves));
    }

    /// Only the address bar takes a page in English back to Italian.
    pub(super) fn open_from_page(&mut self, link: Link) {
        self.open(&Link { english: link.english || self.link(&link.puzzle, 0).english, ..link });
    }

    /// Notes a refusal beside a field, or clears the one that was there.
    pub(super) fn check<T>(&mut self, field: Field, result: Result<T, impl Into<Refusal>>) -> Result<T, Refused> {
        self.refusals.remove(&field);
        result.map_err(|refusal| {
            self.refusals.insert(field, refusal.into());
            Refused
        })
    }

    /// Stops the timer, as the moment is about to change.
    pub(super) fn stand_still(&mut self) {
        (self.pace.motion, self.driven) = (Motion::Still, true);
        self.moment_changed();
    }

    /// What was said at the old moment may not hold any more.
    pub(super) fn moment_changed(&mut self) {
        self.refusals.retain(|field, _| !field.is_about_the_moment());
        self.sharing.forget_news();
    }

    /// Sets off for a goal. If one slice does not get there, the timer goes on, so that Pausa can stop it.
    pub(super) fn jump(&mut self, goal: Goal) {
        let arrived = self.modes.search.travel(goal, self.clock.slice());
        self.pace.start(if arrived { Motion::Still } else { Motion::Jumping(goal) }, self.clock.now());
        self.driven = true;
    }

    /// Runs after every change, so that nothing outlives what it was for.
    pub(super) fn settle(&mut self) {
        if self.tool == Some(Tool::Count) && self.jobs.get(self.counting.kind).is_none() {
            self.jobs.ask(self.counting.kind, &self.plain_puzzle());
        }
        let (game, in_game, in_lab) = (&self.modes.game, self.mode() == Mode::Game, self.mode() == Mode::Lab);
        self.jobs.keep_to(JobKind::Coach, (in_game && game.coached).then(|| game.games.current.position()).as_ref());

        let trial = &mut self.modes.lab.trial;
        self.jobs.keep_to(JobKind::Total, Some(&trial.puzzle).filter(|_| trial.stage == Stage::Auditing));
        if self.jobs.state(JobKind::Total).is_some_and(|state| state != JobState::Running) {
            let total = self.jobs.reports(JobKind::Total).next();
            trial.learn(if let Some(Report::Total(total)) = total { Some(total.clone()) } else { None });
        }
        if in_lab && !trial.is_playing() && self.pace.motion == Motion::Running {
            self.pace.motion = Motion::Still;
        }
    }
}
