//! Lines of code, each with the cycles in which it runs.

use std::ops::BitOr;

use crate::search::{Event, Outcome};

/// The cycles in which a line runs: a set, with a bit for each kind of cycle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct When(u16);

impl When {
    pub const NEVER: Self = Self(0);
    pub const STARTED: Self = Self(1);
    /// A move off the board, or into a hole.
    pub const OUTSIDE: Self = Self(1 << 1);
    pub const TAKEN: Self = Self(1 << 2);
    pub const PLACED: Self = Self(1 << 3);
    pub const WRONG_END: Self = Self(1 << 4);
    pub const SOLVED: Self = Self(1 << 5);
    /// Going back with no move left.
    pub const EXHAUSTED: Self = Self(1 << 6);
    pub const PRUNED: Self = Self(1 << 7);
    pub const FINISHED: Self = Self(1 << 8);

    pub fn includes(self, event: Event) -> bool {
        self.meets(match event {
            Event::Started => Self::STARTED,
            Event::Tried { outcome: Outcome::Outside | Outcome::Hole, .. } => Self::OUTSIDE,
            Event::Tried { outcome: Outcome::Taken, .. } => Self::TAKEN,
            Event::Tried { outcome: Outcome::Placed, .. } => Self::PLACED,
            Event::Tried { outcome: Outcome::WrongEnd, .. } => Self::WRONG_END,
            Event::Tried { outcome: Outcome::Solved, .. } => Self::SOLVED,
            Event::Returned { pruned: false, .. } => Self::EXHAUSTED,
            Event::Returned { pruned: true, .. } => Self::PRUNED,
            Event::Finished => Self::FINISHED,
        })
    }

    pub(super) fn only_if(self, condition: bool) -> Self {
        if condition { self } else { Self::NEVER }
    }

    fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

impl BitOr for When {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// The lines of one box.
#[derive(Clone, Debug, Default)]
pub(crate) struct Code(pub Vec<(When, String)>);

impl Code {
    /// How many lines to show without scrolling: up to the last that is ever highlighted, and the closing braces after
    /// it.
    pub fn lines_to_show(&self) -> usize {
        let lit = self.0.iter().rposition(|(when, _)| *when != When::NEVER).map_or(0, |last| last + 1);
        lit + self.0[lit..].iter().take_while(|(_, line)| line.trim() == "}").count()
    }
}

/// The most lines that one cycle highlights, not counting the set-up.
pub(crate) fn most_lit(listing: &[Code; 3]) -> usize {
    let lit = |kind| listing.iter().flat_map(|code| &code.0).filter(|(when, _)| when.meets(kind)).count();
    // Bit 0 is the set-up.
    let kinds_of_cycle = (1..=When::FINISHED.0.ilog2()).map(|bit| When(1 << bit));
    kinds_of_cycle.map(lit).max().unwrap_or(0)
}
