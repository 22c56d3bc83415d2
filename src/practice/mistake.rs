//! The misunderstanding behind a wrong answer.

use super::answer::{Answer, Choice};
use super::moment::{Cycle, Kind, Moment};
use crate::puzzle::Cell;

/// A number is that of the move which the pupil chose.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Mistake {
    /// A move is tried, though none is left.
    TriedWhenSpent,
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
    /// The level that is gone back to starts again, or moves on by itself.
    LRestarted,
    LAfterBack,
}

impl Mistake {
    pub(super) fn of(moment: &Moment, cycle: &Cycle, answer: Answer) -> Option<Self> {
        Self::in_choice(moment, cycle, answer.does).or_else(|| Self::in_l(cycle, answer.l))
    }

    fn in_choice(moment: &Moment, cycle: &Cycle, choice: Choice) -> Option<Self> {
        let (puzzle, (here, _), path) = (moment.puzzle(), moment.top(), moment.path());
        let is_free = |step: usize| puzzle.index(puzzle.moves()[step].from(here)).is_some_and(|to| !path.contains(&to));
        let Some(right) = cycle.step else { return (choice != Choice::Back).then_some(Self::TriedWhenSpent) };
        let first_free = (right..puzzle.moves().len()).find(|&step| is_free(step));
        let cell = match choice {
            Choice::Back => return Some(if first_free.is_some() { Self::BackTooSoon } else { Self::BackFromDeadEnd }),
            Choice::Outside => return puzzle.spec().covers(cycle.cell).then_some(Self::NotOutside),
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
        Some(match cycle.kind {
            _ if l == cycle.l => return None,
            Kind::Back if l == 0 => Self::LRestarted,
            Kind::Back => Self::LAfterBack,
            Kind::Placed if l == 0 => Self::LOfNewLevel,
            _ if l == cycle.l - 1 => Self::LUnchanged,
            Kind::Outside | Kind::Taken | Kind::Placed => Self::LAfterTry,
        })
    }
}
