//! CSES 1098: Nim Game II
//!
//! URL: <https://cses.fi/problemset/task/1098>
//! Limits: 1 s, 512 MB
//!
//! A move takes 1 to 3 sticks from one heap. Who wins?

use games::bash;
use proconio::input;
use std::io::{self, BufWriter, Write};

fn main() -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    input! { cases: usize }
    for _ in 0..cases {
        input! { n: usize, heaps: [u64; n] }
        let value = heaps.iter().fold(0, |xor, &heap| xor ^ bash::grundy(heap, 3));
        writeln!(out, "{}", if value != 0 { "first" } else { "second" })?;
    }
    out.flush()
}
