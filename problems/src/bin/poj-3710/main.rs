//! POJ 3710: Christmas Game
//!
//! URL: <http://poj.org/problem?id=3710>
//! Limits: 1 s, 125 MB (assumed)
//!
//! Several trees have cycles hung on them. A move cuts an edge of one, and what is no longer
//! joined to its vertex 1 goes too. Sally starts. Who wins?

use games::hackenbush;
use proconio::{input, is_stdin_empty, marker::Usize1};

fn main() {
    while !is_stdin_empty() {
        input! { trees: [(usize, [(Usize1, Usize1)])] }
        let values = trees.iter().map(|(n, edges)| hackenbush::graph(*n, edges, &[0]).grundy());
        println!(
            "{}",
            if values.fold(0, |xor, value| xor ^ value) != 0 { "Sally" } else { "Harry" }
        );
    }
}
