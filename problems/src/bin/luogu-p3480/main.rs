//! Luogu P3480: Pebbles
//!
//! URL: <https://www.luogu.com.cn/problem/P3480>
//! Limits: 1 s, 125 MB (assumed)
//!
//! A move shrinks one pile of a sorted row and keeps it sorted. Does the first player win?

use games::staircase;
use itertools::chain;
use proconio::input;

fn main() {
    input! { cases: usize }
    for _ in 0..cases {
        input! { n: usize, piles: [u64; n] }
        // A move hands stones from the gap before a pile to the gap after it,
        // so the gaps are a staircase whose ground lies past the last pile.
        let gaps = (0..n).map(|i| piles[i] - if i > 0 { piles[i - 1] } else { 0 });
        let steps: Vec<u64> = chain([0], gaps.rev()).collect();
        println!("{}", if staircase::first_wins(&steps) { "TAK" } else { "NIE" });
    }
}
