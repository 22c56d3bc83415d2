//! The coach's advice on the game's position, as much of it as has come.

use crate::app::common::{Job, JobReport, MoveHint};
use crate::deduce::{Reason, why_hopeless};
use crate::play::{Advice, Game, Remaining};

pub(super) struct Coach<'a> {
    pub here: Option<&'a Remaining>,
    /// One for each legal move.
    pub moves: Vec<MoveHint<'a>>,
    pub fatal: Option<FatalMove>,
}

/// The move with which the game was lost.
#[derive(Clone, Copy)]
pub(super) struct FatalMove {
    pub level: usize,
    /// If not, the game may have been lost earlier.
    pub is_certain: bool,
    pub reason: Option<Reason>,
}

impl<'a> Coach<'a> {
    pub fn new(game: &Game, job: &'a Job) -> Self {
        let unanswered = |cell| MoveHint { cell, remaining: None, is_awaited: job.is_running() };
        let mut coach = Self { here: None, moves: game.legal().into_iter().map(unanswered).collect(), fatal: None };
        for answer in &job.answers {
            let JobReport::Advice(advice) = answer else { continue };
            match advice {
                Advice::Here(remaining) => coach.here = Some(remaining),
                Advice::Move(cell, remaining) => {
                    for hint in coach.moves.iter_mut().filter(|hint| hint.cell == *cell) {
                        hint.remaining = Some(remaining);
                    }
                }
                &Advice::Fatal { level, certain } => {
                    let reason = why_hopeless(&game.puzzle, &game.path()[..level]);
                    coach.fatal = Some(FatalMove { level, is_certain: certain, reason });
                }
            }
        }
        coach
    }
}
