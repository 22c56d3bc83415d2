//! A state of the orthogonal sweep as a word of brackets, and what settling one cell does to it.
//!
//! The boundary between the settled cells and the others runs under the settled cells of the current row, up the left
//! side of the next cell, and over the rest of the row. A word has one symbol for each side of a cell on that boundary.
//! Fragments on a grid cannot cross, so their tips pair up like brackets, and two bits for each symbol are enough.

use crate::count::layer::Decision;
use crate::puzzle::Index;

pub(super) type BracketWord = u64;

/// The most symbols in a word.
pub(super) const MAX_SYMBOLS: u32 = BracketWord::BITS / 2;

/// No fragment crosses here.
const EMPTY: BracketWord = 0;
/// The left tip of a fragment, and its right tip.
const OPEN: BracketWord = 1;
const CLOSE: BracketWord = 2;
/// The tip of a fragment that comes from an end of the whole path. It has no matching bracket.
const UNPAIRED: BracketWord = 3;

/// The low bit of each symbol, and of every second symbol.
const LOW_BITS: BracketWord = 0x5555_5555_5555_5555;
const EVEN_SYMBOLS: BracketWord = 0x1111_1111_1111_1111;

fn symbol(word: BracketWord, at: u32) -> BracketWord {
    word >> (2 * at) & 3
}

/// The word with the symbol at `at` replaced.
fn with_symbol(word: BracketWord, at: u32, symbol: BracketWord) -> BracketWord {
    word & !(3 << (2 * at)) | symbol << (2 * at)
}

fn unpaired_tips(word: BracketWord) -> u32 {
    (word & word >> 1 & LOW_BITS).count_ones()
}

/// The place of the bracket that matches the one at `at`.
fn partner(word: BracketWord, mut at: u32) -> u32 {
    let own = symbol(word, at);
    let mut depth = 1;
    while depth > 0 {
        at = if own == OPEN { at + 1 } else { at - 1 };
        match symbol(word, at) {
            EMPTY | UNPAIRED => {}
            bracket => depth += if bracket == own { 1 } else { -1 },
        }
    }
    at
}

/// All that matters about one half of a word to the other half.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct HalfClass {
    pub unpaired_tips: u8,
    /// How many more brackets it opens than it closes.
    unmatched: i8,
    /// How many more of its tips leave cells of one colour than of the other. The settled cells fix this number for the
    /// whole word, so keeping it in the class separates halves that can never occur together.
    colour_balance: i8,
}

impl HalfClass {
    /// `column` is that of the next cell, and so also the place of the symbol on that cell's left side.
    pub fn of(half: BracketWord, column: u32) -> Self {
        let low = half & LOW_BITS;
        let high = half >> 1 & LOW_BITS;
        let dark = EVEN_SYMBOLS ^ 1 << (2 * column);
        let excess = |one: BracketWord, other: BracketWord| one.count_ones() as i8 - other.count_ones() as i8;
        let tips = low | high;
        let unmatched = excess(low, high);
        let colour_balance = excess(tips & dark, tips & !dark);
        Self { unpaired_tips: unpaired_tips(half) as u8, unmatched, colour_balance }
    }
}

/// Whether a cell is an end of the path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum EndRule {
    Never,
    Always,
    /// It may be one, in a word that has fewer unpaired tips than this.
    IfFewerThan(u32),
}

/// One place of the grid, in the sweep's own directions.
#[derive(Clone, Copy, Debug)]
pub(super) struct Square {
    pub column: u32,
    /// There is none on a hole, or where the piece has been.
    pub cell: Option<Index>,
    pub end_rule: EndRule,
    pub ends_row: bool,
    pub is_last: bool,
}

/// The cells below a square and on its right, if it is joined to them.
pub(super) type Exits = [Option<Index>; 2];

impl Square {
    /// The word after this square is given these exits, and the decision that this makes. There is none if it breaks a
    /// rule.
    #[inline(always)]
    pub fn settle(&self, word: BracketWord, exits: Exits) -> Option<(BracketWord, Decision)> {
        let x = self.column;
        let [down, right] = exits.map(|exit| exit.is_some());
        let left = symbol(word, x);
        let up = symbol(word, x + 1);
        let connections = u8::from(left != EMPTY) + u8::from(up != EMPTY) + u8::from(down) + u8::from(right);
        let allowed = match (connections, self.end_rule) {
            (0, _) => self.cell.is_none(),
            (1, EndRule::Always) | (2, EndRule::Never | EndRule::IfFewerThan(_)) => true,
            (1, EndRule::IfFewerThan(most)) => unpaired_tips(word) < most,
            _ => false,
        };
        if !allowed {
            return None;
        }
        let rest = with_symbol(with_symbol(word, x, EMPTY), x + 1, EMPTY);
        // An end of the path is treated as if an unpaired tip came into the cell on a side that has no connection.
        let or_unpaired = |symbol: BracketWord| if symbol == EMPTY { UNPAIRED } else { symbol };
        let after = match (down, right) {
            (true, true) => with_symbol(with_symbol(rest, x, OPEN), x + 1, CLOSE),
            (true, false) => with_symbol(rest, x, or_unpaired(left | up)),
            (false, true) => with_symbol(rest, x + 1, or_unpaired(left | up)),
            (false, false) if connections == 0 => rest,
            (false, false) => match (or_unpaired(left), or_unpaired(up)) {
                // That would close a loop.
                (OPEN, CLOSE) => return None,
                // That completes the path, which only the last square may do.
                (UNPAIRED, UNPAIRED) if self.is_last => rest,
                (UNPAIRED, UNPAIRED) => return None,
                (OPEN, OPEN) => with_symbol(rest, partner(word, x + 1), OPEN),
                (CLOSE, CLOSE) => with_symbol(rest, partner(word, x), CLOSE),
                (UNPAIRED, _) => with_symbol(rest, partner(word, x + 1), UNPAIRED),
                (_, UNPAIRED) => with_symbol(rest, partner(word, x), UNPAIRED),
                _ => rest,
            },
        };
        let decision = Decision { joins: exits, counted: connections == 1 && self.end_rule != EndRule::Always };
        // At the end of a row, the symbol on its right edge is dropped, and one for the next row's left edge is added.
        let after = if self.ends_row { after << 2 } else { after };
        Some((after, decision))
    }
}
