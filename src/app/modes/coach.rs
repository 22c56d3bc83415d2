//! The coach's advice on the game's position, as much of it as has come.

use crate::app::jobs::{JobKind, JobState, Jobs, Report};
use crate::deduce::{Reason, why_hopeless};
use crate::play::{Advice, Game, Outlook};
use crate::puzzle::Index;

pub(crate) struct Coach<'a> {
    /// There is no job while the coach is off.
    pub state: Option<JobState>,
    pub here: Option<&'a Outlook>,
    /// Each legal move's cell.
    pub moves: Vec<(Index, Option<&'a Outlook>)>,
    pub fatal: Option<Fatal>,
}

/// The level with which the game was lost.
#[derive(Clone, Copy)]
pub(crate) struct Fatal {
    pub level: usize,
    pub certain: bool,
    pub reason: Option<Reason>,
}

impl<'a> Coach<'a> {
    pub fn new(game: &Game, jobs: &'a Jobs) -> Self {
        let moves = game.legal().into_iter().map(|cell| (cell, None)).collect();
        let mut coach = Self { state: jobs.state(JobKind::Coach), here: None, moves, fatal: None };
        for report in jobs.reports(JobKind::Coach) {
            let Report::Advice(advice) = report else { continue };
            match *advice {
                Advice::Here(ref outlook) => coach.here = Some(outlook),
                Advice::Move(to, ref outlook) => {
                    coach.moves.iter_mut().filter(|(cell, _)| *cell == to).for_each(|known| known.1 = Some(outlook));
                }
                Advice::Fatal { level, certain } => {
                    coach.fatal =
                        Some(Fatal { level, certain, reason: why_hopeless(&game.puzzle, &game.path()[..level]) });
                }
            }
        }
        coach
    }
}
