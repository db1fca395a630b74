//! Luogu P2197: Nim
//!
//! URL: <https://www.luogu.com.cn/problem/P2197>
//! Limits: 1 s, 125 MB
//!
//! A move shrinks one pile. Does the first player win?

use games::nim;
use proconio::input;

pub fn main() {
    input! { cases: usize }
    for _ in 0..cases {
        input! { n: usize, piles: [u64; n] }
        println!("{}", if nim::first_wins(&piles) { "Yes" } else { "No" });
    }
}
