//! The game played by hand, and its coach.

mod coach;
mod game;
mod games;

pub(crate) use coach::{Advice, Outlook, advise};
pub(crate) use game::{Game, Standing, Turn};
pub(crate) use games::Games;
