//! Where each node of the tree is drawn. Lengths are in rem.

use crate::puzzle::Index;
use crate::search::{Node, NodeKind, TreeLimits, VisibleTree};

/// A figure fits in a row of the least height. The most height keeps a small tree together.
const LEAST_ROW: f64 = 0.8;
const MOST_ROW: f64 = 2.6;

/// The width of a position, of a folded branch's shape, and of a character of its label.
const DOT: f64 = 0.72;
pub(super) const FOLD: f64 = 1.3;
pub(crate) const CHARACTER: f64 = 0.36;

/// The room for the numbers of the levels.
const AXIS: f64 = 1.7;

/// A narrow tree is spread out, but no more than this.
const MOST_STRETCH: f64 = 2.6;

/// The rows kept for the root and the path below it, where the top of the picture is not the root.
const TRUNK_ROWS: usize = 2;

pub(crate) struct PlacedNode {
    /// With its children taken out.
    pub node: Node,
    /// What is written by it, in parts.
    pub label: Vec<String>,
    /// Its parent's index in the picture.
    pub parent: Option<usize>,
    pub x: f64,
    pub y: f64,
}

pub(crate) struct TreePicture {
    pub width: f64,
    pub height: f64,
    /// The path from the root to the first node that is drawn.
    pub trunk: Vec<Index>,
    /// Each after its parent.
    pub nodes: Vec<PlacedNode>,
    pub row_height: f64,
    /// A finished search has few levels, so its folded branches have their labels under them.
    pub labels_below: bool,
    /// How much wider than usual everything is set. It is below 1 where even the folded tree is too wide.
    pub stretch: f64,
}

impl TreePicture {
    pub fn path_to(&self, index: usize) -> Vec<Index> {
        let ancestors = std::iter::successors(Some(index), |&index| self.nodes[index].parent);
        let upwards: Vec<Index> = ancestors.map(|index| self.nodes[index].node.cell).collect();
        self.trunk.iter().chain(upwards.iter().rev()).copied().collect()
    }
}

/// How far one level of a subtree reaches, from the subtree's top.
#[derive(Clone, Copy)]
struct Extent {
    left: f64,
    right: f64,
}

impl Extent {
    fn shifted(self, by: f64) -> Self {
        Self { left: self.left + by, right: self.right + by }
    }
}

/// A subtree with its top at 0.
struct Subtree {
    nodes: Vec<PlacedNode>,
    /// One for each level.
    extents: Vec<Extent>,
}

/// The room for a tree, and what is known of the tree before any of it is chosen.
#[derive(Clone, Copy)]
pub(crate) struct TreeFrame {
    pub width: f64,
    pub height: f64,
    /// The most levels that it can have.
    pub levels: usize,
    pub is_done: bool,
}

type Labeller<'a> = &'a dyn Fn(&Node) -> Vec<String>;

