//! Thirty-two nim products at a time.
//!
//! The nimbers are transposed, so that a vector holds the same byte of all of them. Karatsuba's
//! method then leaves 81 products of nibbles, and a byte shuffle looks up 32 logarithms or powers
//! in the field of 16 at once.

use super::{power, product};
use std::arch::x86_64::*;
use std::mem::transmute;
use std::ops::BitXor;
use std::sync::OnceLock;

const LANES: usize = 32;

/// Appends the products of all whole blocks of 32, if the CPU has AVX2.
pub fn push_products(a: &[u64], b: &[u64], products: &mut Vec<u64>) {
    if a.len() >= LANES && is_x86_feature_detected!("avx2") {
        // SAFETY: AVX2 was just detected.
        unsafe { push_blocks(a, b, products) }
    }
}

#[target_feature(enable = "avx2")]
unsafe fn push_blocks(a: &[u64], b: &[u64], products: &mut Vec<u64>) {
    static TABLES: OnceLock<Tables> = OnceLock::new();
    let tables = TABLES.get_or_init(Tables::new);
    for (a, b) in a.chunks_exact(LANES).zip(b.chunks_exact(LANES)) {
        products.extend_from_slice(&from_planes(tables.product64(to_planes(a), to_planes(b))));
    }
}

/// Thirty-two bytes. Only code under `push_blocks` has any, so their methods may use AVX2.
#[derive(Clone, Copy)]
struct Bytes(__m256i);

impl BitXor for Bytes {
    type Output = Self;

    #[inline(always)]
    fn bitxor(self, other: Self) -> Self {
        // SAFETY: see `Bytes`.
        Self(unsafe { _mm256_xor_si256(self.0, other.0) })
    }
}

impl Bytes {
    /// A function on nibbles, as `at` wants it.
    fn table(entry: impl Fn(u64) -> u64) -> Self {
        let entries: [u8; 32] = std::array::from_fn(|index| entry(index as u64 % 16) as u8);
        // SAFETY: any 32 bytes are a vector.
        Self(unsafe { transmute::<[u8; 32], __m256i>(entries) })
    }

    /// The entry of this table for each index, or 0 for an index with its top bit set.
    #[inline(always)]
    fn at(self, indices: Self) -> Self {
        // SAFETY: see `Bytes`.
        Self(unsafe { _mm256_shuffle_epi8(self.0, indices.0) })
    }

    /// The low nibbles and the high ones.
    #[inline(always)]
    fn nibbles(self) -> [Self; 2] {
        // SAFETY: see `Bytes`.
        unsafe {
            let (mask, high) = (_mm256_set1_epi8(15), _mm256_srli_epi16(self.0, 4));
            [Self(_mm256_and_si256(self.0, mask)), Self(_mm256_and_si256(high, mask))]
        }
    }

    /// Adds logarithms modulo 15. The logarithm of 0 is 255, and a sum with it keeps its top bit.
    #[inline(always)]
    fn add_logs(self, other: Self) -> Self {
        // SAFETY: see `Bytes`.
        unsafe {
            let sum = _mm256_adds_epu8(self.0, other.0);
            Self(_mm256_min_epu8(sum, _mm256_sub_epi8(sum, _mm256_set1_epi8(15))))
        }
    }
}

/// Read the place of a byte as three bits for its vector and four within a 128-bit half. This
/// rotates those seven bits to the left by one.
#[inline(always)]
fn interleave(vectors: [Bytes; 8]) -> [Bytes; 8] {
    let mut mixed = vectors;
    for index in 0..4 {
        let (a, b) = (vectors[index].0, vectors[index + 4].0);
        // SAFETY: see `Bytes`.
        let (low, high) = unsafe { (_mm256_unpacklo_epi8(a, b), _mm256_unpackhi_epi8(a, b)) };
        (mixed[2 * index], mixed[2 * index + 1]) = (Bytes(low), Bytes(high));
    }
    mixed
}

/// Vector k gets byte k of each of the 32 nimbers.
#[inline(always)]
fn to_planes(nimbers: &[u64]) -> [Bytes; 8] {
    let nimbers = nimbers.try_into().expect("a whole block");
    // SAFETY: any 256 bytes are eight vectors.
    let vectors = unsafe { transmute::<[u64; LANES], [Bytes; 8]>(nimbers) };
    interleave(interleave(interleave(interleave(vectors))))
}

/// Undoes `to_planes` by completing the seven rotations.
#[inline(always)]
fn from_planes(planes: [Bytes; 8]) -> [u64; LANES] {
    // SAFETY: any 256 bytes are 32 integers.
    unsafe { transmute::<[Bytes; 8], [u64; LANES]>(interleave(interleave(interleave(planes)))) }
}

