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
        /// What earlier changes of size have dropped. It comes back if it fits.
        cut_off: Marks,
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

/// Cells that have been given a part in a puzzle.
#[derive(Clone, Debug, Default)]
pub(crate) struct Marks {
    start: Option<Cell>,
    end: Option<Cell>,
    holes: Vec<Cell>,
}

impl Marks {
    /// Given the marks that were off the board before an edit, those that are off it afterwards.
    pub fn after_edit(mut self, before: &Puzzle, after: &Puzzle) -> Self {
        let before = before.spec();
        let after = after.spec();
        let is_same_size = before.width == after.width && before.height == after.height;
        // A start or an end that someone has chosen takes the place of the one that was cut off.
        if is_same_size && before.start != after.start {
            self.start = None;
        }
        if is_same_size && before.end != after.end {
            self.end = None;
        }
        let is_off = |cell: &Cell| !after.covers(*cell);
        Self {
            start: self.start.filter(is_off).or(Some(before.start).filter(is_off)),
            end: self.end.or(before.end).filter(is_off),
            holes: self.holes.iter().chain(&before.holes).copied().filter(is_off).collect(),
        }
    }
}

fn toggle<T: PartialEq>(list: &mut Vec<T>, item: T) {
    match list.iter().position(|known| *known == item) {
        Some(at) => {
            list.remove(at);
        }
        None => list.push(item),
    }
}

fn resize(spec: Spec, width: i32, height: i32, cut_off: Marks) -> Spec {
    let mut board = Spec { width, height, ..spec };
    board.start = cut_off.start.filter(|&start| board.covers(start)).unwrap_or(board.start);
    board.end = board.end.or(cut_off.end);
    board.holes.extend(cut_off.holes);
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
            Edit::Resize { width, height, cut_off } => spec = resize(spec, width, height, cut_off),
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
            let shrink = Edit::Resize { width: 3, height: 2, cut_off: Marks::default() };
            assert_eq!(puzzle.edited(shrink).unwrap().to_string(), after);
        }
    }
}
