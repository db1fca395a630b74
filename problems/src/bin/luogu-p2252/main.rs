//! Luogu P2252: Wythoff's game
//!
//! URL: <https://www.luogu.com.cn/problem/P2252>
//! Limits: 1 s, 125 MB (assumed)
//!
//! A move takes from one of two piles, or equally from both. Print 1 if the first player wins, else 0.

use games::wythoff;
use proconio::input;

fn main() {
    input! { a: u64, b: u64 }
    println!("{}", u8::from(wythoff::first_wins(a, b)));
}
