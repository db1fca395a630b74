//! Luogu P4279: Little John's game
//!
//! URL: <https://www.luogu.com.cn/problem/P4279>
//! Limits: 1 s, 125 MB (assumed)
//!
//! Nim in which whoever takes the last stone loses. John starts. Who wins?

use games::misere;
use proconio::input;

fn main() {
    input! { cases: usize }
    for _ in 0..cases {
        input! { n: usize, piles: [u64; n] }
        println!("{}", if misere::first_wins(&piles) { "John" } else { "Brother" });
    }
}
