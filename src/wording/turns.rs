//! The sentence for each turn of a game played by hand.

use super::{Lang, say};
use crate::play::{Game, GameStatus, Turn};
use crate::puzzle::Obstacle;

impl Lang {
    pub(crate) fn narrate_game(self, game: &Game) -> String {
        let level = game.path().len();
        let head = game.puzzle.cell(game.head());
        let left = game.puzzle.size() - level;
        match (game.turn, game.status()) {
            (Turn::Refused(cell, _), _) if cell == head => say::play_already_here(self, cell),
            (Turn::Refused(cell, Obstacle::Taken), _) => say::play_taken(self, cell),
            (Turn::Refused(cell, obstacle), _) => say::play_refused(self, self.obstacle(cell, obstacle)),
            (_, GameStatus::Won) => say::play_won(self),
            (_, GameStatus::WrongEnd) => say::play_wrong_end(self, head),
            (_, GameStatus::DeadEnd) => say::play_dead_end(self, left),
            (Turn::TookBack, GameStatus::Open) => say::play_back(self, level, head),
            (Turn::Moved, GameStatus::Open) => say::play_moved(self, level, head, left),
            (Turn::Nothing, GameStatus::Open) => say::play_start(self),
        }
    }
}
