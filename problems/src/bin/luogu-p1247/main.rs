//! Luogu P1247: Match-taking game
//!
//! URL: <https://www.luogu.com.cn/problem/P1247>
//! Limits: 1 s, 125 MB (assumed)
//!
//! Nim. Print the winning move on the earliest pile, and the piles that it leaves.

use games::nim::{self, Move};
use itertools::Itertools;
use proconio::input;

fn main() {
    input! { n: usize, mut piles: [u64; n] }
    match nim::winning_move(&piles) {
        Some(Move { pile, take }) => {
            piles[pile] -= take;
            println!("{take} {}\n{}", pile + 1, piles.iter().join(" "));
        }
        None => println!("lose"),
    }
}
