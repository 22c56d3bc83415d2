//! The named lists of moves.

use super::cell::Move;

/// Turns pairs of columns and rows into moves.
const fn steps<const N: usize>(pairs: [(i32, i32); N]) -> [Move; N] {
    let mut moves = [Move::new(0, 0); N];
    let mut at = 0;
    while at < N {
        moves[at] = Move::new(pairs[at].0, pairs[at].1);
        at += 1;
    }
    moves
}

impl Move {
    /// Up, right, down and left: the default moves. The figures number the moves around the piece, `@`.
    ///
    /// ```text
    /// . 0 .
    /// 3 @ 1
    /// . 2 .
    /// ```
    pub const ORTHOGONAL: &[Self] = &steps([(0, -1), (1, 0), (0, 1), (-1, 0)]);

    /// The *gioco del 100*: over two cells straight, or over one diagonally.
    ///
    /// ```text
    /// . . . 0 . . .
    /// . 7 . . . 1 .
    /// . . . . . . .
    /// 6 . . @ . . 2
    /// . . . . . . .
    /// . 5 . . . 3 .
    /// . . . 4 . . .
    /// ```
    pub const HUNDRED: &[Self] = &steps([(0, -3), (2, -2), (3, 0), (2, 2), (0, 3), (-2, 2), (-3, 0), (-2, -2)]);

    /// Two cells straight, or one diagonally. The piece never leaves its colour on a chessboard.
    ///
    /// ```text
    /// . . 0 . .
    /// . 7 . 1 .
    /// 6 . @ . 2
    /// . 5 . 3 .
    /// . . 4 . .
    /// ```
    pub const DIAMOND: &[Self] = &steps([(0, -2), (1, -1), (2, 0), (1, 1), (0, 2), (-1, 1), (-2, 0), (-1, -1)]);

    /// The knight of chess.
    ///
    /// ```text
    /// . 7 . 0 .
    /// 6 . . . 1
    /// . . @ . .
    /// 5 . . . 2
    /// . 4 . 3 .
    /// ```
    pub const KNIGHT: &[Self] = &steps([(1, -2), (2, -1), (2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2)]);

    /// The king of chess.
    ///
    /// ```text
    /// 7 0 1
    /// 6 @ 2
    /// 5 4 3
    /// ```
    pub const KING: &[Self] = &steps([(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)]);
}

/// A list of moves with a name that links use. Neither may ever change.
#[derive(Clone, Copy, Debug)]
pub struct Preset {
    pub name: &'static str,
    moves: &'static [Move],
}

const PRESETS: [Preset; 5] = [
    Preset { name: "orthogonal", moves: Move::ORTHOGONAL },
    Preset { name: "hundred", moves: Move::HUNDRED },
    Preset { name: "diamond", moves: Move::DIAMOND },
    Preset { name: "knight", moves: Move::KNIGHT },
    Preset { name: "king", moves: Move::KING },
];

impl Preset {
    pub fn named(name: &str) -> Option<Self> {
        PRESETS.into_iter().find(|preset| preset.name == name)
    }

    /// The preset that has these moves, in this order.
    pub fn matching(moves: &[Move]) -> Option<Self> {
        PRESETS.into_iter().find(|preset| preset.moves == moves)
    }

    pub fn moves(self) -> Vec<Move> {
        self.moves.to_vec()
    }
}
