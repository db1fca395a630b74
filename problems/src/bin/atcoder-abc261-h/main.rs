//! AtCoder ABC261 Ex: Game on Graph
//!
//! URL: <https://atcoder.jp/contests/abc261/tasks/abc261_h>
//! Limits: 2 s, 1024 MB
//!
//! The players push a token along weighted edges until it is stuck. The first wants that to
//! happen, at the least total weight; the second wants the opposite. What is the total?

use games::costs::{self, Player};
use proconio::{input, marker::Usize1};

fn main() {
    input! { n: usize, m: usize, start: Usize1, edges: [(Usize1, Usize1, u64); m] }
    match costs::solve(n, &edges).total(start, Player::Min) {
        Some(total) => println!("{total}"),
        None => println!("INFINITY"),
    }
}
