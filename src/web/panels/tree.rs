//! The tree around the current path, beside the calls that a recursive program would have open.

use super::figure::arrow;
use super::whole_tree;
use crate::search::{Branch, Costs, Node, Outcome, Search};
use crate::web::dom;
use crate::wording::Lang;

/// The levels in view.
const ROWS: usize = 5;

/// The most positions of a tree that is drawn whole.
const WHOLE: usize = 160;

/// What the panel keeps for one search.
pub struct Tree {
    costs: Costs,
    whole: Option<Vec<Node>>,
    /// How many levels above the current one the window ends.
    lift: usize,
}

impl Tree {
    /// The search must be at cycle 0.
    pub fn new(search: &Search) -> Self {
        Self { costs: Costs::default(), whole: search.walk().clone().whole_tree(WHOLE), lift: 0 }
    }

    pub fn lift(&mut self, levels: i32, depth: usize) {
        let most = depth.saturating_sub(ROWS);
        self.lift = self.lift.min(most).saturating_add_signed(levels as isize).min(most);
    }

    pub fn draw(&mut self, search: &Search, lang: Lang) {
        dom::flag("whole-tree", "hidden", self.whole.is_none());
        dom::html(
            "whole-tree",
            self.whole.as_ref().map(|nodes| whole_tree::svg(nodes, search.cycle(), lang)).unwrap_or_default(),
        );

        let stack = search.walk().stack();
        let last = stack.len() - self.lift.min(stack.len().saturating_sub(ROWS));
        let first = last.saturating_sub(ROWS) + 1;
        let rows = (first..=last).map(|level| {
            let (cell, next) = (search.puzzle().cell(stack[level - 1].cell), stack[level - 1].next);
            let branches = search.walk().branches(level, &mut self.costs).into_iter().map(|(step, branch)| {
                let (class, note) = describe(branch, lang);
                format!(r#"<li class="{class}"><b>{step}{}</b> <small>{note}</small></li>"#, arrow(search.puzzle().moves()[step]))
            });
            format!(
                r#"<tr class="{}"><th scope="row"><code>visita({}, {}, {level})</code></th><td>{next}</td><td><ol>{}</ol></td></tr>"#,
                if level == stack.len() { "current" } else { "" },
                cell.x,
                cell.y,
                branches.collect::<String>(),
            )
        });
        dom::html("tree", rows.collect());
        let window = if stack.is_empty() {
            say!(lang, "tree.empty")
        } else {
            say!(lang, "tree.window", first, last, stack.len())
        };
        dom::text("tree-window", &window);
        dom::flag("tree-lift", "hidden", (1..=ROWS).contains(&stack.len()));
    }
}

fn describe(branch: Branch, lang: Lang) -> (&'static str, String) {
    match branch {
        Branch::Blocked(Outcome::Taken) => ("blocked", say!(lang, "mark.taken")),
        Branch::Blocked(Outcome::Hole) => ("blocked", say!(lang, "tree.hole")),
        Branch::Blocked(_) => ("blocked", say!(lang, "mark.outside")),
        Branch::Finished(None) => ("barren", say!(lang, "tree.finished")),
        Branch::Finished(Some(cost)) => (
            if cost.solutions > 0 { "fruitful" } else { "barren" },
            say!(lang, "tree.cost", cost.cycles, cost.solutions),
        ),
        Branch::Current => ("followed", say!(lang, "tree.current")),
        Branch::Skipped => ("blocked", say!(lang, "tree.skipped")),
        Branch::ToCome => ("to-come", say!(lang, "tree.to-come")),
    }
}
