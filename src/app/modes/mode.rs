//! Which mode is on show. The others wait as they were left.

use super::activity::Activity;
use super::game::GameMode;
use super::lab::LabMode;
use super::predict::PredictMode;
use super::search::SearchMode;
use crate::app::clock::Clock;
use crate::app::programs::Store;
use crate::puzzle::Puzzle;
use crate::wording::Lang;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    /// The engine's search.
    Search,
    /// A path made by hand.
    Game,
    /// Questions on the next cycle.
    Predict,
    /// A pupil's program.
    Lab,
}

pub(crate) struct Modes {
    current: Mode,
    pub search: SearchMode,
    pub game: GameMode,
    pub predict: PredictMode,
    pub lab: LabMode,
}

impl Modes {
    pub fn new(puzzle: &Puzzle, store: Store, clock: Clock) -> Self {
        let (search, game, lab) = (SearchMode::new(puzzle), GameMode::new(puzzle), LabMode::new(puzzle, store, clock));
        Self { current: Mode::Search, search, game, predict: PredictMode::new(puzzle), lab }
    }

    pub fn current(&self) -> Mode {
        self.current
    }

    pub fn active(&self) -> &dyn Activity {
        match self.current {
            Mode::Search => &self.search,
            Mode::Game => &self.game,
            Mode::Predict => &self.predict,
            Mode::Lab => &self.lab,
        }
    }

    pub fn active_mut(&mut self) -> &mut dyn Activity {
        match self.current {
            Mode::Search => &mut self.search,
            Mode::Game => &mut self.game,
            Mode::Predict => &mut self.predict,
            Mode::Lab => &mut self.lab,
        }
    }

    pub fn enter(&mut self, mode: Mode, lang: Lang) {
        match mode {
            Mode::Search | Mode::Game => self.lab.pause(),
            Mode::Predict => {
                self.lab.pause();
                self.predict.enter();
            }
            Mode::Lab => self.lab.load(lang),
        }
        self.current = mode;
    }

    /// Starts every mode again on a puzzle.
    pub fn follow(&mut self, puzzle: &Puzzle, lang: Lang) {
        self.search.follow(puzzle);
        self.game.follow(puzzle);
        self.predict.follow(puzzle);
        self.lab.follow(puzzle);
        self.enter(self.current, lang);
    }
}
