//! The page's one piece of state.

use std::cell::RefCell;

use super::deadline::Deadline;
use super::jobs::{Jobs, Kind, Report, Status};
use super::panels::tally::TallyView;
use super::panels::tree::Tree;
use super::pupil::Pupil;
use super::shelf::Shelf;
use super::snapshot::Snapshot;
use super::tool::Tool;
use super::{dom, panels};
use crate::deduce::{Reason, why_hopeless};
use crate::lab::{Exercise, Stage};
use crate::puzzle::{Link, Puzzle, Strategy};
use crate::search::{Goal, Search, Survey};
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
    /// Whether another draw is sure to follow the next one at once.
    pub hurried: bool,
    /// The jump under way.
    pub goal: Option<Goal>,
    pub pupil: Pupil,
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

/// Why a slice of cycles stopped.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Halt {
    /// Every cycle asked for has run.
    Reached,
    OutOfTime,
    Solution,
    End,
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
        session.hurried = false;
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
        let mut shown = Snapshot::of_search(&self.search, self.lang);
        if let Some(reason) = self.hopeless.filter(|_| shown.cycle == 0) {
            shown.evidence = reason.evidence();
        }
        shown
    }

    /// Whether the controls drive the pupil's program, in the engine's place.
    pub fn in_lab(&self) -> bool {
        self.tool == Some(Tool::Lab)
    }

    pub fn is_done(&self) -> bool {
        if self.in_lab() { self.pupil.run.is_over() } else { self.search.is_done() }
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.search.puzzle()
    }

    /// The number of cycles in the whole search, where it is known.
    pub fn length(&self) -> Option<u64> {
        self.survey.length().filter(|_| !self.in_lab())
    }

    /// The link to a cycle of this search.
    pub fn link(&self, cycle: u64) -> Link {
        Link { puzzle: self.puzzle().clone(), cycle, english: self.lang == Lang::English }
    }

    /// Reads a link. An error is the sentence to show.
    pub fn read_link(&self, text: &str) -> Result<Link, String> {
        text.parse().map_err(|error| self.lang.link_error(&error))
    }

    /// Opens a link at cycle 0, with the jump to its own cycle still to make.
    pub fn open(&mut self, link: &Link) {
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
        self.tree = Tree::new(&search);
        self.search = search;
        self.pupil = Pupil::new(&link.puzzle, self.pupil.exercise);
        self.shelf = Shelf::default();
        self.opening_cycle = link.cycle;
        self.goal = (link.cycle > 0).then_some(Goal::Cycle(link.cycle));
        if self.goal.is_some() && self.allow_jumps().is_err() {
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

    pub fn open_tool(&mut self, tool: Option<Tool>) {
        self.tool = tool;
    }

    /// Goes back to cycle 0.
    pub fn reset(&mut self) {
        if self.in_lab() {
            self.pupil = Pupil::new(self.puzzle(), self.pupil.exercise);
        } else {
            self.search = self.search.restarted();
        }
        self.shelf = Shelf::default();
    }

    /// Runs up to `cycles` cycles.
    pub fn advance(&mut self, cycles: u64, deadline: Deadline, stop_on_solution: bool) -> Halt {
        if self.in_lab() {
            return self.pupil.advance(cycles, deadline, stop_on_solution);
        }
        let (goal, stride) = (self.search.cycle().saturating_add(cycles), self.search.walk().stride());
        loop {
            let solved = self.search.advance_to_solution((goal - self.search.cycle()).min(stride));
            if self.search.is_done() {
                return Halt::End;
            } else if solved && stop_on_solution {
                return Halt::Solution;
            } else if self.search.cycle() == goal {
                return Halt::Reached;
            } else if deadline.passed() {
                return Halt::OutOfTime;
            }
        }
    }

    /// Why what is on show cannot be rewound, as an error.
    pub fn allow_jumps(&self) -> Result<(), String> {
        if self.in_lab() { Err(say!(self.lang, "jump.not-in-lab")) } else { Ok(()) }
    }

    /// Works on the jump under way, and tells whether there is more to do.
    pub fn travel(&mut self, deadline: Deadline) -> bool {
        if self.goal.is_some_and(|goal| deadline.travel(&mut self.search, goal)) {
            self.goal = None;
        }
        self.goal.is_some()
    }

    /// Asks for the jobs that what is on show needs, and hands the judge its total.
    fn tend_jobs(&mut self) {
        if self.tool == Some(Tool::Count) {
            self.jobs.ask(self.tally.kind, &self.plain);
        }
        let run = &mut self.pupil.run;
        let auditing = run.stage == Stage::Auditing;
        self.jobs.retain(|job| job.kind != Kind::Truth || (auditing && job.puzzle == run.puzzle));
        if auditing {
            self.jobs.ask(Kind::Truth, &run.puzzle);
        }
        if let Some(job) = self.jobs.get(Kind::Truth).filter(|job| job.status != Status::Running) {
            run.learn(if let [Report::Total(total)] = &job.reports[..] { total.parse().ok() } else { None });
        }
    }

    /// Works on a verdict or on the length of the search, and tells whether there is more to do.
    pub fn measure(&mut self, deadline: Deadline) -> bool {
        deadline.repeat(|| self.pupil.run.audit(1) || self.survey.work())
    }
}
