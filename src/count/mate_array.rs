//! A state of the sweep as Knuth's mate array.
//!
//! The connections chosen so far form fragments of the path. Each frontier cell has a mate, which is:
//!
//! - the cell itself, if it has no connection yet;
//! - [`INNER`](MateArray::INNER), if it has all its connections;
//! - [`PATH_END`](MateArray::PATH_END), if it is the tip of a fragment that comes from an end of the whole path;
//! - otherwise, the other tip of its fragment.

use super::numbering::HashKey;

/// The number under which a state keeps one cell of the frontier.
pub(super) type Slot = u8;

pub(super) trait MateArray: HashKey {
    const SLOTS: usize;
    const PATH_END: Slot = Self::SLOTS as Slot;
    const INNER: Slot = Self::PATH_END + 1;
    /// Every cell is its own mate.
    const BLANK: Self;

    fn mate(&self, slot: Slot) -> Slot;
    /// Writing to [`Self::PATH_END`] does nothing.
    fn set_mate(&mut self, slot: Slot, mate: Slot);
    /// With one-way moves: true if the path must leave this tip by its next connection, false if it must arrive.
    fn is_outgoing(&self, slot: Slot) -> bool;
    fn set_outgoing(&mut self, slot: Slot, is_outgoing: bool);
    /// The ends of the path that have been chosen so far, as one bit for each.
    fn ends(&self) -> u8;
    fn add_end(&mut self, bit: u8);
}

/// Four bits for each mate. It has no room for directions, so it serves only moves that go both ways.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct NarrowMates(u64);

impl MateArray for NarrowMates {
    /// Four bits have 16 values, and two of those are `PATH_END` and `INNER`.
    const SLOTS: usize = 14;
    const BLANK: Self = Self(0x00dc_ba98_7654_3210);

    fn mate(&self, slot: Slot) -> Slot {
        (self.0 >> (slot * 4) & 15) as Slot
    }

    fn set_mate(&mut self, slot: Slot, mate: Slot) {
        let changed_bits = u64::from(self.mate(slot) ^ mate) << (slot * 4);
        let real_slots = !(15 << (Self::PATH_END * 4));
        self.0 ^= changed_bits & real_slots;
    }

    fn is_outgoing(&self, _: Slot) -> bool {
        false
    }

    fn set_outgoing(&mut self, _: Slot, _: bool) {}

    fn ends(&self) -> u8 {
        (self.0 >> 60) as u8
    }

    fn add_end(&mut self, bit: u8) {
        self.0 |= u64::from(bit) << 60;
    }
}

impl HashKey for NarrowMates {
    fn hash(&self) -> u64 {
        self.0.hash()
    }
}

/// One byte for each slot: seven bits for the mate, and the top bit for the direction. The last byte holds the ends.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct WideMates([u64; 3]);

impl WideMates {
    fn byte(&self, at: Slot) -> u8 {
        (self.0[usize::from(at / 8)] >> (at % 8 * 8)) as u8
    }

    fn flip(&mut self, at: Slot, bits: u8) {
        self.0[usize::from(at / 8)] ^= u64::from(bits) << (at % 8 * 8);
    }
}

impl MateArray for WideMates {
    /// Three words have 24 bytes, and one of those holds the ends.
    const SLOTS: usize = 23;
    const BLANK: Self = Self([0x0706_0504_0302_0100, 0x0f0e_0d0c_0b0a_0908, 0x0016_1514_1312_1110]);

    fn mate(&self, slot: Slot) -> Slot {
        self.byte(slot) & 127
    }

    fn set_mate(&mut self, slot: Slot, mate: Slot) {
        let changed_bits = if slot == Self::PATH_END { 0 } else { self.mate(slot) ^ mate };
        self.flip(slot, changed_bits);
    }

    fn is_outgoing(&self, slot: Slot) -> bool {
        self.byte(slot) > 127
    }

    fn set_outgoing(&mut self, slot: Slot, is_outgoing: bool) {
        self.flip(slot, u8::from(self.is_outgoing(slot) != is_outgoing) << 7);
    }

    fn ends(&self) -> u8 {
        self.byte(Self::PATH_END)
    }

    fn add_end(&mut self, bit: u8) {
        self.flip(Self::PATH_END, bit);
    }
}

impl HashKey for WideMates {
    fn hash(&self) -> u64 {
        self.0.iter().fold(0, |hash: u64, word| (hash.rotate_left(26) ^ word).hash())
    }
}
