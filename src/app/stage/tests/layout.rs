//! The layout of any puzzle in any room. The browser's tests measure what is drawn in it.

use proptest::prelude::*;
use proptest::sample::select;
use strum::VariantArray;

use crate::app::common::{FinalsRole, Pane, PaneSize};
use crate::app::stage::layout::{Needs, Panel, Rect, Room, lay_out};
use crate::listing::{Form, Notation, Style, listing};
use crate::puzzle::{Puzzle, Strategy as Search};
use crate::support::check;
use crate::wording::Lang;

fn overlap(one: Rect, other: Rect) -> bool {
    let apart = |a: Rect, b: Rect| a.x + a.width <= b.x + 1e-9 || a.bottom() <= b.y + 1e-9;
    !apart(one, other) && !apart(other, one)
}

#[test]
fn the_panels_keep_to_the_room_and_clear_of_each_other() {
    let rooms = prop_oneof![(50.0..130.0, 27.0..60.0), (21.0..50.0, 25.0..70.0), (38.0..60.0, 12.5..27.0)];
    let sides = (1..=32, 1..=32).prop_filter("at most 400 cells", |(width, height)| width * height <= 400);
    let panes =
        (select(PaneSize::VARIANTS), select(FinalsRole::VARIANTS)).prop_map(|(size, finals)| Pane { size, finals });
    let tools = proptest::option::of(panes);
    let styles =
        (select(Notation::VARIANTS), select(Form::VARIANTS)).prop_map(|(notation, form)| Style { notation, form });
    let inputs = (rooms, any::<bool>(), sides, select(Search::ALL.to_vec()), tools, styles, any::<bool>());
    check(4000, inputs, |((width, height), projector, (columns, rows), strategy, tool, style, has_scene)| {
        let puzzle = Puzzle::builder(columns, rows).strategy(strategy).build().unwrap();
        let needs = Needs::new(&puzzle, &listing(&puzzle, style, Lang::Italian), style.form, tool, has_scene);
        let layout = lay_out(Room { width, height, projector }, &needs);

        let side = if tool.is_some() { Panel::Tools } else { Panel::Program };
        // On a phone, a scene comes first and pushes the rest down.
        let first_screen: &[Panel] =
            if has_scene && layout.folded { &[Panel::Scene] } else { &[Panel::Matrix, Panel::Story, side] };
        for &panel in first_screen {
            assert!(layout.panels[&panel].bottom() <= height + 1e-9, "{panel:?}");
        }
        let is_apart = |panel: &Panel| *panel != Panel::Program || layout.folded;
        let shown = layout.panels.iter().filter(|(panel, _)| is_apart(panel));
        let shown: Vec<_> = shown.filter(|(panel, _)| **panel != Panel::BoxInit || !layout.init_stands_in()).collect();
        for (at, (panel, rect)) in shown.iter().enumerate() {
            assert!(rect.width > 5.0 && rect.height > 2.0 && rect.x >= 0.0 && rect.y >= 0.0, "{panel:?} {rect:?}");
            assert!(rect.x + rect.width <= width + 1e-9, "{panel:?}");
            assert!(shown[..at].iter().all(|(_, other)| !overlap(**rect, **other)), "{panel:?}");
        }
        for (panel, (across, down)) in
            [(Panel::Matrix, (layout.cell, layout.cell)), (Panel::Finals, layout.finals_cell)]
        {
            let rect = layout.panels[&panel];
            assert!(across > 0.0 && across * (columns as f64) < rect.width && down * (rows as f64) < rect.height);
        }
    });
}

#[test]
fn a_room_of_no_size_still_has_a_layout() {
    let puzzle = Puzzle::default();
    for size in [0.0, -1.0, f64::NAN, f64::INFINITY] {
        let room = Room { width: size, height: size, projector: false };
        let layout = lay_out(
            room,
            &Needs::new(&puzzle, &listing(&puzzle, Style::default(), Lang::Italian), Form::Loop, None, false),
        );
        assert!(
            [Panel::Matrix, Panel::Finals, Panel::Story, Panel::Stack]
                .iter()
                .all(|panel| layout.panels.contains_key(panel))
        );
    }
}
