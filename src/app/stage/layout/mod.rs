//! Where each panel of the stage stands. The room and the puzzle decide, and never the moment, so nothing moves during
//! a run. Every length is in rem.

mod boards;
mod needs;
mod plan;
mod rect;
mod roomy;
mod small;

pub(super) use needs::Needs;
pub(crate) use needs::Room;
pub(super) use plan::{Layout, Panel, stack_width};
pub(super) use rect::Rect;

/// Below this size, which is that of a tablet on its side, the stage cannot show every panel.
const ROOMY_WIDTH: f64 = 50.0;
const ROOMY_HEIGHT: f64 = 27.0;

/// A smaller room is laid out as this one, and scrolls.
const LEAST_WIDTH: f64 = 15.0;
const LEAST_HEIGHT: f64 = 11.0;

pub(super) fn lay_out(room: Room, needs: &Needs) -> Layout {
    // A page in a hidden frame has no room at all.
    let within = |length: f64, least: f64| if length.is_finite() { length.max(least) } else { least };
    let room = Room { width: within(room.width, LEAST_WIDTH), height: within(room.height, LEAST_HEIGHT), ..room };
    if room.width >= ROOMY_WIDTH && room.height >= ROOMY_HEIGHT {
        roomy::lay_out(room, needs)
    } else {
        small::lay_out(room, needs)
    }
}
