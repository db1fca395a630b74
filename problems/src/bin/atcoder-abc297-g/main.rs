//! AtCoder ABC297 G: Constrained Nim 2
//!
//! URL: <https://atcoder.jp/contests/abc297/tasks/abc297_g>
//! Limits: 2 s, 1024 MB
//!
//! A move takes L to R stones from one heap. Who wins?

use games::bash;
use proconio::input;

fn main() {
    input! { n: usize, least: u64, most: u64, heaps: [u64; n] }
    let value = heaps.iter().fold(0, |xor, &heap| xor ^ bash::range::grundy(heap, least, most));
    println!("{}", if value != 0 { "First" } else { "Second" });
}
