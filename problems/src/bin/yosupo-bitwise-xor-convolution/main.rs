//! Library Checker: Bitwise Xor Convolution
//!
//! URL: <https://judge.yosupo.jp/problem/bitwise_xor_convolution>
//! Limits: 5 s, 1024 MB
//!
//! For each `k`, add up `a[i] * b[j]` over `i ^ j = k`, modulo 998244353.

use convolution::xor;
use fast_io::{Reader, Writer};

fn main() {
    let mut input = Reader::stdin();
    let len = 2_usize.pow(input.read());
    let (a, b) = (input.vec(len), input.vec(len));
    Writer::stdout().row(xor::product_mod(&a, &b, 998_244_353));
}
