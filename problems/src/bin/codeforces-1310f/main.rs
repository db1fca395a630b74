//! Codeforces 1310F: Bad Cryptography
//!
//! URL: <https://codeforces.com/problemset/problem/1310/F>
//! Limits: 3 s, 512 MB
//!
//! For nimbers a and b, print any exponent below 2^64 that raises a to b, or -1 if none does.

use games::nimber;
use proconio::input;

fn main() {
    input! { cases: usize, pairs: [(u64, u64); cases] }
    for (base, value) in pairs {
        println!("{}", nimber::log(base, value).map_or(-1, i128::from));
    }
}
