//! Take-away game: one heap, a move takes at most `k` times the last one, the first may not take all.
//!
//! Whoever cannot move loses, so heaps 0 and 1 do. The losing openings start at 1, and each is
//! the last one, a, plus the least of them that is at least a / `k`. Written greedily as a sum of
//! those, a heap has each term more than `k` times the next. As in [Fibonacci Nim](crate::fibonacci),
//! which is `k` = 2, the player to move wins exactly when the least term may be taken.
//!
//! Each call takes O(min(`k` log `heap`, `heap` / `k`)) time and memory.
//!
//! # Panics
//! If `k` is 0. Also if `k` is above 10^6 and `heap / k` above 10^7, where the table could take
//! gigabytes. Just within these limits it takes about 280 MB.
#![doc(alias = "k倍动态减法")]

/// Whether the player who opens wins.
pub fn first_wins(heap: u64, k: u64) -> bool {
    winning_move(heap, k).is_some()
}

/// The least opening take that wins.
///
/// ```
/// assert_eq!(games::k_times::winning_move(12, 1), Some(4));
/// assert_eq!(games::k_times::winning_move(11, 3), None);
/// ```
pub fn winning_move(heap: u64, k: u64) -> Option<u64> {
    midgame::winning_move(heap, heap.saturating_sub(1), k)
}

/// Any position of the game: the player to move may take 1 to `limit` items.
pub mod midgame {
    /// Whether the player to move wins.
    pub fn first_wins(heap: u64, limit: u64, k: u64) -> bool {
        winning_move(heap, limit, k).is_some()
    }

    /// The least take that wins.
    pub fn winning_move(heap: u64, limit: u64, k: u64) -> Option<u64> {
        super::least_term(heap, k).filter(|&take| take <= limit)
    }
}

/// The losing openings `start`, `start + step` and so on, up to the start of the next run.
#[derive(Clone, Copy)]
struct Run {
    start: u64,
    step: u64,
}

/// The last term of `heap` as a greedy sum of losing openings.
fn least_term(mut heap: u64, k: u64) -> Option<u64> {
    let runs = runs_up_to(heap, k);
    let mut term = None;
    while heap > 0 {
        let Run { start, step } = runs[runs.partition_point(|run| run.start <= heap) - 1];
        let rest = (heap - start) % step;
        (term, heap) = (Some(heap - rest), rest);
    }
    term
}

fn runs_up_to(heap: u64, k: u64) -> Vec<Run> {
    assert!(k >= 1, "`k` must be at least 1");
    assert!(
        k <= 1_000_000 || heap / k <= 10_000_000,
        "`k` ({k}) is above 10^6 and `heap / k` above 10^7"
    );
    let mut runs = vec![Run { start: 1, step: 1 }];
    let Run { mut start, mut step } = runs[0];
    // The steps are the losing openings themselves, so we read them from our own earlier runs.
    let mut reading = 0;
    while let Some(reach) = step.checked_mul(k).filter(|&reach| reach < heap) {
        let last = reach - (reach - start) % step;
        let Some(next) = last.checked_add(step) else { break };
        start = next;
        while step.saturating_mul(k) < start {
            reading += usize::from(runs.get(reading + 1).is_some_and(|run| run.start <= step));
            step += runs[reading].step;
        }
        runs.push(Run { start, step });
    }
    runs
}
