//! AtCoder AGC017 D: Game on Tree
//!
//! URL: <https://atcoder.jp/contests/agc017/tasks/agc017_d>
//! Limits: 2 s, 256 MB
//!
//! A move cuts an edge of a tree and keeps the part with vertex 1. Alice starts. Who wins?

use games::hackenbush;
use proconio::{input, marker::Usize1};

fn main() {
    input! { n: usize, edges: [(Usize1, Usize1); n - 1] }
    println!("{}", if hackenbush::tree(&edges, 0).first_wins() { "Alice" } else { "Bob" });
}
