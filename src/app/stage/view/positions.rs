//! Puts each panel where the layout says, and tells the style sheet the sizes of what is in them.

use strum::VariantArray;

use crate::app::drawing::Screen;
use crate::app::stage::layout::{Layout, Panel, Rect, Room};
use crate::puzzle::Puzzle;

/// In a cell smaller than this, a number leaves no room around its disc.
const DENSE: f64 = 2.0;

pub fn draw(screen: &mut Screen, room: Room, layout: &Layout, puzzle: &Puzzle, at_start: bool) {
    screen.attribute(
        "page",
        "style",
        format!("--w:{};--h:{};--levels:{}", puzzle.width(), puzzle.height(), puzzle.size()),
    );
    let lowest = layout.panels.values().map(|rect| rect.bottom()).fold(0.0, f64::max);
    // On a phone, some panels follow below the first screen.
    screen.attribute("demo", "style", lengths(&[("margin-bottom", lowest - room.height)]));
    let matrix = layout.panels.get(&Panel::Matrix);
    for (panel, least_width) in [(Panel::Matrix, 16.5), (Panel::Finals, 13.0)] {
        let rect = layout.panels.get(&panel).copied().unwrap_or_default();
        let is_full_size = matrix.is_none_or(|matrix| rect.height == matrix.height);
        let has_room = layout.legends && rect.width >= least_width && is_full_size;
        screen.flag(panel.into(), "data-legend", has_room);
    }
    screen.flag("matrix-panel", "data-dense", layout.cell < DENSE);
    screen.flag("program", "data-folded", layout.folded);

    for &panel in Panel::VARIANTS {
        let in_program = matches!(panel, Panel::BoxInit | Panel::BoxCycle | Panel::BoxTry);
        let parent = if in_program { layout.panels.get(&Panel::Program) } else { None };
        let origin = parent.copied().unwrap_or_default();
        let rect = layout.panels.get(&panel).map(|rect| Rect { x: rect.x - origin.x, y: rect.y - origin.y, ..*rect });
        let Rect { x, y, width, height } = rect.unwrap_or_default();
        let mut sizes = vec![("--left", x), ("--top", y), ("--width", width), ("--height", height)];
        let mut shown = rect.is_some() || (in_program && layout.folded);
        match panel {
            Panel::Matrix => {
                sizes.extend([("--across", layout.cell), ("--down", layout.cell), ("--drop", layout.drop)])
            }
            Panel::Finals => {
                let (across, down) = layout.finals_cell;
                sizes.extend([("--across", across), ("--down", down), ("--drop", layout.finals_drop)]);
            }
            Panel::Program | Panel::Editor | Panel::Calls => {
                sizes.extend([("--code", layout.code_font), ("--line", layout.code_line)])
            }
            Panel::BoxInit => shown &= at_start || !layout.init_stands_in(),
            Panel::BoxTry => shown &= !at_start || !layout.init_stands_in(),
            Panel::Tabs => sizes.push(("--before-tabs", layout.before_tabs)),
            Panel::Figure | Panel::Latest | Panel::BoxCycle | Panel::Tools | Panel::Story | Panel::Stack => {}
            Panel::Code | Panel::Variables | Panel::CallTree | Panel::Chessboard | Panel::Parts => {}
        }
        screen.attribute(panel.into(), "style", lengths(&sizes));
        // These two may also show over the stage, so their own views decide.
        if !matches!(panel, Panel::Tabs | Panel::Story) {
            screen.show(panel.into(), shown);
        }
    }
    place_buttons(screen, layout);
}

/// The program's two choices stand at its top right in every form. Its buttons stand beside a short title.
fn place_buttons(screen: &mut Screen, layout: &Layout) {
    let Some(all) = layout.panels.get(&Panel::Program) else { return };
    let is_at_top_right = |rect: &Rect| rect.y == all.y && rect.x + rect.width > all.x + all.width - 1.0;
    let mut boxes = [Panel::BoxInit, Panel::BoxTry].into_iter().filter_map(|panel| layout.panels.get(&panel));
    if let Some(beside) = boxes.find(|rect| !is_at_top_right(rect)) {
        let right = all.x + all.width - beside.x - beside.width;
        screen.attribute("program-buttons", "style", lengths(&[("--top", beside.y - all.y), ("--right", right)]));
    }
}

fn lengths(sizes: &[(&str, f64)]) -> String {
    sizes.iter().map(|(name, size)| format!("{name}:{:.3}rem;", size.max(0.0))).collect()
}
