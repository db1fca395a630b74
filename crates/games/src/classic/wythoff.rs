//! Wythoff's game: two piles, a move takes from one or equally from both, whoever cannot move loses.
//!
//! With φ the golden ratio, the player to move loses exactly on the pairs (⌊kφ⌋, ⌊kφ⌋ + k), in
//! either order, from (0, 0) on. They hold each size once (Beatty's theorem) and each difference
//! once. A move keeps a size or the difference, so none joins two of them. From any other
//! a ≤ b, either a's partner is below b, or the pair with difference b - a is below both.
//!
//! All is exact for every `u64`. The Grundy values have no known closed form:
//! [`wythoff_matrix`](crate::wythoff_matrix) tabulates them.
#![doc(alias = "威佐夫博弈")]

/// Whether the player to move wins. O(1).
pub fn first_wins(a: u64, b: u64) -> bool {
    lower(a.abs_diff(b)) != Some(a.min(b))
}

/// The piles to leave in order to win. O(1).
///
/// ```
/// assert_eq!(games::wythoff::winning_move(1, u64::MAX), Some((1, 2)));
/// assert_eq!(games::wythoff::winning_move(5, 3), None);
/// ```
pub fn winning_move(a: u64, b: u64) -> Option<(u64, u64)> {
    winning_moves(a, b).next()
}

/// The piles left by each winning move: taking from both, from `a`, then from `b`. O(1).
///
/// ```
/// assert!(games::wythoff::winning_moves(2, 2).eq([(0, 0), (1, 2), (2, 1)]));
/// ```
pub fn winning_moves(a: u64, b: u64) -> impl Iterator<Item = (u64, u64)> {
    let take = lower(a.abs_diff(b)).and_then(|left| a.min(b).checked_sub(left));
    let from_both = take.filter(|&take| take > 0).map(|take| (a - take, b - take));
    let from_a = partner(b).filter(|&left| left < a).map(|left| (left, b));
    let from_b = partner(a).filter(|&left| left < b).map(|left| (a, left));
    from_both.into_iter().chain(from_a).chain(from_b)
}

/// The losing pair whose piles differ by `k`, the smaller first, if it fits in `u64`. O(1).
///
/// ```
/// assert_eq!(games::wythoff::losing_pair(0), Some((0, 0)));
/// assert_eq!(games::wythoff::losing_pair(3), Some((4, 7)));
/// ```
pub fn losing_pair(k: u64) -> Option<(u64, u64)> {
    let smaller = lower(k)?;
    Some((smaller, smaller.checked_add(k)?))
}

/// The one size that makes a losing pair with `pile`, if it fits in `u64`. O(1).
///
/// ```
/// assert_eq!([0, 4, 7].map(games::wythoff::partner), [Some(0), Some(7), Some(4)]);
/// ```
pub fn partner(pile: u64) -> Option<u64> {
    // Only k = ⌈pile / φ⌉ can give ⌊kφ⌋ = pile. Otherwise `pile` is the larger of its pair.
    let below = over_phi(pile);
    if lower(below + 1) == Some(pile) { pile.checked_add(below + 1) } else { Some(below) }
}

/// ⌊kφ⌋, as φ = 1 + 1/φ.
fn lower(k: u64) -> Option<u64> {
    k.checked_add(over_phi(k))
}

/// ⌊n / φ⌋.
///
/// The constant is 2^128 / φ less 0.07 at most, so the product falls short by under
/// 0.07 n / 2^128 < 0.07 / n. And n / φ is always more than 1 / (3n) above an integer.
fn over_phi(n: u64) -> u64 {
    let (high, low) = (0x9e37_79b9_7f4a_7c15, 0xf39c_c060_5ced_c834);
    let n = u128::from(n);
    ((n * high + ((n * low) >> 64)) >> 64) as u64
}