/// The low half, the high half and their xor: the three factors of Karatsuba's method.
#[inline(always)]
fn thirds<const HALF: usize>(whole: &[Bytes]) -> [[Bytes; HALF]; 3] {
    let mut parts = [[whole[0]; HALF]; 3];
    for index in 0..HALF {
        let (low, high) = (whole[index], whole[HALF + index]);
        (parts[0][index], parts[1][index], parts[2][index]) = (low, high, low ^ high);
    }
    parts
}

/// With F the Fermat power between the halves, a product is `low (F ^ 1) ^ high F / 2 ^ mixed F`
/// in the products of the `thirds`. This takes `high` already multiplied by F / 2.
#[inline(always)]
fn join<const WHOLE: usize>(low: &[Bytes], high: &[Bytes], mixed: &[Bytes]) -> [Bytes; WHOLE] {
    let mut whole = [low[0]; WHOLE];
    for index in 0..WHOLE / 2 {
        whole[index] = low[index] ^ high[index];
        whole[WHOLE / 2 + index] = low[index] ^ mixed[index];
    }
    whole
}

struct Tables {
    /// Logarithms to the base 4, which generates the field of 16.
    logs: Bytes,
    /// The powers of 4 times the three weights in `join`, for F = 16.
    powers: [Bytes; 3],
    /// The same times 128.
    powers_by_128: [Bytes; 3],
    /// A low and a high nibble times 128.
    by_128: [Bytes; 2],
    /// The same times 128 again.
    by_128_twice: [Bytes; 2],
}

impl Tables {
    fn new() -> Self {
        let log = |nibble| (0..15).find(|&log| power(4, log) == nibble).unwrap_or(255);
        let powers = |scale| {
            [17, 8, 16]
                .map(|weight| Bytes::table(|log| product(power(4, log), product(weight, scale))))
        };
        let times =
            |scale| [0, 4].map(|shift| Bytes::table(|nibble| product(nibble << shift, scale)));
        Self {
            logs: Bytes::table(log),
            powers: powers(1),
            powers_by_128: powers(128),
            by_128: times(128),
            by_128_twice: times(product(128, 128)),
        }
    }

    /// Factors come as nibbles and products leave as bytes, here and below.
    #[inline(always)]
    fn product8(&self, a: [Bytes; 2], b: [Bytes; 2], powers: &[Bytes; 3]) -> Bytes {
        let low = self.logs.at(a[0]).add_logs(self.logs.at(b[0]));
        let high = self.logs.at(a[1]).add_logs(self.logs.at(b[1]));
        let mixed = self.logs.at(a[0] ^ a[1]).add_logs(self.logs.at(b[0] ^ b[1]));
        powers[0].at(low) ^ powers[1].at(high) ^ powers[2].at(mixed)
    }

    #[inline(always)]
    fn product16(&self, a: [Bytes; 4], b: [Bytes; 4]) -> [Bytes; 2] {
        let (a, b) = (thirds(&a), thirds(&b));
        let low = self.product8(a[0], b[0], &self.powers);
        let high = self.product8(a[1], b[1], &self.powers_by_128);
        join(&[low], &[high], &[self.product8(a[2], b[2], &self.powers)])
    }

    #[inline(always)]
    fn product32(&self, a: [Bytes; 8], b: [Bytes; 8]) -> [Bytes; 4] {
        let (a, b) = (thirds(&a), thirds(&b));
        let low = self.product16(a[0], b[0]);
        let high = self.by_top_bit(self.product16(a[1], b[1]));
        join(&low, &high, &self.product16(a[2], b[2]))
    }

    #[inline(always)]
    fn product64(&self, a: [Bytes; 8], b: [Bytes; 8]) -> [Bytes; 8] {
        let (a, b) = (thirds(&a), thirds(&b));
        let low = self.product32(spread(a[0]), spread(b[0]));
        let [_, upper, both] = thirds(&self.product32(spread(a[1]), spread(b[1])));
        let ([h0, h1], [h2, h3]) = (self.by_top_bit(self.by_top_bit(upper)), self.by_top_bit(both));
        join(&low, &[h0, h1, h2, h3], &self.product32(spread(a[2]), spread(b[2])))
    }

    /// A 16-bit nimber times 2^15. In general `(x1 F ^ x0) h F` is `h (x0 ^ x1) F ^ h h x1`.
    #[inline(always)]
    fn by_top_bit(&self, [low, high]: [Bytes; 2]) -> [Bytes; 2] {
        [scale(high, self.by_128_twice), scale(low ^ high, self.by_128)]
    }
}

#[inline(always)]
fn scale(bytes: Bytes, tables: [Bytes; 2]) -> Bytes {
    let [low, high] = bytes.nibbles();
    tables[0].at(low) ^ tables[1].at(high)
}

#[inline(always)]
fn spread(bytes: [Bytes; 4]) -> [Bytes; 8] {
    let mut nibbles = [bytes[0]; 8];
    for index in 0..4 {
        [nibbles[2 * index], nibbles[2 * index + 1]] = bytes[index].nibbles();
    }
    nibbles
}
