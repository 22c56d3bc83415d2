//! L, X, Y: one column for each level, with the move made from it.

use super::figure::arrow;
use crate::puzzle::{Move, Strategy};
use crate::web::dom::{self, Item};
use crate::web::snapshot::Snapshot;

pub fn draw(shown: &Snapshot) {
    let (lang, levels, moves) = (shown.lang, &shown.levels, shown.puzzle.moves());
    let row = |id: &'static str, letter: &str, name: String, text: &dyn Fn(usize) -> Option<String>| {
        let (open, close) = if id == "stack-levels" { (r#"th scope="col""#, "th") } else { ("td", "td") };
        let mut frame = format!(r#"<th scope="row"><b>{letter}</b> {name}</th>"#);
        let mut items = Vec::new();
        for at in 0..shown.puzzle.size() {
            frame += &format!(r#"<{open} data-level="{}"><span></span></{close}>"#, at + 1);
            let spent = id == "stack-l" && levels.get(at).is_some_and(|level| level.next == Some(moves.len() as i32));
            let class =
                dom::classes(&[("used", at < levels.len()), ("current", at + 1 == levels.len()), ("spent", spent)]);
            items.push(Item { text: text(at).unwrap_or_default(), class, ..Item::default() });
        }
        dom::grid(id, frame, items);
    };
    let ordered = shown.puzzle.strategy() == Strategy::Warnsdorff;
    row("stack-levels", "", say!(lang, "stack.level"), &|at| Some((at + 1).to_string()));
    row(
        "stack-l",
        "L",
        format!(
            "{} <small>{}</small>",
            say!(lang, if ordered { "stack.l.ordered" } else { "stack.l" }),
            say!(lang, "stack.spent", moves.len())
        ),
        &|at| Some(levels.get(at)?.next?.to_string()),
    );
    row("stack-made", "", say!(lang, "stack.made"), &|at| {
        let step = Move::between(levels.get(at)?.cell, levels.get(at + 1)?.cell);
        let number = moves.iter().position(|&known| known == step).map_or("?".into(), |number| number.to_string());
        Some(format!("{number}{}", arrow(step)))
    });
    row("stack-x", "X", say!(lang, "stack.x"), &|at| Some(levels.get(at)?.cell.x.to_string()));
    row("stack-y", "Y", say!(lang, "stack.y"), &|at| Some(levels.get(at)?.cell.y.to_string()));
}

/// Scrolls a long stack sideways so that the current level shows.
pub fn keep_in_view(shown: &Snapshot) {
    let (Some(scroller), Some(row)) = (dom::element("stack"), dom::element("stack-levels")) else { return };
    let (level, levels) = (shown.levels.len().max(1), shown.puzzle.size());
    let open = dom::element("page").and_then(|page| page.get_attribute("data-open")).unwrap_or_default();
    let followed = if scroller.has_attribute("data-fits") { 0 } else { level };
    if !dom::follows(&scroller, &format!("{followed}/{levels} {open}"))
        && let (Some(label), Some(cell)) = (row.children().item(0), row.children().item(level as u32))
    {
        dom::reveal(&scroller, &cell, label.get_bounding_client_rect().width());
    }
}
