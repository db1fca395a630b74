//! HDU 2486: A simple stone game
//!
//! URL: <https://acm.hdu.edu.cn/showproblem.php?pid=2486>
//! Limits: 1 s, 125 MB (assumed)
//!
//! The first move leaves at least one stone, and each later one takes at most k times the last.
//! Print the least first move that wins.

use games::k_times;
use proconio::input;

fn main() {
    input! { cases: usize }
    for case in 1..=cases {
        input! { heap: u64, k: u64 }
        match k_times::winning_move(heap, k) {
            Some(take) => println!("Case {case}: {take}"),
            None => println!("Case {case}: lose"),
        }
    }
}
