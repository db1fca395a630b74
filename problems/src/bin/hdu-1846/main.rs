//! HDU 1846: Brave Game
//!
//! URL: <https://acm.hdu.edu.cn/showproblem.php?pid=1846>
//! Limits: 1 s, 32 MB
//!
//! A move takes 1 to m stones from a heap of n. Who wins?

use games::bash;
use proconio::input;

fn main() {
    input! { cases: usize }
    for _ in 0..cases {
        input! { heap: u64, most: u64 }
        println!("{}", if bash::first_wins(heap, most) { "first" } else { "second" });
    }
}
