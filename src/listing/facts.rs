//! What a template may ask about the puzzle.

use std::cell::OnceCell;

use strum::EnumString;

use super::code::When;
use super::notation::{Form, Notation, Style};
use crate::puzzle::{Move, Order, Puzzle};
use crate::search::Walk;

/// The cycles in which a template says that a line runs.
#[derive(Clone, Copy, Debug, EnumString)]
#[strum(serialize_all = "snake_case")]
pub(super) enum Tag {
    Setup,
    Always,
    Trying,
    Inside,
    Placing,
    Full,
    Solved,
    Returning,
    /// These three are `Placing`, `Full` and `Solved` in a function that the set-up also calls.
    Entering,
    EnteringFull,
    EnteringSolved,
    /// The head of the loop over the moves, which also runs to find that none is left.
    Looping,
    Exhausted,
    Pruned,
}

/// What a line may depend on.
#[derive(Clone, Copy, Debug, EnumString)]
#[strum(serialize_all = "snake_case")]
pub(super) enum Condition {
    Recursive,
    Prunes,
    Orders,
    HasEnd,
    HasHoles,
    HasPath,
    OneCell,
    OneWay,
}

/// What a line may be repeated for.
#[derive(Clone, Copy, Debug, EnumString)]
#[strum(serialize_all = "snake_case")]
pub(super) enum List {
    MoveRow,
    HoleRow,
    FixedMove,
}

pub(super) struct Facts<'a> {
    puzzle: &'a Puzzle,
    style: Style,
    /// The search at cycle 0, made only if a line asks.
    start: OnceCell<Walk>,
}

impl<'a> Facts<'a> {
    pub fn new(puzzle: &'a Puzzle, style: Style) -> Self {
        Self { puzzle, style, start: OnceCell::new() }
    }

    pub fn when(&self, tag: Tag) -> When {
        let dead_at_start = || self.puzzle.strategy().prunes() && self.start().dead().is_some();
        let full_at_start = || self.puzzle.opening().len() == self.puzzle.size();
        match tag {
            Tag::Setup => When::STARTED,
            Tag::Always => self.when(Tag::Trying) | self.when(Tag::Returning),
            Tag::Trying => When::OUTSIDE | self.when(Tag::Inside),
            Tag::Inside => When::TAKEN | self.when(Tag::Placing),
            Tag::Placing => When::PLACED | self.when(Tag::Full),
            Tag::Full => When::WRONG_END | When::SOLVED,
            Tag::Solved => When::SOLVED,
            Tag::Returning => When::EXHAUSTED | When::PRUNED | When::FINISHED,
            Tag::Entering => self.when(Tag::Placing) | When::STARTED,
            Tag::EnteringFull => self.when(Tag::Full) | When::STARTED.only_if(full_at_start()),
            Tag::EnteringSolved => When::SOLVED | When::STARTED.only_if(full_at_start() && self.start().just_solved()),
            Tag::Looping => self.when(Tag::Trying) | self.when(Tag::Exhausted),
            Tag::Exhausted => When::EXHAUSTED | When::FINISHED.only_if(!dead_at_start()),
            Tag::Pruned => When::PRUNED | When::FINISHED.only_if(dead_at_start()),
        }
    }

    pub fn holds(&self, condition: Condition) -> bool {
        let puzzle = self.puzzle;
        let moves = self.puzzle.moves();
        match condition {
            Condition::Recursive => self.style.form == Form::Recursive,
            Condition::Prunes => puzzle.strategy().prunes(),
            Condition::Orders => match puzzle.strategy().order() {
                Order::Listed => false,
                Order::FewestOnwardFirst => true,
            },
            Condition::HasEnd => puzzle.end().is_some(),
            Condition::HasHoles => puzzle.size() < puzzle.area(),
            Condition::HasPath => puzzle.has_fixed_path(),
            Condition::OneCell => puzzle.size() == 1,
            Condition::OneWay => moves.iter().any(|step| !moves.contains(&Move::new(-step.dx, -step.dy))),
        }
    }

    pub fn length(&self, list: List) -> usize {
        match list {
            List::MoveRow => self.puzzle.moves().len().div_ceil(PAIRS_IN_A_ROW),
            List::HoleRow => self.puzzle.spec().holes.len().div_ceil(PAIRS_IN_A_ROW),
            List::FixedMove => self.puzzle.spec().path.len(),
        }
    }

    /// What `$name` stands for, in a line's repetition number `at`.
    pub fn value(&self, name: &str, at: usize) -> String {
        let puzzle = self.puzzle;
        let spec = self.puzzle.spec();
        let cell_after = |moves: usize| if moves == 0 { spec.start } else { spec.path[moves - 1] };
        let end = || spec.end.expect("a line that names the end depends on has_end");
        let comma = |list| if at + 1 < self.length(list) { "," } else { "" };
        let notation = self.style.notation;
        let number = match name {
            "link" => return puzzle.to_string(),
            "move_row" => return row(&spec.moves, at, notation, |step| (step.dx, step.dy)) + comma(List::MoveRow),
            "hole_row" => return row(&spec.holes, at, notation, |hole| (hole.x, hole.y)) + comma(List::HoleRow),
            "width" => spec.width,
            "height" => spec.height,
            "cells" => puzzle.size() as i32,
            "moves" => spec.moves.len() as i32,
            "fixed" => spec.path.len() as i32,
            "start_x" => spec.start.x,
            "start_y" => spec.start.y,
            "end_x" => end().x,
            "end_y" => end().y,
            "head_x" => cell_after(spec.path.len()).x,
            "head_y" => cell_after(spec.path.len()).y,
            "head_n" => spec.path.len() as i32 + 1,
            "from_x" => cell_after(at).x,
            "from_y" => cell_after(at).y,
            "from_n" => at as i32 + 1,
            "from_l" => self.start().stack()[at].next.into(),
            "to_x" => cell_after(at + 1).x,
            "to_y" => cell_after(at + 1).y,
            _ => panic!("a template asks for ${name}"),
        };
        number.to_string()
    }

    fn start(&self) -> &Walk {
        self.start.get_or_init(|| Walk::new(self.puzzle))
    }
}

const PAIRS_IN_A_ROW: usize = 4;

/// Line number `at` of a list of pairs, in a notation's own brackets.
fn row<T>(items: &[T], at: usize, notation: Notation, pair: impl Fn(&T) -> (i32, i32)) -> String {
    let (open, close) = notation.folder().brackets;
    let pairs = items[at * PAIRS_IN_A_ROW..].iter().take(PAIRS_IN_A_ROW).map(pair);
    pairs.map(|(x, y)| format!("{open}{x},{y}{close}")).collect::<Vec<_>>().join(", ")
}

/// The puzzle's moves as JavaScript pairs, four to a line.
pub(crate) fn move_rows(puzzle: &Puzzle) -> Vec<String> {
    let rows = 0..puzzle.moves().len().div_ceil(PAIRS_IN_A_ROW);
    rows.map(|at| row(puzzle.moves(), at, Notation::Js, |step| (step.dx, step.dy))).collect()
}
