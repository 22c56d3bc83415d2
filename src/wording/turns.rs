//! The sentence for each turn of a game played by hand.

use super::Lang;
use crate::play::{Game, Standing, Turn};
use crate::puzzle::Obstacle;

impl Lang {
    pub fn narrate_game(self, game: &Game) -> String {
        let (level, head) = (game.path().len(), game.puzzle.cell(game.head()));
        let left = game.puzzle.size() - level;
        match (game.turn, game.standing()) {
            (Turn::Refused(cell, _), _) if cell == head => say!(self, "play.already-here", cell),
            (Turn::Refused(cell, Obstacle::Taken), _) => say!(self, "play.taken", cell),
            (Turn::Refused(cell, obstacle), _) => say!(self, "play.refused", self.obstacle(cell, obstacle)),
            (_, Standing::Won) => say!(self, "play.won"),
            (_, Standing::WrongEnd) => say!(self, "play.wrong-end", head),
            (_, Standing::DeadEnd) => say!(self, "play.dead-end", left),
            (Turn::TookBack, _) => say!(self, "play.back", level, head),
            (Turn::Moved, _) => say!(self, "play.moved", level, head, left),
            (Turn::Nothing, _) => say!(self, "play.start"),
        }
    }
}
