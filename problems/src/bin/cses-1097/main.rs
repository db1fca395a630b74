//! CSES 1097: Removal Game
//!
//! URL: <https://cses.fi/problemset/task/1097>
//! Limits: 1 s, 512 MB
//!
//! A move scores the number at either end of a row and removes it. What does the first player get?
//!
//! `games::negamax` solves this in its example. A table by length keeps only n of the n²/2 leads.

use proconio::input;

fn main() {
    input! { n: usize, row: [i64; n] }
    // The mover's lead on the `len` numbers from each start.
    let mut lead = vec![0; n + 1];
    for len in 1..=n {
        for start in 0..n + 1 - len {
            lead[start] = (row[start] - lead[start + 1]).max(row[start + len - 1] - lead[start]);
        }
    }
    println!("{}", (row.iter().sum::<i64>() + lead[0]) / 2);
}
