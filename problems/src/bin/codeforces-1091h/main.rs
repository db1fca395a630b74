//! Codeforces 1091H: New Year and the Tricolore Recreation
//!
//! URL: <https://codeforces.com/problemset/problem/1091/H>
//! Limits: 4 s, 256 MB
//!
//! Each row has three tokens. Whoever moves narrows one of a row's two gaps by a prime or a product
//! of two primes, but not by f. Who wins if Alice starts, and who if Bob does?

use games::subtraction;
use proconio::input;

const WIDEST: usize = 200_000;

fn main() {
    input! { n: usize, forbidden: usize, rows: [(i64, i64, i64); n] }
    let mut factors = vec![0; WIDEST];
    for prime in 2..WIDEST {
        if factors[prime] == 0 {
            for multiple in 1..WIDEST.div_ceil(prime) {
                factors[multiple * prime] = factors[multiple] + 1;
            }
        }
    }
    let moves = (2..WIDEST).filter(|&k| factors[k] <= 2 && k != forbidden).map(|k| k as u64);
    let gaps = rows.iter().flat_map(|&(blue, white, red)| [white - blue, red - white]);
    let heaps: Vec<u64> = gaps.map(|gap| gap as u64 - 1).collect();
    let first_wins = subtraction::game(moves).first_wins(&heaps);
    println!("{}", if first_wins { "Alice\nBob" } else { "Bob\nAlice" });
}
