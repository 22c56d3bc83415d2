//! One game for each puzzle lately opened, so that a change of puzzle loses none.

use super::Game;
use crate::puzzle::Puzzle;

/// How many earlier games are remembered.
const MAX_EARLIER: usize = 100;

pub(crate) struct Games {
    pub current: Game,
    earlier: Vec<Game>,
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
