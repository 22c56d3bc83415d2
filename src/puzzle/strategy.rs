//! The ways of searching. They all find the same solutions.

use strum::{EnumCount, EnumDiscriminants};

/// A way of searching. All find the same solutions, in more cycles or fewer, and all can be rewound.
///
/// ```
/// use percorsi::{Puzzle, Search, Strategy};
///
/// let mut plain = Search::new(&Puzzle::builder(5, 5).build()?);
/// let mut pruned = Search::new(&Puzzle::builder(5, 5).strategy(Strategy::Prune).build()?);
/// plain.advance(u64::MAX);
/// pruned.advance(u64::MAX);
///
/// assert_eq!(plain.solution_count(), 824);
/// assert_eq!(pruned.solution_count(), 824);
/// assert!(pruned.cycle() < plain.cycle() / 10);
/// # Ok::<(), percorsi::PuzzleError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, EnumDiscriminants)]
// A private copy of the enum counts the variants, so that this public type implements no trait of strum's.
#[strum_discriminants(name(PrivateCopy), vis(pub(self)), derive(EnumCount))]
#[non_exhaustive]
pub enum Strategy {
    /// Every move, in the order listed.
    #[default]
    Plain,
    /// Goes back at once from a position that cannot be completed.
    Prune,
    /// Prunes too, and tries first the move that leaves the fewest onward moves.
    Warnsdorff,
}

/// The order in which a level tries its moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Order {
    Listed,
    /// Ties go to the lower move number, and blocked moves come last.
    FewestOnwardFirst,
}

/// Everything in which the strategies differ.
struct Properties {
    name: &'static str,
    prunes: bool,
    order: Order,
}

impl Strategy {
    /// Every strategy. The list does not compile if one is missing.
    pub(crate) const ALL: [Self; PrivateCopy::COUNT] = [Self::Plain, Self::Prune, Self::Warnsdorff];

    fn properties(self) -> Properties {
        match self {
            Self::Plain => Properties { name: "plain", prunes: false, order: Order::Listed },
            Self::Prune => Properties { name: "prune", prunes: true, order: Order::Listed },
            Self::Warnsdorff => Properties { name: "warnsdorff", prunes: true, order: Order::FewestOnwardFirst },
        }
    }

    /// The name that links use. It may never change.
    pub(crate) fn name(self) -> &'static str {
        self.properties().name
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|strategy| strategy.name() == name)
    }

    /// Whether it goes back at once from a position that cannot be completed.
    pub(crate) fn prunes(self) -> bool {
        self.properties().prunes
    }

    pub(crate) fn order(self) -> Order {
        self.properties().order
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_strategy_is_listed_once_under_a_name_of_its_own() {
        for (index, strategy) in Strategy::ALL.into_iter().enumerate() {
            assert_eq!(strategy as usize, index);
            assert_eq!(Strategy::named(strategy.name()), Some(strategy));
        }
    }
}
