//! The named lists of moves.

use super::cell::Move;

/// A list of moves with a name that links use. Neither may ever change.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Preset {
    pub name: &'static str,
    steps: &'static [(i32, i32)],
}

#[rustfmt::skip]
pub(crate) const PRESETS: [Preset; 5] = [
    Preset { name: "orthogonal", steps: &[(0, -1), (1, 0), (0, 1), (-1, 0)] },
    Preset { name: "hundred", steps: &[(0, -3), (2, -2), (3, 0), (2, 2), (0, 3), (-2, 2), (-3, 0), (-2, -2)] },
    Preset { name: "diamond", steps: &[(0, -2), (1, -1), (2, 0), (1, 1), (0, 2), (-1, 1), (-2, 0), (-1, -1)] },
    Preset { name: "knight", steps: &[(1, -2), (2, -1), (2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2)] },
    Preset { name: "king", steps: &[(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)] },
];

impl Preset {
    pub fn named(name: &str) -> Option<Self> {
        PRESETS.into_iter().find(|preset| preset.name == name)
    }

    /// The preset that has these moves, in this order.
    pub fn matching(moves: &[Move]) -> Option<Self> {
        PRESETS.into_iter().find(|preset| preset.moves() == moves)
    }

    pub fn moves(self) -> Vec<Move> {
        self.steps.iter().map(|&(dx, dy)| Move::new(dx, dy)).collect()
    }
}
