//! Library Checker: Nim Product
//!
//! URL: <https://judge.yosupo.jp/problem/nim_product_64>
//! Limits: 10 s, 1024 MB
//!
//! Multiply up to a million pairs of 64-bit nimbers.

use fast_io::{Reader, Writer};
use games::nimber;

/// Enough pairs for the vector product, and few enough to stay in the cache.
const BATCH: usize = 4096;

fn main() {
    let (mut input, mut out) = (Reader::stdin(), Writer::stdout());
    let cases: usize = input.read();
    for done in (0..cases).step_by(BATCH) {
        let pairs = (done..cases).take(BATCH).map(|_| (input.read::<u64>(), input.read::<u64>()));
        let (a, b): (Vec<u64>, Vec<u64>) = pairs.unzip();
        for product in nimber::products(&a, &b) {
            out.line(product);
        }
    }
}
