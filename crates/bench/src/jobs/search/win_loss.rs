use super::{HASHED, TABLE, sized};
use crate::job::Job;
use games::win_loss::WinLoss;
use rustc_hash::FxHashMap;

pub fn jobs() -> Vec<Job> {
    let hashed = |n| sized("win-loss-cram-4x", n, cram, cram_by_hand).against(HASHED);
    let numbered = |n| sized("win-loss-take-away", n, take_away, take_away_by_hand).against(TABLE);
    vec![hashed(2), hashed(6), hashed(7), numbered(13), numbered(987), numbered(2584)]
}

/// The boards after laying a domino, where a column is 4 cells and one that is never free.
fn cram_moves(free: u64) -> impl Iterator<Item = u64> {
    let lay = move |step: u32| {
        let mut starts = free & free >> step;
        std::iter::from_fn(move || {
            let start = starts & starts.wrapping_neg();
            starts ^= start;
            (start != 0).then_some(free ^ start ^ start << step)
        })
    };
    lay(1).chain(lay(5))
}

fn empty_board(columns: usize) -> u64 {
    (0..columns).map(|column| 15 << (5 * column)).sum()
}

fn cram(&columns: &usize) -> u64 {
    WinLoss::new(|&free, moves| moves.extend(cram_moves(free)))
        .first_wins(&empty_board(columns))
        .into()
}

fn cram_by_hand(&columns: &usize) -> u64 {
    fn wins(free: u64, memo: &mut FxHashMap<u64, bool>) -> bool {
        if let Some(&verdict) = memo.get(&free) {
            return verdict;
        }
        let verdict = cram_moves(free).any(|next| !wins(next, memo));
        memo.insert(free, verdict);
        verdict
    }
    wins(empty_board(columns), &mut FxHashMap::default()).into()
}

/// Fibonacci Nim, as the heap and the most that may be taken.
fn take_away_moves((heap, most): (usize, usize)) -> impl Iterator<Item = (usize, usize)> {
    (1..most + 1).map(move |take| (heap - take, (2 * take).min(heap - take)))
}

fn take_away(&n: &usize) -> u64 {
    let mut game = WinLoss::numbered(
        |&(heap, most): &(usize, usize)| heap * n + most,
        |&position, moves| moves.extend(take_away_moves(position)),
    );
    game.first_wins(&(n, n - 1)).into()
}

fn take_away_by_hand(&n: &usize) -> u64 {
    fn wins(position: (usize, usize), n: usize, memo: &mut [Option<bool>]) -> bool {
        let number = position.0 * n + position.1;
        if let Some(verdict) = memo[number] {
            return verdict;
        }
        let verdict = take_away_moves(position).any(|next| !wins(next, n, memo));
        *memo[number].insert(verdict)
    }
    wins((n, n - 1), n, &mut vec![None; n * n + n]).into()
}
