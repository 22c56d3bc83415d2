//! Albero: the slider, the tree, and what there is to say of the node under the pointer.

use maud::{Markup, html};

use super::picture::{Picture, tenths};
use super::screen::Screen;
use super::{timeline, tree_drawing};
use crate::app::layout::Rect;
use crate::app::modes::TreePicture;
use crate::app::session::Session;
use crate::search::{Goal, Node, Saving, Shape};
use crate::wording::{Lang, say};

/// What the tabs, the slider, the jumps and the caption take of the tool's panel, across and down.
const AROUND: (f64, f64) = (2.4, 12.2);

/// On a phone the tree keeps this height, and its pane scrolls.
const LEAST_HEIGHT: f64 = 13.0;

fn size_in(panel: Rect) -> (f64, f64) {
    (panel.width - AROUND.0, (panel.height - AROUND.1).max(LEAST_HEIGHT))
}

pub(crate) fn picture(session: &Session, panel: Rect) -> TreePicture {
    let (mode, lang) = (&session.modes.search, session.lang);
    let width = |node: &Node| {
        let lengths = tree_drawing::label(node, lang).into_iter().map(|part| part.chars().count());
        if mode.search.is_done() { lengths.max().unwrap_or(0) } else { lengths.map(|length| length + 1).sum() }
    };
    mode.tree.picture(&mode.search, size_in(panel), &width)
}

pub fn draw(screen: &mut Screen, session: &Session, panel: Rect) {
    let survey = &session.modes.search.survey;
    timeline::draw(screen, session.search_cycle(), survey.length(), &survey.solutions_along(), session.lang);
    let (mode, lang, picture) = (&session.modes.search, session.lang, picture(session, panel));
    let (width, height) = size_in(panel);
    screen.attribute("tree", "viewBox", format!("0 0 {} {}", tenths(width * 10.0), tenths(height * 10.0)));
    screen.attribute("tree-box", "style", format!("min-height:{LEAST_HEIGHT}rem"));

    let pointed = mode.tree.pointed.filter(|&(cycle, at)| cycle == mode.search.cycle() && at < picture.nodes.len());
    let pointed = pointed.map(|(_, at)| at);
    screen.html("tree-nodes", tree_drawing::draw(&picture, mode.search.walk().stack().len(), screen.hurried, lang));
    screen.html("tree-ring", tree_drawing::ring(pointed.map(|at| &picture.nodes[at])));
    let cut_here =
        picture.nodes.iter().position(|placed| placed.node.shape == Shape::OnPath && placed.node.cut.is_some());
    // Flat out, nobody could read what a cut saved, and working it out would only slow the run.
    let subject = pointed.or(cut_here).filter(|_| !screen.hurried);
    screen.text("tree-caption", subject.map(|at| describe(session, &picture, at)).unwrap_or_default());
    screen.show("tree-legend", subject.is_none());
    screen.show("tree-legend-cut", session.puzzle().strategy().prunes());

    screen.show("tree-board", pointed.is_some());
    if let Some(at) = pointed {
        let (path, placed) = (picture.path_to(at), &picture.nodes[at]);
        let faulty = placed.node.cut.iter().flat_map(|reason| reason.evidence().cells()).collect();
        let board =
            Picture { faulty, ..Picture::of_path(session.puzzle(), &path, say::coach_picture(lang, path.len())) };
        // It stands in the corner that is farthest from the node.
        let (across, down) = (placed.x < width / 2.0, placed.y < height / 2.0);
        screen.attribute(
            "tree-board",
            "style",
            format!("{}:0;{}:0", if across { "right" } else { "left" }, if down { "bottom" } else { "top" }),
        );
        screen.html("tree-board", html! { (board) });
    }
    if !screen.hurried {
        screen.html("tree-text", in_words(session, &picture));
    }
}

/// A node in a sentence or two.
fn describe(session: &Session, picture: &TreePicture, at: usize) -> String {
    let (mode, lang, node) = (&session.modes.search, session.lang, &picture.nodes[at].node);
    let place = match node.goal {
        Some(Goal::Cycle(cycle)) => say::tree_node_at(lang, node.level, session.puzzle().cell(node.cell), cycle),
        Some(_) | None => say::tree_node(lang, node.level, session.puzzle().cell(node.cell)),
    };
    let Some(reason) = node.cut else { return format!("{place} {}", kind_of(node, lang)) };
    let saving = match mode.tree.saving(&mode.search, &picture.path_to(at)) {
        Saving::Exactly(0) => say::tree_saves_tries(lang),
        Saving::Exactly(positions) => say::tree_saves(lang, positions),
        Saving::About(log) => say::tree_saves_about(lang, lang.roughly(log)),
    };
    say::tree_cut_because(lang, lang.reason(session.puzzle(), reason), saving)
}

fn kind_of(node: &Node, lang: Lang) -> String {
    match node.shape {
        _ if node.solved => say::tree_solution(lang),
        _ if node.cut.is_some() => say::tree_cut(lang),
        Shape::OnPath => say::tree_on_path(lang),
        Shape::Visited => say::tree_visited(lang),
        Shape::Folded(Some(size)) => say::tree_folded(lang, size.positions, size.solutions),
        Shape::Folded(None) => say::tree_too_large(lang),
        Shape::ToCome => say::tree_to_come(lang),
    }
}

/// The tree for a screen reader: each level of the path, or the root of a finished search, with its branches.
fn in_words(session: &Session, picture: &TreePicture) -> Markup {
    let (lang, nodes) = (session.lang, &picture.nodes);
    let named = |node: &Node| say::tree_node(lang, node.level, session.puzzle().cell(node.cell));
    let is_under =
        |at: usize, top: usize| std::iter::successors(Some(at), |&at| nodes[at].parent).any(|above| above == top);
    // A branch that is drawn in full is told by its size, like a folded one. Its nodes follow it in the list.
    let told = |top: usize| {
        let branch = (top..nodes.len()).take_while(|&at| is_under(at, top)).map(|at| &nodes[at].node);
        let sizes = branch.map(|node| match node.shape {
            Shape::Folded(size) => size.map(|size| (size.positions, size.solutions)),
            Shape::OnPath | Shape::Visited | Shape::ToCome => Some((1, u64::from(node.solved))),
        });
        match sizes.collect::<Option<Vec<_>>>() {
            Some(sizes) if sizes.len() > 1 && nodes[top].node.shape == Shape::Visited => say::tree_folded(
                lang,
                sizes.iter().map(|size| size.0).sum::<u64>(),
                sizes.iter().map(|size| size.1).sum::<u64>(),
            ),
            Some(_) | None => kind_of(&nodes[top].node, lang),
        }
    };
    html! {
        @for (at, placed) in nodes.iter().enumerate().filter(|(at, placed)| *at == 0 || placed.node.shape == Shape::OnPath) {
            li {
                (named(&placed.node))
                @for (child, beside) in nodes.iter().enumerate().filter(|(_, child)| child.parent == Some(at)) {
                    @if beside.node.shape != Shape::OnPath {
                        " " (say::tree_branch(lang, session.puzzle().cell(beside.node.cell), told(child)))
                    }
                }
            }
        }
    }
}
