//! Library Checker's Convolution as it is usually solved: proconio and ac-library-rs.

use ac_library::{ModInt998244353, convolution};
use proconio::input;
use std::io::{self, BufWriter, Write};

fn main() -> io::Result<()> {
    input! { n: usize, m: usize, a: [ModInt998244353; n], b: [ModInt998244353; m] }
    let mut out = BufWriter::new(io::stdout().lock());
    for coefficient in convolution(&a, &b) {
        write!(out, "{coefficient} ")?;
    }
    writeln!(out)?;
    out.flush()
}
