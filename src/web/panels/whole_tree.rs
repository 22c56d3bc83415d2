//! A small search tree, drawn whole: a dot for each position, the root on top.

use crate::search::Node;
use crate::wording::Lang;

const WIDTH: usize = 600;
const ROW: usize = 20;

pub fn svg(nodes: &[Node], cycle: u64, lang: Lang) -> String {
    let is_leaf = |at: usize| nodes.get(at + 1).is_none_or(|next| next.level <= nodes[at].level);
    let leaves: Vec<&Node> = (0..nodes.len()).filter(|&at| is_leaf(at)).map(|at| &nodes[at]).collect();
    // A position stands midway above the leaves that lie under it.
    let place = |node: &Node| {
        let before = |cycle: u64| leaves.partition_point(|leaf| leaf.entered < cycle);
        let x = (before(node.entered) + before(node.left)) * WIDTH / (2 * leaves.len());
        (x, (node.level - nodes[0].level) * ROW + ROW / 2)
    };
    let (mut edges, mut dots, mut ancestors) = (String::new(), String::new(), Vec::new());
    for node in nodes {
        let class = match cycle {
            _ if cycle < node.entered => "to-come",
            _ if cycle < node.left => "followed",
            _ => "visited",
        };
        let (x, y) = place(node);
        ancestors.truncate(node.level - nodes[0].level);
        edges.extend(
            ancestors
                .last()
                .map(|(from_x, from_y)| format!(r#"<path class="{class}" d="M{from_x} {from_y} {x} {y}"/>"#)),
        );
        ancestors.push((x, y));
        let (cycle, solved) = (node.entered, node.solved && class != "to-come");
        dots += &match solved {
            true => format!(r#"<text data-cycle="{cycle}" x="{x}" y="{y}" dy=".35em">★</text>"#),
            false => format!(r#"<circle class="{class}" data-cycle="{cycle}" cx="{x}" cy="{y}" r="4.5"/>"#),
        };
    }
    let height = nodes.iter().map(|node| place(node).1).max().unwrap_or(0) + ROW / 2;
    let caption = say!(lang, "tree.whole", nodes.len());
    format!(
        r#"<svg aria-hidden="true" viewBox="0 0 {WIDTH} {height}">{edges}{dots}</svg><figcaption class="caption">{caption}</figcaption>"#
    )
}
