//! Library Checker: Nim Product
//!
//! URL: <https://judge.yosupo.jp/problem/nim_product_64>
//! Limits: 10 s, 1024 MB
//!
//! Multiply up to a million pairs of 64-bit nimbers.

use fast_io::{Reader, Writer};
use games::nimber;

fn main() {
    let (mut input, mut out) = (Reader::stdin(), Writer::stdout());
    for _ in 0..input.read::<usize>() {
        out.line(nimber::product(input.read(), input.read()));
    }
}
