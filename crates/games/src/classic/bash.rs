//! Bash game: one heap, a move takes 1 to `most` items, whoever cannot move loses.
//!
//! One move changes the heap modulo `most + 1`, and can lower that remainder to any smaller
//! one. So the remainder is the Grundy value, and the player to move loses exactly on the
//! multiples of `most + 1`. That includes heap 0, and every heap when `most` is 0.
#![doc(alias = "巴什博弈")]

/// The Grundy value of `heap`. O(1).
pub fn grundy(heap: u64, most: u64) -> u64 {
    most.checked_add(1).map_or(heap, |round| heap % round)
}

/// Whether the player to move wins. O(1).
pub fn first_wins(heap: u64, most: u64) -> bool {
    grundy(heap, most) != 0
}

/// How many items to take to win. O(1).
///
/// ```
/// assert_eq!(games::bash::winning_move(10, 3), Some(2));
/// assert_eq!(games::bash::winning_move(12, 3), None);
/// ```
pub fn winning_move(heap: u64, most: u64) -> Option<u64> {
    Some(grundy(heap, most)).filter(|&take| take > 0)
}

/// Bash game where a move takes `least` to `most` items. Panics unless `1 <= least <= most`.
///
/// Cut the remainders modulo `least + most` into blocks of `least`. A move always leaves
/// its block and can reach every earlier one, so the block's number is the Grundy value.
/// A heap below `least` has no move and loses.
pub mod range {
    /// The Grundy value of `heap`. O(1).
    pub fn grundy(heap: u64, least: u64, most: u64) -> u64 {
        remainder(heap, least, most) / least
    }

    /// Whether the player to move wins. O(1).
    pub fn first_wins(heap: u64, least: u64, most: u64) -> bool {
        remainder(heap, least, most) >= least
    }

    /// How many items to take to win. O(1).
    ///
    /// ```
    /// assert_eq!(games::bash::range::winning_move(13, 2, 5), Some(5));
    /// assert_eq!(games::bash::range::winning_move(15, 2, 5), None);
    /// ```
    pub fn winning_move(heap: u64, least: u64, most: u64) -> Option<u64> {
        Some(remainder(heap, least, most).min(most)).filter(|&take| take >= least)
    }

    fn remainder(heap: u64, least: u64, most: u64) -> u64 {
        assert!(least >= 1, "`least` must be at least 1");
        assert!(least <= most, "`least` ({least}) must not exceed `most` ({most})");
        least.checked_add(most).map_or(heap, |round| heap % round)
    }
}

/// Bash game where whoever cannot move wins, so taking the last item loses.
///
/// Nobody wants the last item, so this is the normal game on the other `heap - 1`.
/// With heap 0, or `most` 0, the player to move has won and has no move to make.
pub mod misere {
    /// Whether the player to move wins. O(1).
    pub fn first_wins(heap: u64, most: u64) -> bool {
        heap == 0 || most == 0 || super::first_wins(heap - 1, most)
    }

    /// How many items to take to win. `None` also when the game is already won. O(1).
    ///
    /// ```
    /// assert_eq!(games::bash::misere::winning_move(8, 3), Some(3));
    /// assert_eq!(games::bash::misere::winning_move(9, 3), None);
    /// ```
    pub fn winning_move(heap: u64, most: u64) -> Option<u64> {
        super::winning_move(heap.checked_sub(1)?, most)
    }
}
