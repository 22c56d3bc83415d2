//! The page's one piece of state, and the changes that keep its parts in agreement.

use std::collections::BTreeMap;

use super::clock::Clock;
use super::counting::Counting;
use super::editor::Editor;
use super::homework::{Desk, Shelf, Task};
use super::jobs::{JobKind, JobState, Jobs, Report};
use super::layout::Room;
use super::modes::{Mode, Modes};
use super::pace::{Motion, Pace};
use super::place::Place;
use super::programs::{Storage, Store};
use super::refusal::{Field, Refusal, Refused};
use super::sharing::Sharing;
use super::teaching::Teaching;
use super::tool::Tool;
use super::visits::{Arrival, Visits};
use crate::lab::Playback;
use crate::listing::{Form, Notation, Style};
use crate::puzzle::{Key, Link, Puzzle, Strategy};
use crate::search::Goal;
use crate::wording::Lang;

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
    /// How the program is written.
    pub(super) style: Style,
    pub(super) teaching: Teaching,
    pub(super) desk: Desk,
    pub(super) visits: Visits,
    /// The link that was opened last. The address bar keeps its cycle and its tool for as long as they are true.
    pub(super) opening: Link,
    /// Whether someone has moved through the search. Screen readers hear the narration from then on, while it stands.
    pub(super) driven: bool,
}

