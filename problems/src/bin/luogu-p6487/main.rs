//! Luogu P6487: HRPA
//!
//! URL: <https://www.luogu.com.cn/problem/P6487>
//! Limits: 1 s, 125 MB (assumed)
//!
//! The first move takes any number of stones, and each later one at most twice the last.
//! Print the least first move that wins.

use games::fibonacci;
use proconio::input;

fn main() {
    input! { heap: u64 }
    println!("{}", fibonacci::midgame::winning_move(heap, heap).expect("the heap is empty"));
}
