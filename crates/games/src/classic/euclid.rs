//! Euclid's game: a move takes a multiple of the smaller number from the larger; making a 0 wins.
//!
//! So the player to move has lost when either number is 0. With larger = q * smaller + r, the
//! moves walk down a chain of q positions that ends at (r, smaller). That is a Nim pile of q,
//! except that the value of its end is skipped. So the Grundy value is q, less 1 if q does not
//! exceed the value of (r, smaller). Only a forced move, q = 1, can lose, and forced moves carry
//! the ratio from one side of the golden ratio φ to the other. So the player to move wins exactly
//! when the numbers are equal or their ratio exceeds φ.
#![doc(alias = "欧几里得博弈")]

/// The Grundy value. O(log min(a, b)).
pub fn grundy(a: u64, b: u64) -> u64 {
    let (smaller, larger) = (a.min(b), a.max(b));
    // This recurses as Euclid's algorithm does: at most 92 deep.
    let Some(quotient) = larger.checked_div(smaller) else { return 0 };
    quotient - u64::from(quotient <= grundy(larger % smaller, smaller))
}

/// Whether the player to move wins. O(1).
pub fn first_wins(a: u64, b: u64) -> bool {
    let (smaller, larger) = (u128::from(a.min(b)), u128::from(a.max(b)));
    // A ratio x exceeds φ exactly when x(x - 1) > 1.
    smaller > 0 && (a == b || larger * (larger - smaller) > smaller * smaller)
}

/// The numbers to leave in order to win, in the order given. O(1).
///
/// ```
/// assert_eq!(games::euclid::winning_move(25, 7), Some((11, 7)));
/// assert_eq!(games::euclid::winning_move(15, 24), None);
/// ```
pub fn winning_move(a: u64, b: u64) -> Option<(u64, u64)> {
    first_wins(a, b).then(|| {
        let (smaller, rest) = (a.min(b), a.max(b) % a.min(b));
        let left = if first_wins(rest, smaller) { rest + smaller } else { rest };
        if a >= b { (left, b) } else { (a, left) }
    })
}
