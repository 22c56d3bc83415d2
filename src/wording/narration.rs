//! The sentence for each cycle.

use super::Lang;
use crate::puzzle::Move;
use crate::search::{Event, Outcome, Search};

impl Lang {
    /// A move in words: "su", or "2 a destra, 1 su".
    pub fn move_name(self, step: Move) -> String {
        let across = say!(self, if step.dx > 0 { "move.right" } else { "move.left" });
        let along = say!(self, if step.dy > 0 { "move.downwards" } else { "move.upwards" });
        match (step.dx.abs(), step.dy.abs()) {
            (1, 0) => across,
            (0, 1) => say!(self, if step.dy > 0 { "move.down" } else { "move.up" }),
            (dx, 0) => format!("{dx} {across}"),
            (0, dy) => format!("{dy} {along}"),
            (dx, dy) => format!("{dx} {across}, {dy} {along}"),
        }
    }

    /// What the last cycle of a search did.
    pub fn narrate(self, search: &Search) -> String {
        let walk = search.walk();
        let (level, solutions) = (walk.stack().len(), search.solution_count());
        match walk.last_event() {
            Event::Started if walk.just_solved() => say!(self, "event.started.solved"),
            Event::Started if level > 1 => say!(self, "event.started.fixed", level - 1, search.path()[level - 1]),
            Event::Started => say!(self, "event.started", search.puzzle().spec().start),
            Event::Finished if solutions == 0 => say!(self, "event.finished.none", search.cycle()),
            Event::Finished => say!(self, "event.finished", solutions, search.cycle()),
            Event::Returned { from, pruned: true, .. } => say!(self, "event.pruned", from, level),
            Event::Returned { from, .. } => say!(self, "event.returned", level + 1, from, level),
            Event::Tried { step, to, outcome, .. } => {
                let result = match outcome {
                    Outcome::Outside => say!(self, "outcome.outside"),
                    Outcome::Hole => say!(self, "outcome.hole", to),
                    Outcome::Taken => say!(self, "outcome.taken", to),
                    Outcome::Placed => match walk.dead() {
                        Some(reason) => say!(self, "outcome.dead", self.reason(search.puzzle(), reason)),
                        None if walk.at_dead_end() => say!(self, "outcome.dead-end", to),
                        None => say!(self, "outcome.placed", to, level),
                    },
                    Outcome::WrongEnd => say!(self, "outcome.wrong-end", to),
                    Outcome::Solved => say!(self, "outcome.solved", solutions),
                };
                say!(self, "event.tried", step, self.move_name(search.puzzle().moves()[step]), result)
            }
        }
    }
}
