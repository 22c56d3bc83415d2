//! What is said in Prevedi, in tasks, and in the written test.

use super::{Lang, say};
use crate::practice::{Choice, Cycle, CycleKind, Mistake, Moment};
use crate::puzzle::Puzzle;

impl Lang {
    /// The puzzle's moves, each with its number and its name.
    pub(crate) fn numbered_moves(self, puzzle: &Puzzle) -> String {
        let moves = puzzle.moves().iter().enumerate();
        let moves: Vec<String> =
            moves.map(|(number, &step)| format!("{number}\u{a0}({})", self.move_name(step))).collect();
        say::sheet_moves(self, moves.join(", "))
    }

    /// What to say after a press of a button that copies. `was_taken` tells whether the clipboard accepted the text.
    pub(crate) fn copied(self, was_taken: Option<bool>) -> String {
        match was_taken {
            Some(true) => say::task_copied(self),
            Some(false) => say::task_selected(self),
            None => String::new(),
        }
    }

    pub(crate) fn kind(self, kind: CycleKind) -> String {
        match kind {
            CycleKind::Outside => say::mark_outside(self),
            CycleKind::Taken => say::mark_taken(self),
            CycleKind::Placed => say::mark_placed(self),
            CycleKind::Back => say::mark_back(self),
        }
    }

    pub(crate) fn choice(self, choice: Choice) -> String {
        match choice.cell() {
            Some(cell) => say::choice_cell(self, cell),
            None if choice == Choice::Back => say::choice_back(self),
            None => say::choice_outside(self),
        }
    }

    pub(crate) fn cycle_played(self, cycle: &Cycle) -> String {
        let puzzle = cycle.after.puzzle();
        let Some(step) = cycle.step else { return say::event_returned(self, cycle.level + 1, cycle.cell, cycle.level) };
        let outcome = match cycle.kind {
            CycleKind::Outside if puzzle.spec().covers(cycle.cell) => say::outcome_hole(self, cycle.cell),
            CycleKind::Outside => say::outcome_outside(self),
            CycleKind::Taken => say::outcome_taken(self, cycle.cell),
            CycleKind::Placed | CycleKind::Back => say::outcome_placed(self, cycle.cell, cycle.level + 1),
        };
        say::event_tried(self, step, self.move_name(puzzle.moves()[step]), outcome)
    }

    pub(crate) fn l_afterwards(self, cycle: &Cycle) -> String {
        let level = cycle.level;
        let l = u32::from(cycle.l);
        match cycle.kind {
            CycleKind::Back => say::l_stays(self, level, l),
            CycleKind::Placed => say::l_becomes_and_next(self, level, l, level + 1),
            CycleKind::Outside | CycleKind::Taken => say::l_becomes(self, level, l),
        }
    }

    /// Explains a mistake, naming the move or the cell that the pupil chose.
    pub(crate) fn mistake(self, mistake: Mistake, moment: &Moment, cycle: &Cycle) -> String {
        let moves = moment.puzzle().moves();
        let level = moment.level();
        let l = usize::from(moment.top().1);
        let named = |step: usize| format!("{step} ({})", self.move_name(moves[step]));
        let why = match mistake {
            Mistake::TriedWhenSpent => say::mistake_spent(self, level, l),
            Mistake::BackTooSoon => say::mistake_back_too_soon(self, moves.len(), level, l, named(l)),
            Mistake::BackFromDeadEnd => say::mistake_dead_end(self, moves.len(), named(l)),
            Mistake::LastMove(step) => say::mistake_last_move(self, named(step), named(l)),
            Mistake::Skipped(step) => say::mistake_skipped(self, named(step), named(l)),
            Mistake::MoveAfter(step) => say::mistake_move_after(self, named(step), named(l)),
            Mistake::OtherMove(step) => say::mistake_other_move(self, named(step), level, named(l)),
            Mistake::NoMove(cell) => say::mistake_no_move(self, moment.top().0, cell, named(l)),
            Mistake::NotOutside => say::mistake_not_outside(self, named(l), moment.top().0, cycle.cell),
            Mistake::LUnchanged => say::mistake_l_unchanged(self),
            Mistake::LOfNewLevel => say::mistake_l_of_new_level(self),
            Mistake::LAfterTry => say::mistake_l_after_try(self, l),
            Mistake::LRestarted => say::mistake_l_restarted(self),
            Mistake::LAfterBack => say::mistake_l_after_back(self),
        };
        format!("{why} {}", self.l_afterwards(cycle))
    }
}
