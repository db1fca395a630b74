//! Fibonacci Nim: one heap, a move takes at most twice the last one, the first may not take all.
//!
//! Whoever cannot move loses, so heaps 0 and 1 do. Write the heap in its Zeckendorf form, where
//! each term is more than twice the next. The player to move wins exactly when the least term
//! may be taken. Taking it leaves the next term out of reach. Taking less leaves a piece of it
//! whose own least term is within twice the take. So the opening loses on the Fibonacci numbers.
//!
//! No closed form is known for the Grundy values. For factors other than 2, see
//! [`k_times`](crate::k_times).
#![doc(alias = "斐波那契博弈")]

/// 1, 2, 3, 5, …: all that fit in `u64`.
const FIBONACCI: [u64; 92] = {
    let mut numbers = [1; 92];
    let mut index = 1;
    while index < numbers.len() {
        numbers[index] = numbers[index - 1] + numbers[index.saturating_sub(2)];
        index += 1;
    }
    numbers
};

/// Whether the player who opens wins. O(1).
pub fn first_wins(heap: u64) -> bool {
    heap > 0 && FIBONACCI.binary_search(&heap).is_err()
}

/// The least opening take that wins. O(log heap).
///
/// ```
/// assert_eq!(games::fibonacci::winning_move(20), Some(2));
/// assert_eq!(games::fibonacci::winning_move(21), None);
/// ```
pub fn winning_move(heap: u64) -> Option<u64> {
    midgame::winning_move(heap, heap.saturating_sub(1))
}

/// The Fibonacci numbers, no two of them neighbours, that sum to `heap`, largest first. O(log heap).
///
/// ```
/// assert!(games::fibonacci::zeckendorf(20).eq([13, 5, 2]));
/// assert_eq!(games::fibonacci::zeckendorf(0).count(), 0);
/// ```
pub fn zeckendorf(mut heap: u64) -> impl Iterator<Item = u64> {
    falling_from(heap).filter_map(move |term| {
        heap = heap.checked_sub(term)?;
        Some(term)
    })
}

fn falling_from(heap: u64) -> impl Iterator<Item = u64> {
    FIBONACCI[..FIBONACCI.partition_point(|&term| term <= heap)].iter().rev().copied()
}

/// Any position of Fibonacci Nim: the player to move may take 1 to `limit` items.
pub mod midgame {
    /// Whether the player to move wins. O(log heap).
    pub fn first_wins(heap: u64, limit: u64) -> bool {
        winning_move(heap, limit).is_some()
    }

    /// The least take that wins. O(log heap).
    ///
    /// ```
    /// assert_eq!(games::fibonacci::midgame::winning_move(18, 6), Some(5));
    /// assert_eq!(games::fibonacci::midgame::winning_move(18, 4), None);
    /// ```
    pub fn winning_move(heap: u64, limit: u64) -> Option<u64> {
        // The least term is the one that leaves nothing. Which terms fit cannot be predicted, so
        // `min` takes them without a branch: a difference that wraps is too large to be chosen.
        let mut rest = heap;
        let least = super::falling_from(heap).find(|&term| {
            rest = rest.min(rest.wrapping_sub(term));
            rest == 0
        });
        least.filter(|&take| take <= limit)
    }
}
