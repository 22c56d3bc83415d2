//! Gives each distinct state a number, in the order in which they first come.

use super::monitor::{CountResult, reserve, zeros};

pub(super) trait HashKey: Copy + PartialEq {
    /// Only the upper bits of the hash are used, so those must be well mixed.
    fn hash(&self) -> u64;
}

impl HashKey for u64 {
    fn hash(&self) -> u64 {
        // Fibonacci hashing: the factor is 2⁶⁴ divided by the golden ratio. The shift is arbitrary: it only brings high
        // bits down before the product carries them up.
        (self ^ self >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    }
}

pub(super) struct Numbering<K> {
    pub keys: Vec<K>,
    /// A hash table of each key's number plus one, and 0 in an empty place. It is at most half full.
    places: Vec<u32>,
}

impl<K: HashKey> Numbering<K> {
    pub fn new() -> Self {
        Self { keys: Vec::new(), places: Vec::new() }
    }

    pub fn into_keys(mut self) -> Vec<K> {
        self.keys.shrink_to_fit();
        self.keys
    }

    pub fn bytes(&self) -> usize {
        self.keys.capacity() * size_of::<K>() + size_of_val(&self.places[..])
    }

    /// Makes room for this many more keys. It must be called before they are numbered.
    #[inline]
    pub fn reserve(&mut self, more: usize) -> CountResult<()> {
        let needed = 2 * (self.keys.len() + more);
        if needed > self.places.len() {
            self.grow(needed.next_power_of_two().max(16))?;
        }
        Ok(())
    }

    /// The key's number. A key that has not been seen before gets the next one.
    #[inline(always)]
    pub fn number(&mut self, key: K) -> u32 {
        let mut at = self.home(key);
        loop {
            match self.places[at] {
                0 => {
                    self.keys.push(key);
                    self.places[at] = self.keys.len() as u32;
                    return self.places[at] - 1;
                }
                known if self.keys[known as usize - 1] == key => return known - 1,
                _ => at = (at + 1) & (self.places.len() - 1),
            }
        }
    }

    /// The place where the search for a key begins.
    fn home(&self, key: K) -> usize {
        (key.hash() >> (64 - self.places.len().trailing_zeros())) as usize
    }

    fn grow(&mut self, size: usize) -> CountResult<()> {
        // The old table is freed first, so that its memory can be reused.
        self.places = Vec::new();
        let more = size / 2 - self.keys.len();
        reserve(&mut self.keys, more)?;
        self.places = zeros(size)?;
        for (number, &key) in (1..).zip(&self.keys) {
            let mut at = self.home(key);
            while self.places[at] != 0 {
                at = (at + 1) & (size - 1);
            }
            self.places[at] = number;
        }
        Ok(())
    }
}
