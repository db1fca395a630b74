//! CSES 1099: Stair Game
//!
//! URL: <https://cses.fi/problemset/task/1099>
//! Limits: 1 s, 512 MB
//!
//! A move slides balls one stair down; the first stair keeps its balls. Who wins?

use games::staircase;
use proconio::input;
use std::io::{self, BufWriter, Write};

fn main() -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    input! { cases: usize }
    for _ in 0..cases {
        input! { n: usize, stairs: [u64; n] }
        writeln!(out, "{}", if staircase::first_wins(&stairs) { "first" } else { "second" })?;
    }
    out.flush()
}