/// `visible` gives the part of the tree that fits some limits.
pub(crate) fn arrange(
    frame: TreeFrame,
    visible: &mut dyn FnMut(TreeLimits) -> VisibleTree,
    label: Labeller,
) -> TreePicture {
    let TreeFrame { width, height, levels: all_levels, is_done } = frame;
    let most_rows = (height / LEAST_ROW) as usize;
    let has_room_for_all_levels = all_levels <= most_rows;
    let levels = if has_room_for_all_levels { all_levels } else { most_rows.saturating_sub(TRUNK_ROWS).max(4) };

    // More and more branches are folded, until the tree fits.
    let mut leaves = ((width - AXIS) / DOT) as usize;
    let (trunk, Subtree { mut nodes, extents }, left, right) = loop {
        let VisibleTree { trunk, top } = visible(TreeLimits { levels, leaves });
        let subtree = pack(top, label, is_done);
        let left = subtree.extents.iter().map(|extent| extent.left).fold(0.0, f64::min);
        let right = subtree.extents.iter().map(|extent| extent.right).fold(0.0, f64::max);
        if right - left <= width - AXIS || leaves == 0 {
            break (trunk, subtree, left, right);
        }
        leaves = leaves * 2 / 3;
    };

    // The top stays in the middle for as long as the tree fits around it.
    let stretch = ((width - AXIS) / (right - left)).min(MOST_STRETCH);
    let middle = (AXIS + width) / 2.0;
    let top_x = middle.max(AXIS - left * stretch).min(width - right * stretch);

    // A finished search has no path to follow down, so its few levels spread over the picture.
    let has_labels_below = is_done && nodes.iter().any(|placed| matches!(placed.node.kind, NodeKind::Folded(_)));
    let rows = if is_done { extents.len() + usize::from(has_labels_below) } else { rows_for(extents.len(), levels) };
    let rows_above = if has_room_for_all_levels || (is_done && trunk.is_empty()) { 0 } else { TRUNK_ROWS };
    let most_row = if has_labels_below { 2.0 * MOST_ROW } else { MOST_ROW };
    let row_height = (height / (rows + rows_above) as f64).min(most_row);

    let top_level = nodes[0].node.level;
    let top_row = if trunk.is_empty() { 0 } else { TRUNK_ROWS };
    for placed in &mut nodes {
        let row = top_row + placed.node.level - top_level;
        placed.x = top_x + placed.x * stretch;
        placed.y = (row as f64 + 0.5) * row_height;
    }
    TreePicture { width, height, trunk, nodes, row_height, labels_below: is_done, stretch }
}

/// A shallow tree spreads over the height. It does so in two steps only, so that the picture seldom changes scale.
fn rows_for(drawn: usize, most: usize) -> usize {
    [5, 12].into_iter().find(|&rows| drawn <= rows).map_or(most, |rows| rows.min(most))
}

/// Sets each branch as near to the one before as their extents allow, and the parent midway above them.
fn pack(mut node: Node, label_of: Labeller, labels_below: bool) -> Subtree {
    let label = label_of(&node);
    let own_extent = extent_of(node.kind, &label, labels_below);
    let children = std::mem::take(&mut node.children);
    let mut nodes = vec![PlacedNode { node, label, parent: None, x: 0.0, y: 0.0 }];
    let mut below: Vec<Extent> = Vec::new();
    let mut child_x = 0.0;
    for child in children {
        let branch = pack(child, label_of, labels_below);
        child_x = below.iter().zip(&branch.extents).map(|(before, next)| before.right - next.left).fold(0.0, f64::max);
        for (level, extent) in branch.extents.into_iter().enumerate() {
            match below.get_mut(level) {
                Some(row) => row.right = extent.right + child_x,
                None => below.push(extent.shifted(child_x)),
            }
        }
        let child_index = nodes.len();
        for placed in branch.nodes {
            let parent = placed.parent.map_or(0, |index| index + child_index);
            nodes.push(PlacedNode { parent: Some(parent), x: placed.x + child_x, ..placed });
        }
    }
    let shift = -child_x / 2.0;
    for placed in &mut nodes[1..] {
        placed.x += shift;
    }
    let mut extents = vec![own_extent];
    extents.extend(below.into_iter().map(|extent| extent.shifted(shift)));
    Subtree { nodes, extents }
}

/// The parts of a label are one under the other below a folded branch, and otherwise side by side.
fn extent_of(kind: NodeKind, label: &[String], labels_below: bool) -> Extent {
    let lengths = || label.iter().map(|part| part.chars().count());
    let beside = CHARACTER * lengths().map(|length| length + 1).sum::<usize>() as f64;
    match kind {
        NodeKind::Folded(_) if labels_below => {
            let half = (CHARACTER * lengths().max().unwrap_or(0) as f64 + 0.5).max(FOLD) / 2.0;
            Extent { left: -half, right: half }
        }
        NodeKind::Folded(_) => Extent { left: -FOLD / 2.0, right: FOLD / 2.0 + 0.2 + beside },
        NodeKind::OnPath | NodeKind::Visited | NodeKind::ToCome => {
            Extent { left: -DOT / 2.0, right: DOT / 2.0 + beside }
        }
    }
}
