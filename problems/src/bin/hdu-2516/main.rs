//! HDU 2516: Stone game
//!
//! URL: <https://acm.hdu.edu.cn/showproblem.php?pid=2516>
//! Limits: 1 s, 32 MB
//!
//! The first move leaves at least one stone, and each later one takes at most twice the last.
//! Who wins each heap? A 0 ends the input.

use games::fibonacci;
use proconio::input;
use std::io::{self, BufWriter, Write};

fn main() -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    loop {
        input! { heap: u64 }
        if heap == 0 {
            return out.flush();
        }
        writeln!(out, "{} win", if fibonacci::first_wins(heap) { "First" } else { "Second" })?;
    }
}
