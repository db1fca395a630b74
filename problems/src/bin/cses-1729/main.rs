//! CSES 1729: Stick Game
//!
//! URL: <https://cses.fi/problemset/task/1729>
//! Limits: 1 s, 512 MB
//!
//! A move takes one of the given amounts from the heap. Who wins each heap from 1 to n?

use games::subtraction;
use proconio::input;

fn main() {
    input! { n: u64, k: usize, moves: [u64; k] }
    let wins = subtraction::win_table(moves, n);
    println!("{}", (1..=n).map(|heap| if wins[heap] { 'W' } else { 'L' }).collect::<String>());
}
