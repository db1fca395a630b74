//! CSES 1730: Nim Game I
//!
//! URL: <https://cses.fi/problemset/task/1730>
//! Limits: 1 s, 512 MB
//!
//! A move shrinks one heap. Who wins?

use games::nim;
use proconio::input;
use std::io::{self, BufWriter, Write};

fn main() -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    input! { cases: usize }
    for _ in 0..cases {
        input! { n: usize, heaps: [u64; n] }
        writeln!(out, "{}", if nim::first_wins(&heaps) { "first" } else { "second" })?;
    }
    out.flush()
}
