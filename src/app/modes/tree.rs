//! The search tree as Albero shows it: a sketch, with a place for each of its nodes. Lengths are in rem.

use std::cell::RefCell;

use crate::puzzle::Index;
use crate::search::{Goal, Node, Room, Saving, Search, Shape, Sizes, Sketch};

/// The least and the most height of a level: a figure fits the first, and the second keeps a small tree together.
const ROW: (f64, f64) = (0.8, 2.6);

/// The width of a position, of a folded branch's shape, and of a character of its label.
const DOT: f64 = 0.72;
pub(crate) const FOLD: f64 = 1.3;
const CHARACTER: f64 = 0.36;

/// The room for the numbers of the levels.
const AXIS: f64 = 1.7;

/// A narrow tree is spread out, but no more than this.
const MOST_STRETCH: f64 = 2.6;

#[derive(Default)]
pub(crate) struct TreeView {
    /// The node under the pointer, by its place in the picture of a cycle.
    pub pointed: Option<(u64, usize)>,
    sizes: RefCell<Sizes>,
}

pub(crate) struct Placed {
    /// With its children taken out.
    pub node: Node,
    /// Its parent's place in the picture's list.
    pub parent: Option<usize>,
    pub x: f64,
    pub y: f64,
}

pub(crate) struct TreePicture {
    pub trunk: Vec<Index>,
    /// Each after its parent.
    pub nodes: Vec<Placed>,
    pub row: f64,
    /// A finished search has few levels, so its folded branches have their labels under them.
    pub labels_below: bool,
    /// How much wider than usual everything is set. It is below 1 where even the folded tree is too wide.
    pub stretch: f64,
}

/// How far a subtree reaches to the left and to the right, level by level.
type Outline = Vec<(f64, f64)>;

impl TreeView {
    /// `label` gives the characters beside a folded branch.
    pub fn picture(&self, search: &Search, (width, height): (f64, f64), label: &dyn Fn(&Node) -> usize) -> TreePicture {
        // Where the root may be out of reach, two rows are kept for it and its trunk.
        let (size, rows) = (search.puzzle().size(), (height / ROW.0) as usize);
        let levels = if size <= rows { size } else { rows.saturating_sub(2).max(4) };
        let mut leaves = ((width - AXIS) / DOT) as usize;
        loop {
            let Sketch { trunk, top } = search.walk().sketch(Room { levels, leaves }, &mut self.sizes.borrow_mut());
            let (mut nodes, outline) = pack(top, label, search.is_done());
            let (left, right) =
                outline.iter().fold((0.0_f64, 0.0_f64), |(left, right), row| (left.min(row.0), right.max(row.1)));
            let fit = (width - AXIS) / (right - left);
            if fit < 1.0 && leaves > 0 {
                leaves = leaves * 2 / 3;
                continue;
            }
            // The top stays in the middle for as long as the tree fits around it.
            let stretch = fit.min(MOST_STRETCH);
            let middle = (AXIS + width) / 2.0;
            let origin = middle.max(AXIS - left * stretch).min(width - right * stretch);
            // A finished search has no path to follow down, so its few levels spread over the picture.
            let is_folded = nodes.iter().any(|placed| matches!(placed.node.shape, Shape::Folded(_)));
            let used =
                if search.is_done() { outline.len() + usize::from(is_folded) } else { rows_for(outline.len(), levels) };
            let above = if size <= rows || (search.is_done() && trunk.is_empty()) { 0 } else { 2 };
            let (row, first) = (
                (height / (used + above) as f64).min(if is_folded && search.is_done() { 2.0 * ROW.1 } else { ROW.1 }),
                nodes[0].node.level,
            );
            for placed in &mut nodes {
                placed.x = origin + placed.x * stretch;
                placed.y = ((placed.node.level - first + if trunk.is_empty() { 0 } else { 2 }) as f64 + 0.5) * row;
            }
            return TreePicture { trunk, nodes, row, labels_below: search.is_done(), stretch };
        }
    }

    pub fn saving(&self, search: &Search, path: &[Index]) -> Saving {
        self.sizes.borrow_mut().saving(search.puzzle(), path)
    }
}

impl TreePicture {
    pub fn path_to(&self, at: usize) -> Vec<Index> {
        let upwards = std::iter::successors(Some(at), |&at| self.nodes[at].parent).map(|at| self.nodes[at].node.cell);
        self.trunk.iter().copied().chain(upwards.collect::<Vec<_>>().into_iter().rev()).collect()
    }

    pub fn goal(&self, at: usize) -> Option<Goal> {
        self.nodes.get(at)?.node.goal
    }
}

/// A shallow tree spreads over the height. It does so in two steps only, so that the picture seldom changes scale.
fn rows_for(drawn: usize, most: usize) -> usize {
    [5, 12].into_iter().find(|&rows| drawn <= rows).map_or(most, |rows| rows.min(most))
}

/// Sets each branch as near to the one before as their outlines allow, and the parent midway above them, at 0.
fn pack(mut node: Node, label: &dyn Fn(&Node) -> usize, labels_below: bool) -> (Vec<Placed>, Outline) {
    let own = match node.shape {
        Shape::Folded(_) if labels_below => {
            let half = (CHARACTER * label(&node) as f64 + 0.5).max(FOLD) / 2.0;
            (-half, half)
        }
        Shape::Folded(_) => (-FOLD / 2.0, FOLD / 2.0 + 0.2 + CHARACTER * label(&node) as f64),
        Shape::OnPath | Shape::Visited | Shape::ToCome => (-DOT / 2.0, DOT / 2.0),
    };
    let children = std::mem::take(&mut node.children);
    let (mut nodes, mut outline, mut last) = (vec![Placed { node, parent: None, x: 0.0, y: 0.0 }], Outline::new(), 0.0);
    for child in children {
        let (branch, reach) = pack(child, label, labels_below);
        last = outline.iter().zip(&reach).map(|(before, next)| before.1 - next.0).fold(0.0, f64::max);
        for (level, (left, right)) in reach.into_iter().enumerate() {
            match outline.get_mut(level) {
                Some(row) => row.1 = right + last,
                None => outline.push((left + last, right + last)),
            }
        }
        let first = nodes.len();
        let moved = |placed: Placed| Placed {
            parent: Some(placed.parent.map_or(0, |at| at + first)),
            x: placed.x + last,
            ..placed
        };
        nodes.extend(branch.into_iter().map(moved));
    }
    nodes[1..].iter_mut().for_each(|placed| placed.x -= last / 2.0);
    let below = outline.into_iter().map(|(left, right)| (left - last / 2.0, right - last / 2.0));
    (nodes, [own].into_iter().chain(below).collect())
}
