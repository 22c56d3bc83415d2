//! A state of the orthogonal sweep as a word of brackets, and what settling one cell does to it.
//!
//! The line between the settled cells and the others runs under the cells of one row, up the left side of the next
//! cell, and over the rest of the row. A word has a sign for each side of a cell on that line. Strands on a grid cannot
//! cross, so their tips pair up like brackets, and two bits for each sign say it all.

use crate::count::layer::Choice;
use crate::puzzle::Index;

pub(super) type Word = u64;

/// The most signs in a word.
pub(super) const SIGNS: u32 = Word::BITS / 2;

/// No strand crosses here.
const EMPTY: Word = 0;
/// The left tip of a strand, and its right tip.
const OPEN: Word = 1;
const CLOSE: Word = 2;
/// The tip of a strand that comes from an end of the whole path.
const LOOSE: Word = 3;

/// The low bit of each sign, and of every second sign.
const LOW_BITS: Word = 0x5555_5555_5555_5555;
const EVEN_SIGNS: Word = 0x1111_1111_1111_1111;

fn sign(word: Word, at: u32) -> Word {
    word >> (2 * at) & 3
}

fn with(word: Word, at: u32, sign: Word) -> Word {
    word & !(3 << (2 * at)) | sign << (2 * at)
}

fn loose_tips(word: Word) -> u32 {
    (word & word >> 1 & LOW_BITS).count_ones()
}

/// The place of the bracket that matches the one at `at`.
fn partner(word: Word, mut at: u32) -> u32 {
    let (own, mut depth) = (sign(word, at), 1);
    while depth > 0 {
        at = if own == OPEN { at + 1 } else { at - 1 };
        match sign(word, at) {
            EMPTY | LOOSE => {}
            bracket => depth += if bracket == own { 1 } else { -1 },
        }
    }
    at
}

/// All that matters about one half of a word to the other half.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Class {
    pub loose_tips: u8,
    /// How many more brackets it opens than it closes.
    unmatched: i8,
    /// How many more of its tips leave cells of one colour than of the other. The settled cells fix the sum for the
    /// whole word, so halves that could never meet stay apart.
    charge: i8,
}

impl Class {
    /// `kink` is the place of the sign on the left side of the next cell.
    pub fn of(half: Word, kink: u32) -> Self {
        let (low, high) = (half & LOW_BITS, half >> 1 & LOW_BITS);
        let dark = EVEN_SIGNS ^ 1 << (2 * kink);
        let excess = |one: Word, other: Word| one.count_ones() as i8 - other.count_ones() as i8;
        let (unmatched, charge) = (excess(low, high), excess((low | high) & dark, (low | high) & !dark));
        Self { loose_tips: loose_tips(half) as u8, unmatched, charge }
    }
}

/// Whether a cell is an end of the path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ending {
    Never,
    Always,
    /// It may be one, while a word has fewer loose tips than this.
    Below(u32),
}

/// One place of the grid, in the sweep's own directions.
#[derive(Clone, Copy, Debug)]
pub(super) struct Square {
    pub column: u32,
    /// There is none on a hole, or where the piece has been.
    pub cell: Option<Index>,
    pub ending: Ending,
    pub ends_row: bool,
    pub is_last: bool,
}

/// The cells below a square and on its right, if it is joined to them.
pub(super) type Exits = [Option<Index>; 2];

impl Square {
    /// The word after this square has been given some exits, if the rules allow them.
    #[inline(always)]
    pub fn settle(&self, word: Word, exits: Exits) -> Option<(Word, Choice)> {
        let (x, [down, right]) = (self.column, exits.map(|exit| exit.is_some()));
        let (left, up) = (sign(word, x), sign(word, x + 1));
        let connections = u8::from(left != EMPTY) + u8::from(up != EMPTY) + u8::from(down) + u8::from(right);
        let allowed = match (connections, self.ending) {
            (0, _) => self.cell.is_none(),
            (1, Ending::Always) | (2, Ending::Never | Ending::Below(_)) => true,
            (1, Ending::Below(most)) => loose_tips(word) < most,
            _ => false,
        };
        if !allowed {
            return None;
        }
        let rest = with(with(word, x, EMPTY), x + 1, EMPTY);
        // An end of the path is like a loose strand that comes in on a free side.
        let or_loose = |sign: Word| if sign == EMPTY { LOOSE } else { sign };
        let after = match (down, right) {
            (true, true) => with(with(rest, x, OPEN), x + 1, CLOSE),
            (true, false) => with(rest, x, or_loose(left | up)),
            (false, true) => with(rest, x + 1, or_loose(left | up)),
            (false, false) if connections == 0 => rest,
            (false, false) => match (or_loose(left), or_loose(up)) {
                // That would close a loop.
                (OPEN, CLOSE) => return None,
                (LOOSE, LOOSE) => self.is_last.then_some(rest)?,
                (OPEN, OPEN) => with(rest, partner(word, x + 1), OPEN),
                (CLOSE, CLOSE) => with(rest, partner(word, x), CLOSE),
                (LOOSE, _) => with(rest, partner(word, x + 1), LOOSE),
                (_, LOOSE) => with(rest, partner(word, x), LOOSE),
                _ => rest,
            },
        };
        let choice = Choice { joins: exits, counted: connections == 1 && self.ending != Ending::Always };
        // At the end of a row, the sign on its right edge goes and one on the next row's left edge comes.
        Some((if self.ends_row { after << 2 } else { after }, choice))
    }
}
