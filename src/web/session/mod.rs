//! The page's one piece of state.

mod driving;
mod errands;

use std::cell::RefCell;

pub use driving::Halt;

use super::jobs::{Jobs, Kind};
use super::panels::coach::Coach;
use super::panels::tally::TallyView;
use super::panels::tree::Tree;
use super::pupil::Pupil;
use super::shelf::Shelf;
use super::snapshot::Snapshot;
use super::tool::Tool;
use super::{dom, panels};
use crate::deduce::{Reason, why_hopeless};
use crate::lab::Exercise;
use crate::play::Games;
use crate::puzzle::{Link, Puzzle, Strategy};
use crate::search::{Event, Goal, Outcome, Search, Survey};
use crate::wording::Lang;

thread_local! {
    static SESSION: RefCell<Session> = RefCell::new(Session::new());
}

pub struct Session {
    pub lang: Lang,
    /// Milliseconds between cycles.
    pub pace: f64,
    pub tool: Option<Tool>,
    pub search: Search,
    /// The search's puzzle with the plain strategy. Counts belong to this, so they outlast a change of strategy.
    pub plain: Puzzle,
    pub jobs: Jobs,
    pub tally: TallyView,
    /// Whether the clock is going so fast that each draw is sure to be followed by another.
    pub hurried: bool,
    /// The jump under way.
    pub goal: Option<Goal>,
    pub pupil: Pupil,
    pub games: Games,
    /// Whether the game's coach has been asked.
    pub coached: bool,
    pub shelf: Shelf,
    pub tree: Tree,
    /// Why the puzzle has no solution, where there is a simple reason.
    pub hopeless: Option<Reason>,
    survey: Survey,
    /// The cycle that the link opened at. The address keeps it, so that a reload comes back to it.
    pub opening_cycle: u64,
    /// Events for the page's controls, fired once the session is free again.
    news: Vec<&'static str>,
}

/// Reads the session.
pub fn view<T>(read: impl FnOnce(&Session) -> T) -> T {
    SESSION.with_borrow(read)
}

pub fn lang() -> Lang {
    view(|session| session.lang)
}

/// Changes the session and draws the result.
pub fn update<T>(change: impl FnOnce(&mut Session) -> T) -> T {
    update_and_draw_if(change, |_| true)
}

/// Changes the session, and draws only if the result is worth it.
pub fn update_and_draw_if<T>(change: impl FnOnce(&mut Session) -> T, worth_it: impl FnOnce(&T) -> bool) -> T {
    let (result, news) = SESSION.with_borrow_mut(|session| {
        let was_over = session.pupil.run.is_over();
        let running = |session: &Session| session.jobs.running().map(|job| job.number).collect::<Vec<_>>();
        let were_running = running(session);
        let result = change(session);
        session.tend_jobs();
        if running(session) != were_running {
            session.news.push("percorsi:jobs");
        }
        if session.pupil.run.is_over() && !was_over {
            session.news.push("percorsi:program-ended");
        }
        if worth_it(&result) && dom::document().is_some() {
            dom::hurry(session.hurried);
            panels::draw(session);
        }
        (result, std::mem::take(&mut session.news))
    });
    news.into_iter().for_each(dom::announce);
    result
}

impl Session {
    fn new() -> Self {
        let search = Search::new(&Puzzle::default());
        Self {
            lang: Lang::default(),
            pace: 200.0,
            tool: None,
            plain: search.puzzle().clone(),
            jobs: Jobs::default(),
            tally: TallyView { kind: Kind::Finals, picked: None },
            hurried: false,
            goal: None,
            pupil: Pupil::new(search.puzzle(), Exercise::Free),
            games: Games::new(search.puzzle()),
            coached: false,
            shelf: Shelf::default(),
            tree: Tree::new(&search),
            hopeless: None,
            survey: Survey::new(search.walk().clone()),
            opening_cycle: 0,
            news: Vec::new(),
            search,
        }
    }

    pub fn snapshot(&self) -> Snapshot<'_> {
        if self.in_lab() {
            return Snapshot::of_run(&self.pupil.run, self.lang);
        }
        if self.in_game() {
            let mut shown = Snapshot::of_game(&self.games.current, self.lang);
            self.coach().annotate(&mut shown);
            return shown;
        }
        let mut shown = Snapshot::of_search(&self.search, self.lang);
        if let Event::Tried { outcome: outcome @ Outcome::Solved, .. } = &mut shown.event
            && self.hurried
        {
            // At full speed, the colours of a solution would only flash.
            *outcome = Outcome::Placed;
        }
        if let Some(reason) = self.hopeless.filter(|_| shown.cycle == 0) {
            shown.evidence = reason.evidence();
        }
        shown
    }

    /// Whether the controls drive the pupil's program, in the engine's place.
    pub fn in_lab(&self) -> bool {
        self.tool == Some(Tool::Lab)
    }

    pub fn in_game(&self) -> bool {
        self.tool == Some(Tool::Play)
    }

    pub fn shows_search(&self) -> bool {
        !self.in_lab() && !self.in_game()
    }

    pub fn coach(&self) -> Coach<'_> {
        Coach { game: &self.games.current, job: self.jobs.get(Kind::Coach) }
    }

    pub fn is_done(&self) -> bool {
        if self.in_lab() { self.pupil.run.is_over() } else { self.search.is_done() }
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.search.puzzle()
    }

    /// The number of cycles in the whole search, where it is known.
    pub fn length(&self) -> Option<u64> {
        self.survey.length().filter(|_| self.shows_search())
    }

    /// The link to a cycle of this search.
    pub fn link(&self, cycle: u64) -> Link {
        Link { puzzle: self.puzzle().clone(), cycle, english: self.lang == Lang::English }
    }

    /// Reads a link. An error is the sentence to show.
    pub fn read_link(&self, text: &str) -> Result<Link, String> {
        text.parse().map_err(|error| self.lang.link_error(&error))
    }

    /// Opens a link at cycle 0, with the jump to its own cycle still to make. Its path is a position of the game too.
    pub fn open(&mut self, link: &Link) {
        self.load(link);
        if self.in_game() || link.puzzle.has_fixed_path() {
            self.games.current.stand_at(link.puzzle.opening());
        }
    }

    /// Starts the search of another puzzle.
    pub fn change(&mut self, puzzle: Puzzle) {
        self.load(&Link { puzzle, ..self.link(0) });
    }

    fn load(&mut self, link: &Link) {
        let search = Search::new(&link.puzzle);
        if link.puzzle != *self.puzzle() {
            self.survey = Survey::new(search.walk().clone());
            self.hopeless = why_hopeless(&link.puzzle, link.puzzle.opening());
        }
        let plain = link.puzzle.with_strategy(Strategy::Plain);
        if plain != self.plain {
            (self.plain, self.tally.picked) = (plain, None);
            self.jobs.retain(|_| false);
        }
        self.games.follow(&link.puzzle);
        self.tree = Tree::new(&search);
        self.search = search;
        self.pupil = Pupil::new(&link.puzzle, self.pupil.exercise);
        self.shelf = Shelf::default();
        (self.hurried, self.opening_cycle) = (false, link.cycle);
        self.goal = (link.cycle > 0).then_some(Goal::Cycle(link.cycle));
        if self.goal.is_some() && !self.shows_search() {
            self.tool = None;
        }
        self.set_lang(if link.english { Lang::English } else { Lang::Italian });
        self.news.push("percorsi:puzzle");
    }

    pub fn set_lang(&mut self, lang: Lang) {
        if std::mem::replace(&mut self.lang, lang) != lang {
            self.news.push("percorsi:lang");
        }
    }
}
