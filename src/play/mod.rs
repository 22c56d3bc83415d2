//! The game played by hand, and its coach.

mod coach;
mod game;
mod games;

pub(crate) use coach::{Advice, Remaining, advise};
pub(crate) use game::{Game, GameStatus, Turn};
pub(crate) use games::{Games, SavedGame};
