//! Moore's Nim-k: a move shrinks 1 to `k` piles by any amounts, whoever cannot move loses.
//!
//! The player to move loses exactly when, for every bit, the number of piles that have it is a
//! multiple of `k + 1`; so no piles lose. A move breaks that balance, because its highest changed
//! bit leaves 1 to `k` piles and joins none. Any other position can be balanced from the top bit
//! down, because a pile that has shrunk at one bit is free to take any lower bits.
//! No closed form is known for the Grundy values in general.
#![doc(alias = "k-尼姆博弈")]

pub use crate::nim::Move;

/// Whether the player to move wins. Panics if `k` is 0. O(n).
pub fn first_wins(piles: &[u64], k: usize) -> bool {
    let round = round(piles, k);
    bit_counts(piles).iter().any(|count| count % round != 0)
}

/// What to take from at most `k` piles to win, in pile order. Panics if `k` is 0. O(64 n).
///
/// ```
/// use games::moore::{self, Move};
///
/// let takes = vec![Move { pile: 1, take: 2 }, Move { pile: 2, take: 6 }];
/// assert_eq!(moore::winning_move(&[3, 5, 9], 2), Some(takes));
/// assert_eq!(moore::winning_move(&[3, 3, 3], 2), None);
/// ```
pub fn winning_move(piles: &[u64], k: usize) -> Option<Vec<Move>> {
    let round = round(piles, k);
    let mut counts = bit_counts(piles);
    let mut untouched = piles.to_vec();
    // A pile is first emptied below the bit at which it shrinks, then gets bits back as needed.
    let mut moves: Vec<Move> = Vec::new();
    for bit in (0..64).rev() {
        let excess = counts[bit] % round;
        if round - excess <= moves.len() {
            moves[..round - excess].iter_mut().for_each(|shrunk| shrunk.take -= 1 << bit);
            continue;
        }
        // Too few piles have shrunk to fill the round, so `excess` more still keep within `k`.
        let holders = untouched.iter_mut().enumerate().filter(|(_, size)| **size >> bit & 1 == 1);
        for (pile, size) in holders.take(excess) {
            (0..bit).for_each(|lower| counts[lower] -= (*size >> lower & 1) as usize);
            moves.push(Move { pile, take: std::mem::take(size) & (u64::MAX >> (63 - bit)) });
        }
    }
    moves.sort_unstable_by_key(|shrunk| shrunk.pile);
    (!moves.is_empty()).then_some(moves)
}

/// `k + 1`. A `k` above the number of piles allows no more, and capping it avoids overflow.
fn round(piles: &[u64], k: usize) -> usize {
    assert!(k >= 1, "`k` must be at least 1");
    k.min(piles.len()) + 1
}

/// How many piles have each bit.
fn bit_counts(piles: &[u64]) -> [usize; 64] {
    let mut counts = [0; 64];
    // Eight bits are counted at once, each in a byte of its own, which holds up to 255.
    for chunk in piles.chunks(255) {
        for shift in 0..8 {
            let bytes: u64 = chunk.iter().map(|pile| pile >> shift & 0x0101_0101_0101_0101).sum();
            for (byte, count) in bytes.to_le_bytes().into_iter().enumerate() {
                counts[8 * byte + shift] += usize::from(count);
            }
        }
    }
    counts
}
