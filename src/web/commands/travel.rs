//! Commands that jump through the search. Each sets a goal; [`travel`] then works towards it in slices.

use wasm_bindgen::prelude::*;

use super::run::SLICE;
use crate::search::Goal;
use crate::web::deadline::Deadline;
use crate::web::session::{self, Session};

/// The largest cycle that a JavaScript number holds exactly.
const LAST_CYCLE: u64 = (1 << 53) - 1;

fn aim(goal: impl FnOnce(&Session) -> Result<Goal, String>) -> Result<(), String> {
    let aim = |session: &mut Session| {
        session.allow_jumps()?;
        session.goal = Some(goal(session)?);
        Ok(())
    };
    session::update_and_draw_if(aim, |_| false)
}

/// Aims at a cycle, as typed.
#[wasm_bindgen(js_name = aimAtCycle)]
pub fn aim_at_cycle(typed: &str) -> Result<(), String> {
    aim(|session| session.lang.read_whole(typed, 0, LAST_CYCLE).map(Goal::Cycle))
}

/// Aims at a moment by its name.
#[wasm_bindgen(js_name = aimAt)]
pub fn aim_at(moment: &str) -> Result<(), String> {
    aim(|Session { search, lang, .. }| match moment {
        "back" => Ok(Goal::Cycle(search.cycle().saturating_sub(1))),
        "previous-solution" => search.previous_solution().ok_or_else(|| say!(*lang, "jump.no-earlier")),
        "next-solution" => Ok(Goal::NextSolution),
        "dead-end" => Ok(Goal::NextDeadEnd),
        _ => Ok(Goal::Leave(search.walk().stack().len())),
    })
}

/// Spends one slice on the jump, if there is one, and tells whether another is wanted.
#[wasm_bindgen]
pub fn travel() -> bool {
    session::update_and_draw_if(|session| session.travel(Deadline::after(SLICE)), |more| !more)
}

/// Moves the tree's window some levels towards the root, or back if negative.
#[wasm_bindgen(js_name = liftTree)]
pub fn lift_tree(levels: i32) {
    session::update(|session| session.tree.lift(levels, session.search.walk().stack().len()));
}
