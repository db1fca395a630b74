//! Luogu P1290: Euclid's game
//!
//! URL: <https://www.luogu.com.cn/problem/P1290>
//! Limits: 1 s, 125 MB (assumed)
//!
//! A move takes a multiple of the smaller number from the larger, and making a 0 wins.
//! Stan starts. Who wins?

use games::euclid;
use proconio::input;

fn main() {
    input! { cases: usize }
    for _ in 0..cases {
        input! { a: u64, b: u64 }
        println!("{} wins", if euclid::first_wins(a, b) { "Stan" } else { "Ollie" });
    }
}
