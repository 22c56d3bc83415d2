//! The game of each puzzle, and its coach.

use super::coach::Coach;
use crate::app::common::{Job, SolutionList};
use crate::play::{Game, Games};
use crate::puzzle::{Index, Puzzle};

pub(crate) struct Play {
    pub(super) games: Games,
    pub(super) is_coached: bool,
    pub(super) coach_job: Job,
    pub(super) list: SolutionList,
}

impl Play {
    pub fn new(puzzle: &Puzzle) -> Self {
        Self { games: Games::new(puzzle), is_coached: false, coach_job: Job::default(), list: SolutionList::default() }
    }

    pub fn set_path(&mut self, path: &[Index]) {
        self.games.current.stand_at(path);
    }

    pub(super) fn game(&self) -> &Game {
        &self.games.current
    }

    pub(super) fn coach(&self) -> Coach<'_> {
        Coach::new(self.game(), &self.coach_job)
    }
}