impl Session {
    pub fn new(clock: Clock, storage: Box<dyn Storage>) -> Self {
        Self {
            clock,
            lang: Lang::default(),
            modes: Modes::new(&Puzzle::default(), Store::new(storage, clock), clock),
            pace: Pace::new(),
            tool: None,
            last_tool: Tool::Puzzle,
            editor: Editor::default(),
            jobs: Jobs::default(),
            counting: Counting::new(),
            refusals: BTreeMap::new(),
            sharing: Sharing::default(),
            room: Room::default(),
            style: Style::default(),
            teaching: Teaching::default(),
            desk: Desk::default(),
            visits: Visits::default(),
            opening: Link::default(),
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

    pub(super) fn open_tool(&mut self, tool: Option<Tool>) {
        self.visits.editing &= tool == self.tool;
        (self.tool, self.last_tool) = (tool, tool.unwrap_or(self.last_tool));
        self.refusals.remove(&Field::Jumps);
        if tool == Some(Tool::Class) {
            self.recall_tasks();
        }
        if tool != Some(Tool::Predict) && self.desk.open.is_none() {
            self.modes.predict.host(None);
        }
        let mode = tool.map_or(Mode::Search, Tool::mode);
        if mode != self.mode() {
            (self.pace.motion, self.pace.has_run) = (Motion::Still, false);
            self.modes.enter(mode, self.lang);
        }
    }

    pub(super) fn shelf(&mut self) -> Shelf<'_> {
        Shelf(self.modes.lab.draft.store.storage())
    }

    /// Another tab may have added some.
    pub(super) fn recall_tasks(&mut self) {
        self.shelf().tasks().iter().for_each(|task| self.desk.tasks.add(task.clone()));
    }

    /// The task that is being done, while its tool is open.
    pub(super) fn task_on_show(&self) -> Option<&Task> {
        self.desk.open.as_deref().filter(|task| self.tool == Some(Tool::of_task(task.exercise())))
    }

    /// Its work stays in storage.
    pub(super) fn close_task(&mut self) {
        if self.desk.open.take().is_some() {
            self.modes.predict.host(None);
        }
        if self.modes.lab.draft.task.is_some() {
            self.modes.lab.take_on(None, self.lang);
        }
    }

    pub(super) fn set_lang(&mut self, lang: Lang) {
        if std::mem::replace(&mut self.lang, lang) != lang {
            self.pace.typed = None;
            self.refusals.remove(&Field::Interval);
            self.modes.enter(self.mode(), lang);
        }
    }

    /// The cycle that the search is at, or is jumping to.
    pub(super) fn search_cycle(&self) -> u64 {
        if let Motion::Jumping(Goal::Cycle(cycle)) = self.pace.motion {
            cycle
        } else {
            self.modes.search.search.cycle()
        }
    }

    /// The link to a cycle of a puzzle, in the page's language and with its program in the page's style.
    pub(super) fn link(&self, puzzle: &Puzzle, cycle: u64) -> Link {
        let Style { notation, form } = self.style;
        let words = [
            (Key::Code, notation != Notation::default(), notation.into()),
            (Key::Form, form != Form::default(), form.into()),
        ];
        let words =
            words.into_iter().filter(|(_, differs, _)| *differs).map(|(key, _, word): (_, _, &str)| (key, word.into()));
        Link { puzzle: puzzle.clone(), cycle, english: self.lang == Lang::English, words: words.collect() }
    }

    /// The same, with the tool that is open.
    pub(super) fn link_with_tool(&self, puzzle: &Puzzle, cycle: u64) -> Link {
        let mut link = self.link(puzzle, cycle);
        link.words.extend(self.tool.map(|tool| (Key::View, tool.name().into())));
        link
    }

    /// What the browser is to keep, so that it can come back here.
    pub fn place(&self) -> String {
        let (game, draft) = (&self.modes.game, &self.modes.lab.draft);
        let place = Place {
            link: self.link_with_tool(self.puzzle(), self.search_cycle()).to_string(),
            game: game.games.current.position().to_string(),
            coach: game.coached,
            scene: self.teaching.scene.map(|number| (number, self.teaching.is_answered)),
            copy: draft.viewed.as_ref().and_then(|file| Some((draft.exercise, file.copy.clone()?))),
            task: self.desk.open.as_ref().map(|task| task.id.clone()),
            round: Some((self.modes.predict.seed, self.modes.predict.own_answers().into())),
        };
        place.write()
    }

    pub(super) fn show_search(&mut self) {
        self.open_tool(self.tool.filter(|tool| tool.mode() == Mode::Search));
    }

    /// Starts again, on any puzzle.
    pub(super) fn change_puzzle(&mut self, puzzle: &Puzzle, arrival: Arrival) {
        if puzzle != self.puzzle() {
            let (left, place) = (self.puzzle().clone(), self.place());
            self.visits.leave(&left, place, arrival);
            self.close_task();
        }
        self.counting.dropped = None;
        if puzzle.with_strategy(Strategy::Plain) != self.plain_puzzle() {
            self.counting.picked = None;
            self.jobs.retain(|_| false);
            self.jobs.may_take_much = false;
        }
        self.modes.follow(puzzle, self.lang);
        (self.pace.motion, self.pace.has_run, self.editor.before_typing) = (Motion::Still, false, None);
        self.sharing.forget_news();
        self.refusals.retain(|field, _| matches!(field, Field::Interval | Field::Width | Field::Height | Field::Moves));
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
        self.visits.editing = false;
    }

    /// Sets off for a goal. If one slice does not get there, the timer goes on, so that Pausa can stop it.
    pub(super) fn jump(&mut self, goal: Goal) {
        let arrived = self.modes.search.travel(goal, self.clock.slice());
        self.pace.start(if arrived { Motion::Still } else { Motion::Jumping(goal) }, self.clock.now());
        self.driven = true;
    }

    /// Runs after every change, so that nothing outlives what it was for.
    pub(super) fn settle(&mut self) {
        // A game that goes back into the moves that it handed to the computer takes them back.
        if self.mode() == Mode::Game && !self.modes.game.games.current.path().starts_with(self.puzzle().opening()) {
            self.change_puzzle(&self.puzzle().with_opening(&[self.puzzle().start()]), Arrival::Opened);
        }
        if self.tool == Some(Tool::Count) && self.jobs.get(self.counting.kind).is_none() {
            self.jobs.ask(self.counting.kind, &self.plain_puzzle());
        }
        let (game, in_game) = (&self.modes.game, self.mode() == Mode::Game);
        self.jobs.keep_to(JobKind::Coach, (in_game && game.coached).then(|| game.games.current.position()).as_ref());

        self.settle_lab();
        self.desk.marking.start_due_runs(self.clock.now() as u64);
    }

    fn settle_lab(&mut self) {
        let (in_lab, lab) = (self.mode() == Mode::Lab, &mut self.modes.lab);
        let judges = lab.judges().into_iter().chain(self.desk.marking.judges());
        let mut waiting: Vec<_> = judges.filter(|judge| judge.awaits_verdict()).collect();
        let puzzle = waiting.first().map(|judge| judge.puzzle.clone());
        self.jobs.keep_to(JobKind::Total, puzzle.as_ref());
        if self.jobs.state(JobKind::Total).is_some_and(|state| state != JobState::Running) {
            let report = self.jobs.reports(JobKind::Total).next();
            let total = if let Some(Report::Total(total)) = report { Some(total) } else { None };
            waiting.retain(|judge| Some(&judge.puzzle) == puzzle.as_ref());
            waiting.into_iter().for_each(|judge| judge.set_total(total.cloned()));
        }

        let playback = match self.pace.motion {
            Motion::Running if in_lab => Playback::Running {
                stride: self.pace.stride(),
                stops_on_solution: self.pace.stop_on_solution,
                stops: lab.stops.iter().copied().collect(),
            },
            Motion::Seeking => Playback::Seeking,
            Motion::Still | Motion::Running | Motion::Jumping(_) => Playback::Paused,
        };
        if !lab.set_playback(playback) && in_lab {
            self.pace.motion = Motion::Still;
        }
    }
}
