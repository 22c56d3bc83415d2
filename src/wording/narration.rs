//! The sentence for each cycle.

use super::{Lang, say};
use crate::puzzle::Move;
use crate::search::{Event, Outcome, Search};

impl Lang {
    /// A move in words: "su", or "2 a destra, 1 su".
    pub(crate) fn move_name(self, step: Move) -> String {
        let across = if step.dx > 0 { say::move_right(self) } else { say::move_left(self) };
        let along = if step.dy > 0 { say::move_downwards(self) } else { say::move_upwards(self) };
        match (step.dx.abs(), step.dy.abs()) {
            (1, 0) => across,
            (0, 1) if step.dy > 0 => say::move_down(self),
            (0, 1) => say::move_up(self),
            (dx, 0) => format!("{dx} {across}"),
            (0, dy) => format!("{dy} {along}"),
            (dx, dy) => format!("{dx} {across}, {dy} {along}"),
        }
    }

    /// What the last cycle of a search did.
    pub(crate) fn narrate(self, search: &Search) -> String {
        let walk = search.walk();
        let level = walk.stack().len();
        let solutions = search.solution_count();
        match walk.last_event() {
            Event::Started if walk.just_solved() => say::event_started_solved(self),
            Event::Started if level > 1 => say::event_started_fixed(self, level - 1, search.path()[level - 1]),
            Event::Started => say::event_started(self, search.puzzle().spec().start),
            Event::Finished if solutions == 0 => say::event_finished_none(self, search.cycle()),
            Event::Finished => say::event_finished(self, solutions, search.cycle()),
            Event::Returned { from, pruned: true, .. } => say::event_pruned(self, from, level),
            Event::Returned { from, .. } => say::event_returned(self, level + 1, from, level),
            Event::Tried { step, to, outcome, .. } => {
                let result = match outcome {
                    Outcome::Outside => say::outcome_outside(self),
                    Outcome::Hole => say::outcome_hole(self, to),
                    Outcome::Taken => say::outcome_taken(self, to),
                    Outcome::Placed => match walk.dead() {
                        Some(reason) => say::outcome_dead(self, self.reason(search.puzzle(), reason)),
                        None if walk.at_dead_end() => say::outcome_dead_end(self, to),
                        None => say::outcome_placed(self, to, level),
                    },
                    Outcome::WrongEnd => say::outcome_wrong_end(self, to),
                    Outcome::Solved => say::outcome_solved(self, solutions),
                };
                say::event_tried(self, step, self.move_name(search.puzzle().moves()[step]), result)
            }
        }
    }
}
