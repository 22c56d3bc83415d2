//! The pictures of a scene that holds a program.

use maud::{Markup, html};

use crate::app::drawing::Picture;
use crate::app::drawing::run::call_tree::{self, TreeRoom};
use crate::app::drawing::run::{chessboard, code, variables};
use crate::lab::{Boxes, Snapshot};
use crate::lessons::{Scene, ScenePanel};
use crate::puzzle::Puzzle;
use crate::wording::{Lang, say};

const TREE_ROOM: TreeRoom = TreeRoom { width: 40.0, most_height: 13.0, scale: 1.0 };

/// A scene with no panels of its own shows all that there is.
fn shows(panels: &[ScenePanel], panel: ScenePanel) -> bool {
    panels.is_empty() || panels.contains(&panel)
}

pub(super) fn code(scene: &Scene, boxes: &Boxes, snapshot: &Snapshot) -> Markup {
    if !shows(scene.panels(false), ScenePanel::Code) && !shows(scene.panels(true), ScenePanel::Code) {
        return html! {};
    }
    let lit = boxes.others_are_empty().then_some(snapshot);
    let texts = [&boxes.init, &boxes.cycle, &boxes.attempt].into_iter().filter(|text| !text.trim().is_empty());
    html! { @for text in texts { pre.numbered-code { (code::numbered(text, boxes.language, lit)) } } }
}

pub(super) fn state(panels: &[ScenePanel], snapshot: &Snapshot, puzzle: &Puzzle, lang: Lang) -> Markup {
    let has_board = !snapshot.lacks_board && snapshot.matrix.len() == puzzle.area();
    let label = say::verdict_picture(lang);
    html! {
        @if shows(panels, ScenePanel::Matrix) && has_board {
            (Picture { puzzle, numbers: snapshot.matrix.clone(), path: &[], faulty: Vec::new(), label })
        }
        @if shows(panels, ScenePanel::Chessboard) { (chessboard::of_snapshot(snapshot, lang).unwrap_or_default()) }
        @if shows(panels, ScenePanel::Variables) { div.run-state { (variables::state(snapshot, lang)) } }
        @if shows(panels, ScenePanel::CallTree) && snapshot.lacks_board {
            @if let Some(tree) = call_tree::picture(&snapshot.tree, TREE_ROOM, true, lang) { (tree) }
        }
    }
}
