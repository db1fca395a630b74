use super::{HASHED, TABLE, duel, sized};
use crate::job::Job;
use games::every_sg::EverySg;
use games::minimax::{Minimax, Player};
use games::negamax::Negamax;
use rustc_hash::FxHashMap;
use testkit::Random;

type OnRow = fn(&[i64]) -> u64;

pub fn jobs() -> Vec<Job> {
    let on_row = |name: &str, n: usize, ours: OnRow, rival: OnRow| {
        Job::new(format!("search/{name}-{n}"), move || {
            let mut random = Random::new(1);
            let row: Vec<i64> = (0..n).map(|_| random.below(2000) as i64 - 1000).collect();
            duel(&row[..], ours, rival)
        })
    };
    let negamax = |n| on_row("negamax-numbered", n, ends, ends_by_hand).against(TABLE);
    let minimax = |n| on_row("minimax-hashed", n, uneven, uneven_by_hand).against(HASHED);
    let every_sg = |n| sized("every-sg-hashed", n, squares, squares_by_hand).against(HASHED);
    [[8, 600, 2000].map(negamax), [8, 200, 640].map(minimax), [20, 10_000, 50_000].map(every_sg)]
        .into_iter()
        .flatten()
        .collect()
}

/// Take the number at either end.
fn ends(row: &[i64]) -> u64 {
    let mut game = Negamax::numbered(
        |&(from, to): &(usize, usize)| from * (row.len() + 1) + to,
        |&(from, to), moves| {
            if from < to {
                moves.to((from + 1, to), row[from]);
                moves.to((from, to - 1), row[to - 1]);
            }
        },
    );
    game.lead(&(0, row.len())) as u64
}

fn ends_by_hand(row: &[i64]) -> u64 {
    fn lead(row: &[i64], from: usize, to: usize, memo: &mut [Vec<i64>]) -> i64 {
        if from == to {
            return 0;
        }
        if memo[from][to] == i64::MIN {
            let first = row[from] - lead(row, from + 1, to, memo);
            memo[from][to] = first.max(row[to - 1] - lead(row, from, to - 1, memo));
        }
        memo[from][to]
    }
    lead(row, 0, row.len(), &mut vec![vec![i64::MIN; row.len() + 1]; row.len()]) as u64
}

/// Max cuts up to 3 numbers off an end and Min up to 5. The innermost of them is scored.
#[inline(always)]
fn uneven_moves(
    row: &[i64],
    (from, end): (u32, u32),
    max: bool,
    mut to: impl FnMut((u32, u32), i64),
) {
    for cut in 1..(end - from).min(if max { 3 } else { 5 }) + 1 {
        to((from + cut, end), row[(from + cut - 1) as usize]);
        to((from, end - cut), row[(end - cut) as usize]);
    }
}

fn uneven(row: &[i64]) -> u64 {
    let mut game = Minimax::new(|&range, player, moves| {
        uneven_moves(row, range, player == Player::Max, |next, gain| moves.to(next, gain));
    });
    game.score(&(0, row.len() as u32), Player::Max) as u64
}

fn uneven_by_hand(row: &[i64]) -> u64 {
    type Turn = ((u32, u32), bool);
    fn score(row: &[i64], (range, max): Turn, memo: &mut FxHashMap<Turn, i64>) -> i64 {
        if let Some(&score) = memo.get(&(range, max)) {
            return score;
        }
        let mut best = None;
        uneven_moves(row, range, max, |next, gain| {
            let total = gain + score(row, (next, !max), memo);
            best = Some(
                best.map_or(total, |best| if max { total.max(best) } else { total.min(best) }),
            );
        });
        memo.insert((range, max), best.unwrap_or(0));
        best.unwrap_or(0)
    }
    score(row, ((0, row.len() as u32), true), &mut FxHashMap::default()) as u64
}

/// Subtract a square, the largest first, so that the rival's recursion stays shallow.
fn square_moves(heap: usize) -> impl Iterator<Item = usize> {
    (1..heap.isqrt() + 1).rev().map(move |root| heap - root * root)
}

fn squares(heap: &usize) -> u64 {
    EverySg::new(|&heap, moves| moves.extend(square_moves(heap))).steps(heap)
}

fn squares_by_hand(&heap: &usize) -> u64 {
    fn steps(heap: usize, memo: &mut FxHashMap<usize, u64>) -> u64 {
        if let Some(&steps) = memo.get(&heap) {
            return steps;
        }
        let (mut longest_win, mut shortest_loss) = (0, u64::MAX);
        for next in square_moves(heap) {
            match steps(next, memo) + 1 {
                odd if odd % 2 == 1 => longest_win = longest_win.max(odd),
                even => shortest_loss = shortest_loss.min(even),
            }
        }
        let steps = if longest_win > 0 || heap == 0 { longest_win } else { shortest_loss };
        memo.insert(heap, steps);
        steps
    }
    steps(heap, &mut FxHashMap::default())
}
