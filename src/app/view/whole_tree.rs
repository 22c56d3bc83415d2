//! A small search tree, drawn whole: a dot for each position, the root on top.

use maud::{Markup, html};

use crate::search::Node;
use crate::wording::{Lang, say};

const WIDTH: usize = 600;
const ROW: usize = 20;

pub fn svg(nodes: &[Node], cycle: u64, lang: Lang) -> Markup {
    let is_leaf = |at: usize| nodes.get(at + 1).is_none_or(|next| next.level <= nodes[at].level);
    let leaves: Vec<&Node> = (0..nodes.len()).filter(|&at| is_leaf(at)).map(|at| &nodes[at]).collect();
    // A position stands midway above the leaves that lie under it.
    let place = |node: &Node| {
        let before = |cycle: u64| leaves.partition_point(|leaf| leaf.entered < cycle);
        let x = (before(node.entered) + before(node.left)) * WIDTH / (2 * leaves.len());
        (x, (node.level - nodes[0].level) * ROW + ROW / 2)
    };
    let parent = |at: usize| nodes[..at].iter().rfind(|earlier| earlier.level < nodes[at].level);
    let class = |node: &Node| match cycle {
        _ if cycle < node.entered => "to-come",
        _ if cycle < node.left => "followed",
        _ => "visited",
    };
    let height = nodes.iter().map(|node| place(node).1).max().unwrap_or(0) + ROW / 2;
    html! {
        svg aria-hidden="true" viewBox={ "0 0 " (WIDTH) " " (height) } {
            @for (at, node) in nodes.iter().enumerate() {
                @if let (Some((from_x, from_y)), (x, y)) = (parent(at).map(place), place(node)) {
                    path class=(class(node)) d=(format!("M{from_x} {from_y} {x} {y}")) {}
                }
            }
            @for node in nodes {
                @let (x, y) = place(node);
                @if node.solved && cycle >= node.entered { text data-cycle=(node.entered) x=(x) y=(y) dy=".35em" { "★" } }
                @else { circle class=(class(node)) data-cycle=(node.entered) cx=(x) cy=(y) r="4.5" {} }
            }
        }
        figcaption.caption { (say::tree_whole(lang, nodes.len())) }
    }
}
