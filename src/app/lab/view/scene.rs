//! The panels of a scene that holds a program. They stand in for the editor and the pane.

use maud::{Render, html};

use crate::app::drawing::run::call_tree::{self, TreeRoom};
use crate::app::drawing::run::{chessboard, code, variables};
use crate::app::drawing::{Screen, draw_languages};
use crate::app::lab::state::Laboratory;
use crate::lab::Snapshot;
use crate::lessons::ScenePanel;
use crate::wording::Lang;

/// What the title and the margins take of the tree's panel, in rem.
const WIDTH_AROUND_TREE: f64 = 1.0;
const HEIGHT_AROUND_TREE: f64 = 2.2;

/// At this scale a label is 18 pixels high on a projector. A phone has no room for it.
const TREE_SCALE: f64 = 1.25;
const PHONE_WIDTH: f64 = 24.0;

pub(in crate::app::lab) fn draw(screen: &mut Screen, lab: &Laboratory, panels: &[ScenePanel], lang: Lang) {
    let debugger = lab.subject.run().map(|run| &run.debugger);
    let blank = Snapshot::default();
    let snapshot = debugger.and_then(|debugger| debugger.current.as_ref()).map_or(&blank, |current| &current.snapshot);
    let step = debugger.map_or(0, |debugger| debugger.step());
    let size = screen.pane_size;
    if panels.contains(&ScenePanel::Code) {
        let boxes = &lab.draft.boxes;
        let is_lit = !screen.hurried && debugger.is_some_and(|debugger| !debugger.is_at_end());
        draw_languages(screen, "scene-language", boxes.language);
        let longest = boxes.init.lines().map(|line| line.chars().count()).max().unwrap_or(0);
        screen.attribute("scene-code", "style", format!("--lines:{};--columns:{longest}", boxes.init.lines().count()));
        screen.html("scene-code", code::numbered(&boxes.init, boxes.language, is_lit.then_some(snapshot)));
        screen.reveal("scene-code", "[data-next]", step.to_string());
    }
    if panels.contains(&ScenePanel::Variables) {
        screen.html("scene-variables", variables::state(snapshot, lang));
        screen.reveal("scene-variables", ".current", step.to_string());
    }
    if panels.contains(&ScenePanel::Chessboard) {
        screen.html("scene-chessboard", chessboard::of_snapshot(snapshot, lang).unwrap_or_default());
    }
    if panels.contains(&ScenePanel::CallTree) {
        let room = TreeRoom {
            width: size.width - WIDTH_AROUND_TREE,
            most_height: size.height - HEIGHT_AROUND_TREE,
            scale: if size.width > PHONE_WIDTH { TREE_SCALE } else { 1.0 },
        };
        let picture = call_tree::picture(&snapshot.tree, room, screen.hurried, lang);
        screen.html("scene-call-tree", picture.map_or(html! {}, |picture| picture.render()));
    }
}
