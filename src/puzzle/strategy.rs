//! The ways of searching. They all find the same solutions.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Strategy {
    /// Every move, in the order listed.
    #[default]
    Plain,
    /// Goes back at once from a position that cannot be completed.
    Prune,
    /// Prunes too, and tries first the move that leaves the fewest onward moves.
    Warnsdorff,
}

impl Strategy {
    pub const ALL: [Self; 3] = [Self::Plain, Self::Prune, Self::Warnsdorff];

    /// The name that links use. It may never change.
    pub fn name(self) -> &'static str {
        match self {
            Self::Plain => "plain",
            Self::Prune => "prune",
            Self::Warnsdorff => "warnsdorff",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|strategy| strategy.name() == name)
    }
}
