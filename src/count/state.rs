//! All that the rest of the board needs to know about the connections chosen so far: Knuth's mate array.
//!
//! They form strands. A frontier cell's mate is itself if it has no connection, [`INNER`](State::INNER) if it has
//! both, and otherwise the other tip of its strand, which is [`FAR`](State::FAR) if that is an end of the whole path.

use super::numbering::Key;

/// The number under which a state keeps one cell of the frontier.
pub(super) type Slot = u8;

pub(super) trait State: Key {
    const SLOTS: usize;
    const FAR: Slot = Self::SLOTS as Slot;
    const INNER: Slot = Self::FAR + 1;
    /// Every cell is its own mate.
    const BLANK: Self;

    fn mate(&self, slot: Slot) -> Slot;
    /// Writing to [`Self::FAR`] does nothing.
    fn set_mate(&mut self, slot: Slot, mate: Slot);
    /// With one-way moves, whether a strand is to go on from this tip, and not to arrive at it.
    fn leads(&self, slot: Slot) -> bool;
    fn set_leads(&mut self, slot: Slot, leads: bool);
    /// The ends chosen so far, as two bits.
    fn ends(&self) -> u8;
    fn add_end(&mut self, bit: u8);
}

/// Four bits for each mate. It has no room for directions, so it serves only moves that go both ways.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Narrow(u64);

impl State for Narrow {
    /// Four bits name 16 mates, and two of those are `FAR` and `INNER`.
    const SLOTS: usize = 14;
    const BLANK: Self = Self(0x00dc_ba98_7654_3210);

    fn mate(&self, slot: Slot) -> Slot {
        (self.0 >> (slot * 4) & 15) as Slot
    }

    fn set_mate(&mut self, slot: Slot, mate: Slot) {
        self.0 ^= u64::from(self.mate(slot) ^ mate) << (slot * 4) & !(15 << (Self::FAR * 4));
    }

    fn leads(&self, _: Slot) -> bool {
        false
    }

    fn set_leads(&mut self, _: Slot, _: bool) {}

    fn ends(&self) -> u8 {
        (self.0 >> 60) as u8
    }

    fn add_end(&mut self, bit: u8) {
        self.0 |= u64::from(bit) << 60;
    }
}

impl Key for Narrow {
    fn hash(&self) -> u64 {
        self.0.hash()
    }
}

/// A byte for each mate, whose top bit is its direction, and a last one for the ends.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Wide([u64; 3]);

impl Wide {
    fn byte(&self, at: Slot) -> u8 {
        (self.0[usize::from(at / 8)] >> (at % 8 * 8)) as u8
    }

    fn flip(&mut self, at: Slot, bits: u8) {
        self.0[usize::from(at / 8)] ^= u64::from(bits) << (at % 8 * 8);
    }
}

impl State for Wide {
    /// Three words have 24 bytes, and one of those holds the ends.
    const SLOTS: usize = 23;
    const BLANK: Self = Self([0x0706_0504_0302_0100, 0x0f0e_0d0c_0b0a_0908, 0x0016_1514_1312_1110]);

    fn mate(&self, slot: Slot) -> Slot {
        self.byte(slot) & 127
    }

    fn set_mate(&mut self, slot: Slot, mate: Slot) {
        self.flip(slot, if slot == Self::FAR { 0 } else { self.mate(slot) ^ mate });
    }

    fn leads(&self, slot: Slot) -> bool {
        self.byte(slot) > 127
    }

    fn set_leads(&mut self, slot: Slot, leads: bool) {
        self.flip(slot, u8::from(self.leads(slot) != leads) << 7);
    }

    fn ends(&self) -> u8 {
        self.byte(Self::FAR)
    }

    fn add_end(&mut self, bit: u8) {
        self.flip(Self::FAR, bit);
    }
}

impl Key for Wide {
    fn hash(&self) -> u64 {
        self.0.iter().fold(0, |hash: u64, word| (hash.rotate_left(26) ^ word).hash())
    }
}
