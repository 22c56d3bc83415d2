//! A path made by hand.

use std::collections::BTreeSet;

use crate::puzzle::{Cell, Index, Obstacle, Puzzle};
use crate::search::Solutions;

/// What the player last did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Turn {
    Nothing,
    Moved,
    TookBack,
    Refused(Cell, Obstacle),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GameStatus {
    Open,
    DeadEnd,
    /// The board is full, but the puzzle asks for another end.
    WrongEnd,
    Won,
}

#[derive(Clone, Debug)]
pub(crate) struct Game {
    /// The puzzle with no fixed path, since every move can be taken back.
    pub puzzle: Puzzle,
    pub turn: Turn,
    /// The different games won so far.
    pub solutions: Solutions,
    won: BTreeSet<Vec<Index>>,
    /// The path is the first `level` of these. The others were taken back, and can be made again.
    cells: Vec<Index>,
    level: usize,
}

impl Game {
    /// The puzzle must have no fixed path.
    pub(super) fn new(puzzle: Puzzle) -> Self {
        let cells = vec![puzzle.start()];
        let solutions = Solutions::new(&puzzle);
        let mut game = Self { puzzle, turn: Turn::Nothing, solutions, won: BTreeSet::new(), cells, level: 1 };
        game.note_win();
        game
    }

    /// Puts the piece at the end of a legal path. Moves already made beyond it can be made again.
    pub fn stand_at(&mut self, path: &[Index]) {
        if !self.cells.starts_with(path) {
            self.cells = path.to_vec();
        }
        self.level = path.len();
        self.turn = Turn::Nothing;
        self.note_win();
    }

    pub fn path(&self) -> &[Index] {
        &self.cells[..self.level]
    }

    pub fn head(&self) -> Index {
        self.cells[self.level - 1]
    }

    /// The puzzle that has the path so far fixed.
    pub fn position(&self) -> Puzzle {
        self.puzzle.with_opening(self.path())
    }

    /// The cells that the piece can go to, in the order of the moves.
    pub fn legal(&self) -> Vec<Index> {
        self.puzzle.neighbours(self.head()).filter(|cell| !self.path().contains(cell)).collect()
    }

    pub fn status(&self) -> GameStatus {
        let is_full = self.level == self.puzzle.size();
        if is_full && self.puzzle.may_end_on(self.head()) {
            GameStatus::Won
        } else if is_full {
            GameStatus::WrongEnd
        } else if self.legal().is_empty() {
            GameStatus::DeadEnd
        } else {
            GameStatus::Open
        }
    }

    /// Moves to a cell, or refuses to. Picking a taken cell twice in a row goes back to it.
    pub fn pick(&mut self, cell: Cell) {
        let path: Vec<Cell> = self.path().iter().map(|&index| self.puzzle.cell(index)).collect();
        let obstacle = self.puzzle.spec().obstacle(&path, cell);
        let place_in_path = path.iter().position(|&taken| taken == cell);
        match (obstacle, place_in_path) {
            (Some(obstacle), Some(at)) if self.turn == Turn::Refused(cell, obstacle) => self.go_to(at + 1),
            (Some(obstacle), _) => self.turn = Turn::Refused(cell, obstacle),
            (None, _) => {
                let index = self.puzzle.index(cell);
                // A different move from the one taken back here discards those that could be made again.
                if self.cells.get(self.level) != index.as_ref() {
                    self.cells.truncate(self.level);
                    self.cells.extend(index);
                }
                self.go_to(self.level + 1);
            }
        }
    }

    /// Handles a drag over a cell. A legal move is made, the previous cell takes one move back, and any other is
    /// ignored.
    pub fn drag(&mut self, cell: Cell) {
        let index = self.puzzle.index(cell);
        if index.is_some_and(|index| self.legal().contains(&index)) {
            self.pick(cell);
        } else if self.level > 1 && index == Some(self.cells[self.level - 2]) {
            self.go_to(self.level - 1);
        }
    }

    /// Takes moves back, or makes again those taken back, until the path has this many cells.
    pub fn go_to(&mut self, level: usize) {
        let level = level.clamp(1, self.cells.len());
        if level != self.level {
            self.turn = if level > self.level { Turn::Moved } else { Turn::TookBack };
            self.level = level;
            self.note_win();
        }
    }

    /// Whether it has a move or a win.
    pub(super) fn is_begun(&self) -> bool {
        self.level > 1 || !self.won.is_empty()
    }

    /// In the order in which they were won.
    pub(super) fn wins(&self) -> impl Iterator<Item = Vec<Index>> {
        (0..self.won.len()).filter_map(|number| Some(self.solutions.get(number)?.path))
    }

    /// Counts a legal path as won, if it is a solution and a new one.
    pub(super) fn add_win(&mut self, path: &[Index]) {
        let is_solution = path.len() == self.puzzle.size() && self.puzzle.may_end_on(path[path.len() - 1]);
        if is_solution && self.won.insert(path.to_vec()) {
            self.solutions.push(path.to_vec(), 0);
        }
    }

    fn note_win(&mut self) {
        let path = self.path().to_vec();
        self.add_win(&path);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn moves_are_refused_taken_back_and_made_again() {
        let mut game = Game::new("w=3&h=2&holes=3,2".parse().unwrap());
        game.stand_at(&[0, 3, 4]);
        for (x, y, obstacle) in
            [(3, 2, Obstacle::Hole), (3, 1, Obstacle::NoMove(Cell::new(2, 2))), (1, 2, Obstacle::Taken)]
        {
            game.pick(Cell::new(x, y));
            assert_eq!((game.turn, game.path()), (Turn::Refused(Cell::new(x, y), obstacle), &[0, 3, 4][..]));
        }
        game.pick(Cell::new(1, 2));
        assert_eq!((game.turn, game.path()), (Turn::TookBack, &[0, 3][..]));
        game.go_to(9);
        for (x, y) in [(2, 1), (3, 1)] {
            game.pick(Cell::new(x, y));
        }
        game.go_to(0);
        game.go_to(5);
        assert_eq!((game.status(), game.solutions.count()), (GameStatus::Won, 1));
        game.go_to(1);
        for (x, y) in [(2, 1), (3, 1)] {
            game.pick(Cell::new(x, y));
        }
        game.go_to(5);
        assert_eq!((game.status(), game.path()), (GameStatus::DeadEnd, &[0, 1, 2][..]));
    }
}
