//! The slider, the tree, and what there is to say of the node that is pointed at.

use maud::{Markup, html};

use super::state::{LEAST_HEIGHT, Tree};
use crate::app::common::PageView;
use crate::app::drawing::tree::{self as svg, TreePicture};
use crate::app::drawing::{Picture, Screen, timeline};
use crate::puzzle::Puzzle;
use crate::search::{Goal, Node, NodeKind, SavedPositions};
use crate::wording::{Lang, say};

pub(super) fn draw(screen: &mut Screen, tree: &Tree, page: &PageView) {
    let lang = page.lang();
    let search = page.search;
    let puzzle = search.puzzle();
    timeline::draw(screen, page.link.cycle, page.prescan.length(), &page.prescan.solutions_along(), lang);

    let picture = tree.picture(search, screen.pane_size, lang);
    screen.attribute("tree", "viewBox", svg::view_box(&picture));
    screen.attribute("tree-box", "style", format!("min-height:{LEAST_HEIGHT}rem"));
    let pointed = tree.pointed_at(search.cycle()).filter(|&index| index < picture.nodes.len());
    screen.html("tree-nodes", svg::draw(&picture, search.walk().stack().len(), screen.hurried, lang));
    screen.html("tree-ring", svg::ring(pointed.map(|index| &picture.nodes[index])));

    let cut_on_path =
        picture.nodes.iter().position(|placed| placed.node.kind == NodeKind::OnPath && placed.node.cut.is_some());
    // In a fast run nobody could read what a cut saved, and working it out would slow the run.
    let described = if screen.hurried { None } else { pointed.or(cut_on_path) };
    screen.text("tree-caption", described.map(|index| describe(tree, &picture, index, lang)).unwrap_or_default());
    screen.show("tree-legend", described.is_none());
    screen.show("tree-legend-cut", puzzle.strategy().prunes());

    screen.show("tree-board", pointed.is_some());
    if let Some(index) = pointed {
        draw_board(screen, &picture, index, puzzle, lang);
    }
    if !screen.hurried {
        screen.html("tree-text", in_words(&picture, puzzle, lang));
    }
}

/// A node's position, in the corner that is farthest from the node.
fn draw_board(screen: &mut Screen, picture: &TreePicture, index: usize, puzzle: &Puzzle, lang: Lang) {
    let placed = &picture.nodes[index];
    let path = picture.path_to(index);
    let faulty = placed.node.cut.iter().flat_map(|reason| reason.evidence().cells()).collect();
    let board = Picture { faulty, ..Picture::of_path(puzzle, &path, say::coach_picture(lang, path.len())) };
    let across = if placed.x < picture.width / 2.0 { "right" } else { "left" };
    let down = if placed.y < picture.height / 2.0 { "bottom" } else { "top" };
    screen.attribute("tree-board", "style", format!("{across}:0;{down}:0"));
    screen.html("tree-board", html! { (board) });
}

/// A node in a sentence or two.
fn describe(tree: &Tree, picture: &TreePicture, index: usize, lang: Lang) -> String {
    let puzzle = &tree.puzzle;
    let node = &picture.nodes[index].node;
    if let Some(reason) = node.cut {
        let saving = match tree.sizes.borrow_mut().saving(puzzle, &picture.path_to(index)) {
            SavedPositions::Exactly(0) => say::tree_saves_tries(lang),
            SavedPositions::Exactly(positions) => say::tree_saves(lang, positions),
            SavedPositions::About(log) => say::tree_saves_about(lang, lang.roughly(log)),
        };
        return say::tree_cut_because(lang, lang.reason(puzzle, reason), saving);
    }
    let position = if let Some(Goal::Cycle(cycle)) = node.goal {
        say::tree_node_at(lang, node.level, puzzle.cell(node.cell), cycle)
    } else {
        say::tree_node(lang, node.level, puzzle.cell(node.cell))
    };
    format!("{position} {}", kind_of(node, lang))
}

fn kind_of(node: &Node, lang: Lang) -> String {
    if node.solved {
        return say::tree_solution(lang);
    }
    if node.cut.is_some() {
        return say::tree_cut(lang);
    }
    match node.kind {
        NodeKind::OnPath => say::tree_on_path(lang),
        NodeKind::Visited => say::tree_visited(lang),
        NodeKind::Folded(Some(size)) => say::tree_folded(lang, size.positions, size.solutions),
        NodeKind::Folded(None) => say::tree_too_large(lang),
        NodeKind::ToCome => say::tree_to_come(lang),
    }
}

/// The tree for a screen reader: each level of the path, or the root of a finished search, with its branches.
fn in_words(picture: &TreePicture, puzzle: &Puzzle, lang: Lang) -> Markup {
    let nodes = || picture.nodes.iter().enumerate();
    html! {
        @for (index, placed) in nodes().filter(|(index, placed)| *index == 0 || placed.node.kind == NodeKind::OnPath) {
            li {
                (say::tree_node(lang, placed.node.level, puzzle.cell(placed.node.cell)))
                @for (top, child) in nodes().filter(|(_, child)| child.parent == Some(index)) {
                    @if child.node.kind != NodeKind::OnPath {
                        " " (say::tree_branch(lang, puzzle.cell(child.node.cell), branch_in_words(picture, top, lang)))
                    }
                }
            }
        }
    }
}

/// A branch that is drawn in full is told by its size, like a folded one.
fn branch_in_words(picture: &TreePicture, top: usize, lang: Lang) -> String {
    let top_node = &picture.nodes[top].node;
    // A branch's nodes follow its top in the list.
    let after_top = picture.nodes[top + 1..].iter().map(|placed| &placed.node);
    let descendants: Vec<&Node> = after_top.take_while(|node| node.level > top_node.level).collect();
    if top_node.kind != NodeKind::Visited || descendants.is_empty() {
        return kind_of(top_node, lang);
    }
    let mut positions: u64 = 0;
    let mut solutions: u64 = 0;
    for node in descendants.into_iter().chain([top_node]) {
        match node.kind {
            NodeKind::Folded(None) => return kind_of(top_node, lang),
            NodeKind::Folded(Some(size)) => {
                positions += size.positions;
                solutions += size.solutions;
            }
            NodeKind::OnPath | NodeKind::Visited | NodeKind::ToCome => {
                positions += 1;
                solutions += u64::from(node.solved);
            }
        }
    }
    say::tree_folded(lang, positions, solutions)
}
