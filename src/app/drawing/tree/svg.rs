//! A tree in SVG, at ten units to the rem.

use maud::{Markup, html};

use super::arrangement::{FOLD, PlacedNode, TreePicture};
use crate::app::drawing::picture::tenths;
use crate::app::drawing::screen::classes;
use crate::search::{Goal, Node, NodeKind};
use crate::wording::{Lang, Word, say};

/// A star and a cross, about the origin.
const STAR: &str = "M0-5.5 1.5-1.8 5.3-1.6 2.3.8 3.3 4.6 0 2.4-3.3 4.6-2.3.8-5.3-1.6-1.5-1.8z";
const CROSS: &str = "M-3.2-3.2 3.2 3.2M-3.2 3.2 3.2-3.2";

/// The branch whose shape is as wide as any: a million positions.
const LOG_WIDEST: f64 = 6.0;

/// What is written by a folded branch: its positions, and its solutions if it has any.
pub(crate) fn size_label(node: &Node, lang: Lang) -> Vec<String> {
    let NodeKind::Folded(Some(size)) = node.kind else { return Vec::new() };
    [size.positions.word(lang)]
        .into_iter()
        .chain((size.solutions > 0).then(|| format!("★{}", size.solutions.word(lang))))
        .collect()
}

pub(crate) fn view_box(picture: &TreePicture) -> String {
    format!("0 0 {} {}", tenths(picture.width * 10.0), tenths(picture.height * 10.0))
}

/// `depth` is the piece's level.
pub(crate) fn draw(picture: &TreePicture, depth: usize, hurried: bool, lang: Lang) -> Markup {
    let nodes = &picture.nodes;
    let row = picture.row_height * 10.0;
    let top = &nodes[0];
    let lowest = nodes.iter().map(|placed| placed.node.level).max().unwrap_or(top.node.level);
    let edges = |shapes: &dyn Fn(NodeKind) -> bool| {
        let joined = nodes
            .iter()
            .filter(|placed| shapes(placed.node.kind))
            .filter_map(|placed| Some((&nodes[placed.parent?], placed)));
        joined.map(|(from, to)| format!("M{}L{}", point(from), point(to))).collect::<String>()
    };
    html! {
        g.axis {
            @for level in top.node.level..=lowest {
                @let y = top.y * 10.0 + (level - top.node.level) as f64 * row;
                @if level == depth {
                    rect y=(tenths(y - row.min(12.0) / 2.0)) width="100%" height=(tenths(row.min(12.0))) rx="3" {}
                }
                text x="13" y=(tenths(y)) dy=".35em" { (level) }
            }
        }
        @if !picture.trunk.is_empty() { (trunk(picture, lang)) }
        path.edges d=(edges(&|kind| matches!(kind, NodeKind::Visited | NodeKind::Folded(_)))) {}
        path.edges.to-come d=(edges(&|kind| kind == NodeKind::ToCome)) {}
        path.edges.on-path d=(edges(&|kind| kind == NodeKind::OnPath)) {}
        @for (at, placed) in nodes.iter().enumerate() { (node(picture, at, placed, depth, hurried)) }
    }
}

/// A ring around the node that is pointed at. It is drawn apart, so that the nodes under a finger stay the same elements.
pub(crate) fn ring(placed: Option<&PlacedNode>) -> Markup {
    html! { @if let Some(placed) = placed { circle r="8" transform={ "translate(" (point(placed)) ")" } {} } }
}

fn point(placed: &PlacedNode) -> String {
    format!("{} {}", tenths(placed.x * 10.0), tenths(placed.y * 10.0))
}

/// The root, and the stretch of the path below it for which there is no room.
fn trunk(picture: &TreePicture, lang: Lang) -> Markup {
    let x = picture.nodes[0].x * 10.0;
    let row = picture.row_height * 10.0;
    html! {
        path.edges.on-path.trunk d={ "M" (tenths(x)) " " (tenths(row / 2.0)) "v" (tenths(2.0 * row)) } {}
        g.node.on-path data-cycle="0" transform={ "translate(" (tenths(x)) " " (tenths(row / 2.0)) ")" } { circle r="3" {} }
        g.axis {
            text x="13" y=(tenths(row / 2.0)) dy=".35em" { "1" }
            @if picture.trunk.len() > 1 {
                text.skipped x="4" y=(tenths(1.5 * row)) dy=".35em" { (say::tree_trunk(lang, picture.trunk.len() - 1)) }
            }
        }
    }
}

fn node(picture: &TreePicture, at: usize, placed: &PlacedNode, depth: usize, hurried: bool) -> Markup {
    let node = &placed.node;
    let row = picture.row_height * 10.0;
    let is_piece = node.kind == NodeKind::OnPath && node.level == depth;
    let is_folded = matches!(node.kind, NodeKind::Folded(_));
    let is_labelled = is_folded || !placed.label.is_empty();
    // A node grows with the room that it has, both down and across.
    let down = if is_labelled { row / 14.0 } else { row / 10.0 };
    let across = if is_labelled { 1.0 } else { 1.25 };
    let least = if is_labelled { 0.95 } else { 0.85 };
    let scale = down.clamp(least, 1.7).min(picture.stretch.max(across)) * picture.stretch.clamp(0.6, 1.0);
    let class = classes(&[
        ("node", true),
        ("on-path", node.kind == NodeKind::OnPath),
        ("piece", is_piece),
        ("to-come", node.kind == NodeKind::ToCome),
        ("fruitful", node.solved || matches!(node.kind, NodeKind::Folded(Some(size)) if size.solutions > 0)),
    ]);
    let cycle = if let Some(Goal::Cycle(cycle)) = node.goal { Some(cycle) } else { None };
    let transform = format!("translate({}) scale({scale:.2})", point(placed));
    html! {
        g class=(class) data-node=(at) data-cycle=[cycle] transform=(transform) {
            // A finger is wider than a dot. In a fast run nobody can aim, and fewer elements draw sooner.
            @if !hurried { rect.reach x="-4" y="-5" width="8" height="10" {} }
            @match node.kind {
                NodeKind::Folded(size) => {
                    @let share = size.map_or(1.0, |size| ((size.positions as f64).log10() / LOG_WIDEST).min(1.0));
                    @let half = FOLD * 5.0 * (0.4 + 0.6 * share);
                    path.fold.unknown[size.is_none()] d={ "M0-2.5 " (tenths(half)) " 5.5H-" (tenths(half)) "z" } {}
                    @if picture.labels_below {
                        @for (line, part) in placed.label.iter().enumerate() {
                            text text-anchor="middle" y=(13 + 8 * line) { (part) }
                        }
                    } @else {
                        text x=(tenths(half + 1.0)) y="4.6" { (placed.label.join(" ")) }
                    }
                }
                _ if node.solved => path.star d=(STAR) {},
                _ if node.cut.is_some() => path.cut d=(CROSS) {},
                _ => circle r=(if is_piece { "4" } else { "2.6" }) {},
            }
            @if is_labelled && !is_folded { text x="5" dy=".35em" { (placed.label.join(" ")) } }
        }
    }
}
