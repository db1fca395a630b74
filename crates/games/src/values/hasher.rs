//! A fast hasher for positions that holds up on inputs made to collide.
//!
//! A hash with fixed constants can be inverted, so a hack can put every key in one bucket.
//! Here each table draws secret keys at run time, and every word of input is masked by one and
//! multiplied by another before the halves of the 128-bit product are folded together.
//! Input written in advance cannot aim at that. It is not a cryptographic hash.
//!
//! ```
//! let mut seen = games::hasher::Map::default();
//! seen.insert((3, 5), "lost");
//! assert_eq!(seen[&(3, 5)], "lost");
//! ```
#![doc(alias = "哈希")]

use std::collections::hash_map::RandomState;
use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasher, Hash, Hasher};

/// A `HashMap` with this hasher. Make one with `Map::default()`.
pub type Map<K, V> = HashMap<K, V, Keys>;

/// A `HashSet` with this hasher. Make one with `Set::default()`.
pub type Set<K> = HashSet<K, Keys>;

/// The secret keys of one table. `Keys::default()` draws new ones.
#[derive(Clone, Copy)]
pub struct Keys {
    mask: u64,
    factor: u64,
}

impl Default for Keys {
    fn default() -> Self {
        let random = RandomState::new();
        Self { mask: random.hash_one(0), factor: random.hash_one(1) | 1 }
    }
}

impl Keys {
    /// A cheaper hash, of which only the top bits are good: a digest times the odd factor.
    /// A value that fits in one word is its own digest.
    #[inline(always)]
    pub(crate) fn product(&self, value: &impl Hash) -> u64 {
        let mut hasher = self.build_hasher();
        value.hash(&mut hasher);
        (hasher.state ^ self.mask).wrapping_mul(self.factor)
    }
}

impl BuildHasher for Keys {
    type Hasher = PositionHasher;

    #[inline]
    fn build_hasher(&self) -> PositionHasher {
        PositionHasher { state: self.mask, factor: self.factor, filled: 0 }
    }
}

/// Hashes one value. Small fields share a word, so `(u32, u32)` costs what `u64` does.
pub struct PositionHasher {
    state: u64,
    factor: u64,
    /// How many low bits of the state have taken input since the last product.
    filled: u32,
}

#[inline]
fn folded_product(a: u64, b: u64) -> u64 {
    let product = u128::from(a) * u128::from(b);
    product as u64 ^ (product >> 64) as u64
}

impl PositionHasher {
    #[inline]
    fn absorb(&mut self, field: u64, bits: u32) {
        if self.filled + bits > 64 {
            self.state = folded_product(self.state, self.factor);
            self.filled = 0;
        }
        self.state ^= field << self.filled;
        self.filled += bits;
    }
}

impl Hasher for PositionHasher {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        let mut words = bytes.chunks_exact(8);
        for word in &mut words {
            self.write_u64(u64::from_le_bytes(word.try_into().expect("a chunk has 8 bytes")));
        }
        // The leading 1 records the length of the tail, so trailing zero bytes count.
        let tail = words.remainder();
        self.write_u64(tail.iter().fold(1, |word, &byte| word << 8 | u64::from(byte)));
    }

    #[inline]
    fn write_u8(&mut self, field: u8) {
        self.absorb(field.into(), 8);
    }

    #[inline]
    fn write_u16(&mut self, field: u16) {
        self.absorb(field.into(), 16);
    }

    #[inline]
    fn write_u32(&mut self, field: u32) {
        self.absorb(field.into(), 32);
    }

    #[inline]
    fn write_u64(&mut self, field: u64) {
        self.absorb(field, 64);
    }

    #[inline]
    fn write_u128(&mut self, field: u128) {
        self.absorb(field as u64, 64);
        self.absorb((field >> 64) as u64, 64);
    }

    #[inline]
    fn write_usize(&mut self, field: usize) {
        self.absorb(field as u64, usize::BITS);
    }

    #[inline]
    fn finish(&self) -> u64 {
        // After one product, an unlucky factor would still cluster an arithmetic progression.
        folded_product(folded_product(self.state, self.factor), 0x9e37_79b9_7f4a_7c15)
    }
}
