//! The tools' tabs. They stand at the top right whichever tool is open, so that they hold still under a finger. A room
//! that is too small for them has a menu instead.

use super::needs::Room;
use super::plan::{Layout, Panel};
use super::rect::Rect;

const HEIGHT: f64 = 2.9;

/// The width that keeps them on one row.
const LEAST_WIDTH: f64 = 36.8;

/// A lower room cannot spare their height.
const LEAST_ROOM_HEIGHT: f64 = 23.0;

pub(crate) fn has_tabs(room: Room) -> bool {
    room.width >= LEAST_WIDTH && room.height >= LEAST_ROOM_HEIGHT
}

pub(super) fn width(room: Room) -> f64 {
    if room.is_roomy() { LEAST_WIDTH.max(0.52 * room.width).min(0.6 * room.width) } else { room.width }
}

/// Puts them at the top of a column that is as wide as they are, and returns the rest of it.
pub(super) fn place_over(layout: &mut Layout, mut column: Rect) -> Rect {
    layout.place(Panel::Tabs, column.cut_top(HEIGHT));
    column
}

/// Puts them in a bar across the room, and returns the rest of the room.
pub(super) fn place_across(layout: &mut Layout, room: Room) -> Rect {
    if !has_tabs(room) {
        return room.area();
    }
    layout.before_tabs = room.width - width(room);
    place_over(layout, room.area())
}
