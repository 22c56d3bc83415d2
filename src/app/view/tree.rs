//! Albero: the slider, and the tree around the current path beside the calls that a recursion would have open.

use maud::html;

use super::figure::arrow;
use super::screen::Screen;
use super::whole_tree;
use crate::app::session::Session;
use crate::search::{Branch, Outcome};
use crate::wording::{Lang, say};

pub fn draw(screen: &mut Screen, session: &Session) {
    let (mode, lang) = (&session.modes.search, session.lang);
    let (search, length) = (&mode.search, mode.survey.length());
    screen.flag("timeline", "disabled", length.is_none());
    screen.attribute("timeline", "max", length.unwrap_or(0));
    screen.value("timeline", session.search_cycle().min(length.unwrap_or(0)));
    let length = length.map_or_else(|| say::jump_unknown_length(lang), |length| say::jump_length(lang, length));
    screen.text("timeline-length", length);

    screen.show("whole-tree", mode.tree.whole.is_some());
    let whole = mode.tree.whole.as_ref().map(|nodes| whole_tree::svg(nodes, search.cycle(), lang));
    screen.html("whole-tree", whole.unwrap_or_default());

    let (stack, puzzle) = (search.walk().stack(), search.puzzle());
    let levels = mode.tree.levels(stack.len());
    let rows = html! {
        @for level in levels.clone() {
            @let cell = puzzle.cell(stack[level - 1].cell);
            tr.current[level == stack.len()] {
                th scope="row" { code { "visita(" (cell.x) ", " (cell.y) ", " (level) ")" } }
                td { (stack[level - 1].next) }
                td {
                    ol {
                        @for (step, branch) in mode.tree.branches(search, level) {
                            @let (class, note) = describe(branch, lang);
                            li class=(class) { b { (step) (arrow(puzzle.moves()[step])) } " " small { (note) } }
                        }
                    }
                }
            }
        }
    };
    screen.html("tree", rows);
    let window = match stack.len() {
        0 => say::tree_empty(lang),
        depth => say::tree_window(lang, levels.start(), levels.end(), depth),
    };
    screen.text("tree-window", window);
    screen.show("tree-lift", stack.is_empty() || levels.count() < stack.len());
}

fn describe(branch: Branch, lang: Lang) -> (&'static str, String) {
    match branch {
        Branch::Blocked(Outcome::Taken) => ("blocked", say::mark_taken(lang)),
        Branch::Blocked(Outcome::Hole) => ("blocked", say::tree_hole(lang)),
        Branch::Blocked(_) => ("blocked", say::mark_outside(lang)),
        Branch::Finished(None) => ("barren", say::tree_finished(lang)),
        Branch::Finished(Some(cost)) => {
            (if cost.solutions > 0 { "fruitful" } else { "barren" }, say::tree_cost(lang, cost.cycles, cost.solutions))
        }
        Branch::Current => ("followed", say::tree_current(lang)),
        Branch::Skipped => ("blocked", say::tree_skipped(lang)),
        Branch::ToCome => ("to-come", say::tree_to_come(lang)),
    }
}
