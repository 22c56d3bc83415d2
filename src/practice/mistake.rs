//! The misunderstanding behind a wrong answer.

use super::answer::{Answer, Choice};
use super::moment::{Cycle, CycleKind, Moment};
use crate::puzzle::Cell;

/// Where a variant holds a number, it is the number of the move that the pupil chose.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Mistake {
    /// A move is tried, though none is left.
    TriedWhenSpent,
    /// The piece goes back, though a move is left to try.
    BackTooSoon,
    /// The same, where no move can succeed, as if the program could see that.
    BackFromDeadEnd,
    /// L is taken for the move already made.
    LastMove(usize),
    /// The moves that are blocked are skipped, to the first free one.
    Skipped(usize),
    /// 1 is added to L before the move is tried.
    MoveAfter(usize),
    OtherMove(usize),
    NoMove(Cell),
    NotOutside,
    /// L is left as it was, after a try.
    LUnchanged,
    /// The L of the new level is given for that of the old.
    LOfNewLevel,
    LAfterTry,
    /// After going back, L is given as 0, as if that level started again.
    LRestarted,
    /// After going back, L is wrong in some other way.
    LAfterBack,
}

impl Mistake {
    pub(super) fn of(moment: &Moment, cycle: &Cycle, answer: Answer) -> Option<Self> {
        Self::in_choice(moment, cycle, answer.does).or_else(|| Self::in_l(cycle, answer.l))
    }

    fn in_choice(moment: &Moment, cycle: &Cycle, choice: Choice) -> Option<Self> {
        let puzzle = moment.puzzle();
        let (here, _) = moment.top();
        let path = moment.path();
        let is_free = |step: usize| puzzle.index(puzzle.moves()[step].from(here)).is_some_and(|to| !path.contains(&to));
        let Some(right) = cycle.step else {
            return if choice == Choice::Back { None } else { Some(Self::TriedWhenSpent) };
        };
        let first_free = (right..puzzle.moves().len()).find(|&step| is_free(step));
        let cell = match choice {
            Choice::Back if first_free.is_some() => return Some(Self::BackTooSoon),
            Choice::Back => return Some(Self::BackFromDeadEnd),
            Choice::Outside if puzzle.index(cycle.cell).is_some() => return Some(Self::NotOutside),
            Choice::Outside => return None,
            Choice::Cell(x, y) => Cell::new(x.into(), y.into()),
        };
        match puzzle.moves().iter().position(|step| step.from(here) == cell) {
            None => Some(Self::NoMove(cell)),
            Some(step) if step == right => None,
            Some(step) if step + 1 == right => Some(Self::LastMove(step)),
            Some(step) if Some(step) == first_free => Some(Self::Skipped(step)),
            Some(step) if step == right + 1 => Some(Self::MoveAfter(step)),
            Some(step) => Some(Self::OtherMove(step)),
        }
    }

    fn in_l(cycle: &Cycle, l: u8) -> Option<Self> {
        if l == cycle.l {
            return None;
        }
        Some(match cycle.kind {
            CycleKind::Back if l == 0 => Self::LRestarted,
            CycleKind::Back => Self::LAfterBack,
            CycleKind::Placed if l == 0 => Self::LOfNewLevel,
            CycleKind::Outside | CycleKind::Taken | CycleKind::Placed if l == cycle.l - 1 => Self::LUnchanged,
            CycleKind::Outside | CycleKind::Taken | CycleKind::Placed => Self::LAfterTry,
        })
    }
}
