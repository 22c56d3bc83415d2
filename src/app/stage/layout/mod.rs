//! Where each panel of the stage stands. The room, the puzzle and the screen decide, and never the moment, so nothing
//! moves during a run. Every length is in rem.

mod board_first;
mod boards;
mod code_first;
mod needs;
mod plan;
mod program_scene;
mod rect;
mod roomy;
mod scene;
mod small;
mod tabs;

pub(super) use needs::Needs;
pub(crate) use needs::Room;
pub(super) use plan::{Layout, Panel, stack_width};
pub(super) use rect::Rect;
pub(super) use tabs::has_tabs;

use crate::app::common::Pane;

pub(super) fn lay_out(room: Room, needs: &Needs) -> Layout {
    let room = room.or_least();
    if let Some(panels) = &needs.scene {
        return scene::lay_out(room, needs, panels);
    }
    match needs.pane {
        Some(Pane::Code { has_one_box, has_board }) => code_first::lay_out(room, needs, has_one_box, has_board),
        Some(Pane::Board { .. }) if room.is_roomy() => board_first::lay_out(room, needs),
        Some(Pane::Beside(_) | Pane::Choices) | None if room.is_roomy() => roomy::lay_out(room, needs),
        Some(Pane::Board { .. } | Pane::Beside(_)) | None => small::lay_out(room, needs),
        Some(Pane::Choices | Pane::Whole) => tool_alone(room),
    }
}

fn tool_alone(room: Room) -> Layout {
    let mut layout = Layout::default();
    let area = tabs::place_across(&mut layout, room);
    layout.place(Panel::Tools, area);
    layout
}
