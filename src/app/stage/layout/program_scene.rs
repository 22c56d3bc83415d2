//! A scene that holds a program: the code on the left, and beside it what the run has done, over the narration.

use super::boards;
use super::needs::{Needs, Room};
use super::plan::{Layout, Panel};
use super::rect::{GAP, Rect};
use crate::lessons::ScenePanel;

/// A narrower room has the panels one under the other.
const LEAST_ROW_WIDTH: f64 = 42.0;

/// The code gets this share of the width, within these bounds. The least holds 46 characters at 0.9 rem.
const CODE_SHARE: f64 = 0.42;
const LEAST_CODE_WIDTH: f64 = 22.5;
const MOST_CODE_WIDTH: f64 = 36.0;

/// Two panels need this width to stand side by side.
const LEAST_SHARED_WIDTH: f64 = 34.0;

/// The share that a board takes beside another panel, and that a picture takes otherwise.
const BOARD_SHARE: f64 = 0.42;
const PICTURE_SHARE: f64 = 0.56;

const STORY_HEIGHT: f64 = 3.2;

/// In a column, the first panel takes this share of the first screen, and no panel is lower than the least height.
const FIRST_SHARE: f64 = 0.56;
const LEAST_HEIGHT: f64 = 8.5;

pub(super) fn lay_out(room: Room, needs: &Needs, panels: &[ScenePanel]) -> Layout {
    let mut layout = Layout::default();
    if room.width >= LEAST_ROW_WIDTH && room.width > room.height {
        in_a_row(&mut layout, room, needs, panels);
    } else {
        in_a_column(&mut layout, room, needs, panels);
    }
    layout
}

fn in_a_row(layout: &mut Layout, room: Room, needs: &Needs, panels: &[ScenePanel]) {
    let mut area = room.area();
    let mut others: Vec<ScenePanel> = panels.iter().copied().filter(|&panel| panel != ScenePanel::Code).collect();
    if others.is_empty() {
        others.push(ScenePanel::Code);
    } else if panels.contains(&ScenePanel::Code) {
        let share = if others.len() == 1 { 0.5 } else { CODE_SHARE };
        layout.place(Panel::Code, area.cut_left((share * room.width).clamp(LEAST_CODE_WIDTH, MOST_CODE_WIDTH)));
    }
    layout.place(Panel::Story, area.cut_bottom(STORY_HEIGHT));
    // The calls beside a matrix are a long list, which needs all the height.
    let is_stacked = area.width < LEAST_SHARED_WIDTH && !others.contains(&ScenePanel::Matrix);
    for (at, &panel) in others.iter().enumerate() {
        let share = match (others.len() - at, panel) {
            (2, ScenePanel::Matrix | ScenePanel::Chessboard) if !is_stacked => BOARD_SHARE,
            (2, ScenePanel::CallTree) if is_stacked => 0.5,
            (2, ScenePanel::CallTree | ScenePanel::Chessboard) => PICTURE_SHARE,
            (left, _) => 1.0 / left as f64,
        };
        let rect = if is_stacked { area.cut_top(share * area.height) } else { area.cut_left(share * area.width) };
        place(layout, panel, rect, needs);
    }
}

/// The narration follows the first panel. What finds no room follows below the first screen.
fn in_a_column(layout: &mut Layout, room: Room, needs: &Needs, panels: &[ScenePanel]) {
    let mut area = room.area();
    for (at, &panel) in panels.iter().enumerate() {
        let share = if at == 0 && panels.len() > 1 { FIRST_SHARE } else { 1.0 };
        let free_height = area.height - if at == 0 { STORY_HEIGHT + GAP } else { 0.0 };
        let least = if panel == ScenePanel::Matrix { boards::least_height(room.area(), needs) } else { LEAST_HEIGHT };
        place(layout, panel, area.cut_top((share * free_height).max(least)), needs);
        if at == 0 {
            layout.place(Panel::Story, area.cut_top(STORY_HEIGHT));
        }
    }
}

fn place(layout: &mut Layout, panel: ScenePanel, rect: Rect, needs: &Needs) {
    match panel {
        ScenePanel::Matrix => boards::place_matrix(layout, rect, needs),
        other => layout.place(Panel::of(other), rect),
    }
}
