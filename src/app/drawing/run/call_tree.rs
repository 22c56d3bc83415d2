//! The tree of the calls that the program has made so far.

use maud::{Markup, Render, html};

use crate::app::drawing::tree::{self, CHARACTER, TreeFrame};
use crate::lab::TreeCall;
use crate::puzzle::Index;
use crate::search::{BranchSize, Goal, Node, NodeKind, TreeLimits, VisibleTree};
use crate::wording::Lang;

const LEVEL_HEIGHT: f64 = 2.2;

/// The room for a tree, in rem, and how much larger than Albero's it is drawn.
#[derive(Clone, Copy)]
pub(crate) struct TreeRoom {
    pub width: f64,
    pub most_height: f64,
    pub scale: f64,
}

pub(crate) struct CallTreePicture {
    pub view_box: String,
    pub shapes: Markup,
}

impl Render for CallTreePicture {
    fn render(&self) -> Markup {
        html! { svg.tree-picture viewBox=(self.view_box) aria-hidden="true" { (self.shapes) } }
    }
}

/// A row is high enough for a label if the tree has no more levels than this for each rem.
const LABELLED_LEVELS_PER_REM: f64 = 1.0;

/// The ways to write a label, from the longest. The first that leaves room for every call is taken.
const LABEL_FORMS: [fn(&str) -> String; 3] = [str::to_owned, without_name, arguments_only];

/// "fib(4) = 3" becomes "(4)=3".
fn without_name(label: &str) -> String {
    label[label.find('(').unwrap_or(0)..].replace(") = ", ")=")
}

/// "fib(4) = 3" becomes "4".
fn arguments_only(label: &str) -> String {
    let after_name = label.split_once('(').map_or("", |(_, rest)| rest);
    after_name.split(')').next().unwrap_or_default().to_owned()
}

/// There is none until the program has made a call.
pub(crate) fn picture(calls: &[TreeCall], room: TreeRoom, is_hurried: bool, lang: Lang) -> Option<CallTreePicture> {
    let root = root_of(calls)?;
    let width = room.width / room.scale;
    let deepest = calls.iter().map(|call| call.level).max().unwrap_or(1);
    let height = (room.most_height / room.scale).min((deepest + 1) as f64 * LEVEL_HEIGHT);
    let depth = calls.iter().filter(|call| call.is_open).map(|call| call.level).max().unwrap_or(0);
    let fits = |shorten: &fn(&str) -> String| {
        let longest = calls.iter().map(|call| shorten(&call.label).chars().count()).max().unwrap_or(0);
        leaves_of(&root) as f64 * (longest as f64 * CHARACTER + 1.0) <= width * 1.15
    };
    let has_high_rows = deepest as f64 <= height * LABELLED_LEVELS_PER_REM;
    let frame = TreeFrame { width, height, levels: deepest + 1 - root.level, is_done: false };
    // It also tells whether every leaf has found room.
    let arrange = |form: Option<fn(&str) -> String>| {
        let label = |node: &Node| match (calls.get(usize::from(node.cell)), form) {
            _ if matches!(node.kind, NodeKind::Folded(_)) => tree::size_label(node, lang),
            (Some(call), Some(shorten)) if !call.label.is_empty() => vec![shorten(&call.label)],
            _ => Vec::new(),
        };
        let mut is_whole = true;
        let mut visible = |limits: TreeLimits| {
            is_whole = limits.leaves >= leaves_of(&root);
            visible_part(root.clone(), limits)
        };
        (tree::arrange(frame, &mut visible, &label), is_whole)
    };
    let forms: Vec<_> = LABEL_FORMS.into_iter().filter(|form| has_high_rows && fits(form)).collect();
    let whole = forms.iter().map(|&form| arrange(Some(form))).find(|(_, is_whole)| *is_whole);
    let (picture, _) = whole.unwrap_or_else(|| arrange(forms.first().copied()));
    Some(CallTreePicture { view_box: tree::view_box(&picture), shapes: tree::draw(&picture, depth, is_hurried, lang) })
}

/// A node's `cell` is its call's position in the list, and its goal is the step at which that call begins.
fn node_of(call: &TreeCall, position: usize, children: Vec<Node>) -> Node {
    let kind = if call.is_open {
        NodeKind::OnPath
    } else if call.size > 1 {
        folded(call.size)
    } else {
        NodeKind::Visited
    };
    let goal = Some(Goal::Cycle(call.step));
    Node { cell: position as Index, level: call.level, kind, goal, solved: false, cut: None, children }
}

fn folded(calls: u64) -> NodeKind {
    NodeKind::Folded(Some(BranchSize { cycles: 0, positions: calls, solutions: 0 }))
}

/// Several calls that the program makes from outside any function hang from a root at level 0.
fn root_of(calls: &[TreeCall]) -> Option<Node> {
    // From the last call to the first, so that a call's children are on top of the pile when it comes.
    let mut pile: Vec<Node> = Vec::new();
    for (position, call) in calls.iter().enumerate().rev() {
        let first_child = pile.partition_point(|node| node.level <= call.level);
        let children = pile.drain(first_child..).rev().collect();
        pile.push(node_of(call, position, children));
    }
    if pile.len() <= 1 {
        return pile.pop();
    }
    pile.reverse();
    let program = TreeCall { level: 0, step: 1, size: 1, is_open: true, label: String::new() };
    Some(node_of(&program, calls.len(), pile))
}

fn leaves_of(node: &Node) -> usize {
    node.children.iter().map(leaves_of).sum::<usize>().max(1)
}

fn calls_in(node: &Node) -> u64 {
    match node.kind {
        NodeKind::Folded(size) => size.map_or(1, |size| size.positions),
        NodeKind::OnPath | NodeKind::Visited | NodeKind::ToCome => 1 + node.children.iter().map(calls_in).sum::<u64>(),
    }
}

fn levels_of(node: &Node) -> usize {
    1 + node.children.iter().map(levels_of).max().unwrap_or(0)
}

fn open_child(node: &Node) -> Option<usize> {
    node.children.iter().position(|child| child.kind == NodeKind::OnPath)
}

fn visible_part(mut top: Node, limits: TreeLimits) -> VisibleTree {
    let open_levels = std::iter::successors(Some(&top), |node| Some(&node.children[open_child(node)?])).count();
    let mut trunk = Vec::new();
    for _ in limits.levels..open_levels {
        let Some(child) = open_child(&top) else { break };
        trunk.push(top.cell);
        top = top.children.swap_remove(child);
    }
    let mut excess = leaves_of(&top).saturating_sub(limits.leaves);
    fold_children(&mut top, limits.levels, &mut excess);
    VisibleTree { trunk, top }
}

/// Folds the earliest branches that have returned, until `excess` leaves are gone and `levels` levels are left.
fn fold_children(node: &mut Node, levels: usize, excess: &mut usize) {
    if levels <= 1 {
        return node.children.clear();
    }
    for child in &mut node.children {
        let is_in_the_way = (*excess > 0 && leaves_of(child) > 1) || levels_of(child) >= levels;
        if child.kind == NodeKind::OnPath {
            fold_children(child, levels - 1, excess);
        } else if is_in_the_way {
            *excess = excess.saturating_sub(leaves_of(child) - 1);
            child.kind = folded(calls_in(child));
            child.children.clear();
        }
    }
}
