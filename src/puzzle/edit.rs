//! One change to a puzzle, as a click or a field makes it.

use super::cell::{Cell, Move};
use super::spec::{Spec, SpecError};
use super::tables::Puzzle;

#[derive(Clone, Debug)]
pub(crate) enum Edit {
    /// Holes and an end outside the new board are dropped. A start outside it moves to the first open cell.
    Resize {
        width: i32,
        height: i32,
    },
    /// A square board of this side, with the default start and no holes, end or fixed path.
    Square(i32),
    Start(Cell),
    ToggleEnd(Cell),
    ToggleHole(Cell),
    ToggleMove(Move),
    Moves(Vec<Move>),
    ClearPath,
}

fn toggle<T: PartialEq>(list: &mut Vec<T>, item: T) {
    match list.iter().position(|known| *known == item) {
        Some(at) => {
            list.remove(at);
        }
        None => list.push(item),
    }
}

fn resize(spec: Spec, width: i32, height: i32) -> Spec {
    let board = Spec { width, height, ..spec };
    let mut holes: Vec<Cell> = board.holes.iter().copied().filter(|&hole| board.covers(hole)).collect();
    let first_open = || board.cells().find(|cell| !holes.contains(cell)).unwrap_or(Cell::new(1, 1));
    let start = if board.covers(board.start) { board.start } else { first_open() };
    holes.retain(|&hole| hole != start);
    Spec { start, end: board.end.filter(|&end| board.covers(end)), holes, ..board }
}

impl Puzzle {
    /// The puzzle after an edit. A fixed path is kept if it is still legal, and dropped otherwise.
    pub(crate) fn edited(&self, edit: Edit) -> Result<Self, SpecError> {
        let mut spec = self.spec().clone();
        match edit {
            Edit::Resize { width, height } => spec = resize(spec, width, height),
            Edit::Square(side) => {
                spec = Spec { width: side, height: side, moves: spec.moves, strategy: spec.strategy, ..Spec::default() }
            }
            Edit::Start(cell) => spec.start = cell,
            Edit::ToggleEnd(cell) if spec.end == Some(cell) => spec.end = None,
            Edit::ToggleEnd(cell) => spec.end = Some(cell),
            Edit::ToggleHole(cell) => toggle(&mut spec.holes, cell),
            Edit::ToggleMove(step) => toggle(&mut spec.moves, step),
            Edit::Moves(moves) => spec.moves = moves,
            Edit::ClearPath => spec.path.clear(),
        }
        Self::new(spec.clone()).or_else(|_| Self::new(Spec { path: Vec::new(), ..spec }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shrinking_keeps_what_still_fits() {
        for (before, after) in [
            ("start=2,2&end=5,5&holes=1,2;4,4", "w=3&h=2&start=2,2&holes=1,2"),
            ("path=2,1;2,2", "w=3&h=2&path=2,1;2,2"),
            ("path=1,2;1,3", "w=3&h=2"),
            ("start=5,5&holes=1,1", "w=3&h=2&start=2,1&holes=1,1"),
            ("start=5,5&holes=1,1;2,1;3,1;1,2;2,2;3,2", "w=3&h=2&holes=2,1;3,1;1,2;2,2;3,2"),
        ] {
            let puzzle: Puzzle = before.parse().unwrap();
            assert_eq!(puzzle.edited(Edit::Resize { width: 3, height: 2 }).unwrap().to_string(), after);
        }
    }
}
