//! The solution to `yosupo-nim-product-64` with `input!` and `BufWriter` in place of `fast-io`.

use games::nimber;
use proconio::input;
use std::io::{self, BufWriter, Write};

const BATCH: usize = 4096;

fn main() -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    input! { cases: usize }
    for done in (0..cases).step_by(BATCH) {
        input! { pairs: [(u64, u64); BATCH.min(cases - done)] }
        let (a, b): (Vec<u64>, Vec<u64>) = pairs.into_iter().unzip();
        for product in nimber::products(&a, &b) {
            writeln!(out, "{product}")?;
        }
    }
    out.flush()
}
