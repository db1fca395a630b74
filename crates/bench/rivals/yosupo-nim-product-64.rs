//! The solution to `yosupo-nim-product-64` with `input!` and `BufWriter` in place of `fast-io`.

use games::nimber;
use proconio::input;
use std::io::{self, BufWriter, Write};

fn main() -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    input! { cases: usize }
    for _ in 0..cases {
        input! { a: u64, b: u64 }
        writeln!(out, "{}", nimber::product(a, b))?;
    }
    out.flush()
}
