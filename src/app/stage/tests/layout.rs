//! The layout of any puzzle in any room. The browser's tests measure what is drawn in it.

use proptest::prelude::*;
use proptest::sample::select;
use strum::VariantArray;

use crate::app::common::{FinalsRole, OpenScene, Pane, ScenePosition};
use crate::app::stage::layout::{Layout, Needs, Panel, Rect, Room, lay_out};
use crate::app::testing::Page;
use crate::listing::{Form, Notation, Style, listing};
use crate::puzzle::{Key, Puzzle, Strategy as Search};
use crate::support::check;
use crate::wording::Lang;

const PANES: [Option<Pane>; 9] = [
    None,
    Some(Pane::Beside(FinalsRole::Minor)),
    Some(Pane::Beside(FinalsRole::Subject)),
    Some(Pane::Choices),
    Some(Pane::Board { least_height: 5.4 }),
    Some(Pane::Board { least_height: 10.5 }),
    Some(Pane::Code { has_one_box: true, has_board: true }),
    Some(Pane::Code { has_one_box: false, has_board: true }),
    Some(Pane::Whole),
];

/// A laptop or a projector, an upright phone or tablet, and a phone on its side.
fn rooms() -> impl Strategy<Value = Room> {
    let sizes = prop_oneof![(50.0..130.0, 27.0..60.0), (18.7..50.0, 19.0..70.0), (38.0..60.0, 12.5..27.0)];
    (sizes, any::<bool>()).prop_map(|((width, height), projector)| Room { width, height, projector })
}

fn overlap(one: Rect, other: Rect) -> bool {
    let apart = |a: Rect, b: Rect| a.x + a.width <= b.x + 1e-9 || a.bottom() <= b.y + 1e-9;
    !apart(one, other) && !apart(other, one)
}

fn assert_is_tidy(layout: &Layout, room: Room, puzzle: &Puzzle) {
    let is_apart = |panel: &Panel| *panel != Panel::Program || layout.folded;
    let shown = layout.panels.iter().filter(|(panel, _)| is_apart(panel));
    let shown: Vec<_> = shown.filter(|(panel, _)| **panel != Panel::BoxInit || !layout.init_stands_in()).collect();
    for (at, (panel, rect)) in shown.iter().enumerate() {
        assert!(rect.width > 5.0 && rect.height > 2.0 && rect.x >= 0.0 && rect.y >= 0.0, "{panel:?} {rect:?}");
        assert!(rect.x + rect.width <= room.width + 1e-9, "{panel:?}");
        assert!(shown[..at].iter().all(|(_, other)| !overlap(**rect, **other)), "{panel:?}");
    }
    for (panel, (across, down)) in [(Panel::Matrix, (layout.cell, layout.cell)), (Panel::Finals, layout.finals_cell)] {
        let Some(rect) = layout.panels.get(&panel) else { continue };
        assert!(across > 0.0 && across * (puzzle.width() as f64) < rect.width, "{panel:?}");
        assert!(down * (puzzle.height() as f64) < rect.height, "{panel:?}");
    }
}

#[test]
fn the_panels_keep_clear_of_each_other_and_the_main_one_is_in_view() {
    let sides = (1..=32, 1..=32).prop_filter("at most 400 cells", |(width, height)| width * height <= 400);
    let styles =
        (select(Notation::VARIANTS), select(Form::VARIANTS)).prop_map(|(notation, form)| Style { notation, form });
    let inputs = (rooms(), sides, select(Search::ALL.to_vec()), select(&PANES), styles);
    check(4000, inputs, |(room, (columns, rows), strategy, pane, style)| {
        let puzzle = Puzzle::builder(columns, rows).strategy(strategy).build().unwrap();
        let needs = Needs::new(&puzzle, &listing(&puzzle, style, Lang::Italian), style.form, pane, None);
        let layout = lay_out(room, &needs);
        assert_is_tidy(&layout, room, &puzzle);
        let main = match pane {
            Some(Pane::Code { .. }) => Panel::Editor,
            Some(Pane::Choices | Pane::Whole) => Panel::Tools,
            Some(Pane::Beside(FinalsRole::Subject)) => Panel::Finals,
            Some(Pane::Beside(FinalsRole::Minor) | Pane::Board { .. }) | None => Panel::Matrix,
        };
        assert!(layout.panels[&main].bottom() <= room.height + 1e-9, "{main:?}");
        // 12.5 rem are 200 pixels. The cell of a tiny board has a largest size.
        let side = layout.cell * f64::from(columns.max(rows));
        let is_upright_phone = room.width < 30.0 && room.height > room.width;
        assert!(main != Panel::Matrix || !is_upright_phone || side >= 12.5 || columns.max(rows) == 1, "{side}");
    });
}

#[test]
fn every_scene_has_its_panels_in_any_room() {
    let questions = (1..).map(ScenePosition::question).take_while(|&position| OpenScene::built_in(position).is_some());
    let positions: Vec<_> =
        questions.flat_map(|position| [position, ScenePosition { is_answered: true, ..position }]).collect();
    let pane_of = |position: ScenePosition| {
        Page::open(&format!("scene={}{}", position.number, if position.is_answered { "&answer=1" } else { "" }))
            .0
            .pane()
    };
    let panes: Vec<_> = positions.into_iter().map(|position| (position, pane_of(position))).collect();
    check(3000, (rooms(), select(panes), select(Notation::VARIANTS)), |(room, (position, pane), notation)| {
        let scene = OpenScene::built_in(position).unwrap();
        let link = scene.link();
        let style = Style { notation, form: link.word(Key::Form).unwrap_or_default() };
        let panels = scene.panels_alone(scene.tool());
        let needs = Needs::new(&link.puzzle, &listing(&link.puzzle, style, Lang::Italian), style.form, pane, panels);
        let layout = lay_out(room, &needs);
        assert_is_tidy(&layout, room, &link.puzzle);
        let is_part = |panel: &&Panel| matches!(panel, Panel::BoxCycle | Panel::BoxTry | Panel::Editor);
        let shown = layout.panels.keys().filter(|panel| !is_part(panel)).count();
        // A program always has the narration too, unless it is an exercise with a board.
        let has_narration =
            scene.scene().program.is_some() || matches!(pane, Some(Pane::Code { has_board: false, .. }));
        assert_eq!(shown, panels.unwrap().len() + usize::from(has_narration), "{:?}", layout.panels.keys());
    });
}

#[test]
fn a_room_of_no_size_still_has_a_layout() {
    let puzzle = Puzzle::default();
    let listing = listing(&puzzle, Style::default(), Lang::Italian);
    for size in [0.0, -1.0, f64::NAN, f64::INFINITY] {
        let room = Room { width: size, height: size, projector: false };
        for pane in PANES {
            let layout = lay_out(room, &Needs::new(&puzzle, &listing, Form::Loop, pane, None));
            assert!(!layout.panels.is_empty() && layout.panels.values().all(|rect| rect.height > 0.0), "{pane:?}");
        }
    }
}
