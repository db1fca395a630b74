//! Luogu P4301: New Nim
//!
//! URL: <https://www.luogu.com.cn/problem/P4301>
//! Limits: 1 s, 125 MB (assumed)
//!
//! Each player in turn discards whole piles, but not all, and then Nim is played. What is the
//! least that the first player can discard and still win?

use games::xor_basis::XorBasis;
use proconio::input;

fn main() {
    input! { n: usize, mut piles: [u64; n] }
    piles.sort_unstable();
    let mut kept = XorBasis::new();
    let discarded: u64 = piles.into_iter().rev().filter(|&pile| !kept.insert(pile)).sum();
    println!("{discarded}");
}
