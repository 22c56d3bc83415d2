//! Solutions that a program never reports, and which of them begin with its present path.

use std::ops::Range;

use crate::puzzle::Index;

#[derive(Clone, Debug)]
pub(super) struct MissingSolutions {
    /// In order, so that those with the same beginning are together.
    paths: Vec<Vec<Index>>,
}

/// The missing solutions that begin with some path.
pub(super) type Branch = Range<usize>;

impl MissingSolutions {
    pub fn new(paths: &[Vec<Index>]) -> Self {
        let mut paths = paths.to_vec();
        paths.sort_unstable();
        Self { paths }
    }

    pub fn all(&self) -> Branch {
        0..self.paths.len()
    }

    /// Those of a branch that go on to this cell, after `depth` others.
    pub fn through(&self, branch: &Branch, depth: usize, cell: Index) -> Branch {
        let paths = &self.paths[branch.clone()];
        let before = paths.partition_point(|path| path.get(depth) < Some(&cell));
        let up_to = paths.partition_point(|path| path.get(depth) <= Some(&cell));
        branch.start + before..branch.start + up_to
    }

    /// One of a branch's solutions.
    pub fn example(&self, branch: &Branch) -> Option<&[Index]> {
        self.paths[branch.clone()].first().map(Vec::as_slice)
    }
}
