//! One game for each puzzle lately opened, so that a change of puzzle loses none.

use serde::{Deserialize, Serialize};

use super::Game;
use crate::puzzle::Puzzle;

/// How many earlier games are remembered.
const MAX_EARLIER: usize = 100;

pub(crate) struct Games {
    pub current: Game,
    earlier: Vec<Game>,
}

/// A game, as the links to its position and to each of its wins.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SavedGame {
    position: String,
    wins: Vec<String>,
}

impl Games {
    pub fn new(puzzle: &Puzzle) -> Self {
        Self { current: Game::new(puzzle.bare()), earlier: Vec::new() }
    }

    /// Makes this puzzle's game the current one, as it was left.
    pub fn follow(&mut self, puzzle: &Puzzle) {
        let puzzle = puzzle.bare();
        if puzzle != self.current.puzzle {
            let known = self.earlier.iter().position(|game| game.puzzle == puzzle);
            let game = match known {
                Some(at) => self.earlier.remove(at),
                None => Game::new(puzzle),
            };
            let previous = std::mem::replace(&mut self.current, game);
            self.earlier.insert(0, previous);
            self.earlier.truncate(MAX_EARLIER);
        }
    }

    /// The games that have a move or a win, the latest first.
    pub fn save(&self) -> Vec<SavedGame> {
        let save = |game: &Game| SavedGame {
            position: game.position().to_string(),
            wins: game.wins().map(|path| game.puzzle.with_opening(&path).to_string()).collect(),
        };
        let games = std::iter::once(&self.current).chain(&self.earlier);
        games.filter(|game| game.is_begun()).map(save).collect()
    }

    /// Adds the wins of saved games. A game that has not been begun also takes its saved position.
    pub fn merge(&mut self, saved: &[SavedGame]) {
        let current = self.current.puzzle.clone();
        for game in saved.iter().rev() {
            let Ok(position) = game.position.parse::<Puzzle>() else { continue };
            self.follow(&position);
            let path = if self.current.is_begun() { self.current.path() } else { position.opening() }.to_vec();
            let wins = game.wins.iter().filter_map(|link| link.parse::<Puzzle>().ok());
            for win in wins.filter(|win| win.bare() == position.bare()) {
                self.current.add_win(win.opening());
            }
            self.current.stand_at(&path);
        }
        self.follow(&current);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_outlasts_changes_of_puzzle() {
        let mut games = Games::new(&Puzzle::default());
        games.current.stand_at(&[0, 1, 2]);
        for (link, path) in [("path=2,1&strategy=prune", &[0, 1, 2][..]), ("w=4", &[0]), ("", &[0, 1, 2])] {
            games.follow(&link.parse().unwrap());
            assert_eq!(games.current.path(), path, "{link}");
        }
    }
}
