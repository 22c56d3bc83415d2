//! The node that is pointed at, and the sizes of the branches that have been measured.

use std::cell::RefCell;

use crate::app::drawing::PaneSize;
use crate::app::drawing::tree::{TreeFrame, TreePicture, arrange, size_label};
use crate::puzzle::Puzzle;
use crate::search::{BranchSizeCache, Search};
use crate::wording::Lang;

/// What the slider, the jumps and the caption take of the tool's panel, in rem.
const WIDTH_AROUND: f64 = 2.4;
const HEIGHT_AROUND: f64 = 9.3;

/// In a scene the tree has only its legend under it, and is drawn larger, to be read from the back of the room.
const HEIGHT_AROUND_IN_SCENE: f64 = 4.4;
const SCALE_IN_SCENE: f64 = 1.25;

const PHONE_WIDTH: f64 = 24.0;
const LEAST_WIDTH: f64 = 12.0;

/// On a phone the tree keeps this height, and its pane scrolls.
pub(super) const LEAST_HEIGHT: f64 = 13.0;

#[derive(Default)]
pub(crate) struct Tree {
    pub(super) puzzle: Puzzle,
    pub(super) pointed: Option<PointedNode>,
    /// A cache, which drawing fills.
    pub(super) sizes: RefCell<BranchSizeCache>,
}

pub(super) struct PointedNode {
    /// Its index in the picture of that cycle.
    pub index: usize,
    pub cycle: u64,
}

impl Tree {
    pub(super) fn pointed_at(&self, cycle: u64) -> Option<usize> {
        self.pointed.as_ref().filter(|node| node.cycle == cycle).map(|node| node.index)
    }

    /// The tree as it is drawn in a pane of this size.
    pub(super) fn picture(&self, search: &Search, pane: PaneSize, lang: Lang) -> TreePicture {
        let around = if pane.is_in_scene { HEIGHT_AROUND_IN_SCENE } else { HEIGHT_AROUND };
        let scale = if pane.is_in_scene && pane.width > PHONE_WIDTH { SCALE_IN_SCENE } else { 1.0 };
        let width = ((pane.width - WIDTH_AROUND) / scale).max(LEAST_WIDTH);
        let height = ((pane.height - around) / scale).max(LEAST_HEIGHT);
        let frame = TreeFrame { width, height, levels: search.puzzle().size(), is_done: search.is_done() };
        let mut visible = |limits| search.walk().visible_tree(limits, &mut self.sizes.borrow_mut());
        arrange(frame, &mut visible, &|node| size_label(node, lang))
    }
}
