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
    let matrix = layout.panels[&Panel::Matrix];
    let finals = layout.panels[&Panel::Finals];
    let lowest = layout.panels.values().map(|rect| rect.bottom()).fold(0.0, f64::max);
    // On a phone, some panels follow below the first screen.
    screen.attribute("demo", "style", lengths(&[("margin-bottom", lowest - room.height)]));
    for (panel, rect, least_width) in [(Panel::Matrix, matrix, 16.5), (Panel::Finals, finals, 13.0)] {
        let has_room = layout.legends && rect.width >= least_width && rect.height == matrix.height;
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
                let drop = if finals.height == matrix.height { layout.drop } else { 0.0 };
                sizes.extend([("--across", layout.finals_cell.0), ("--down", layout.finals_cell.1), ("--drop", drop)]);
            }
            Panel::Program => sizes.extend([("--code", layout.code_font), ("--line", layout.code_line)]),
            Panel::BoxInit => shown &= at_start || !layout.init_stands_in(),
            Panel::BoxTry => shown &= !at_start || !layout.init_stands_in(),
            Panel::Figure | Panel::Latest | Panel::BoxCycle | Panel::Calls => {}
            Panel::Tools => sizes.push(("--before-tabs", layout.before_tabs)),
            Panel::Scene | Panel::Story | Panel::Stack => {}
        }
        screen.attribute(panel.into(), "style", lengths(&sizes));
        screen.show(panel.into(), shown);
    }
    place_choices(screen, layout);
}

/// The program's two choices stand beside a short title, and the button that saves it beside another.
fn place_choices(screen: &mut Screen, layout: &Layout) {
    let is_recursive = !layout.panels.contains_key(&Panel::BoxTry);
    let boxes = if is_recursive { [Panel::BoxCycle, Panel::BoxInit] } else { [Panel::BoxInit, Panel::BoxCycle] };
    for (id, beside) in ["program-choices", "save-listing"].into_iter().zip(boxes) {
        if let (Some(all), Some(beside)) = (layout.panels.get(&Panel::Program), layout.panels.get(&beside)) {
            let right = all.x + all.width - beside.x - beside.width;
            screen.attribute(id, "style", lengths(&[("--top", beside.y - all.y), ("--right", right)]));
        }
    }
}

fn lengths(sizes: &[(&str, f64)]) -> String {
    sizes.iter().map(|(name, size)| format!("{name}:{:.3}rem;", size.max(0.0))).collect()
}
