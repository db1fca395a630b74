//! Library Checker: Convolution
//!
//! URL: <https://judge.yosupo.jp/problem/convolution_mod>
//! Limits: 5 s, 1024 MB
//!
//! Multiply two polynomials of up to 2^19 coefficients modulo 998244353.

use convolution::polynomial;
use fast_io::{Reader, Writer};

fn main() {
    let mut input = Reader::stdin();
    let (n, m) = (input.read(), input.read());
    let (a, b) = (input.vec(n), input.vec(m));
    Writer::stdout().row(polynomial::product_mod(&a, &b, 998_244_353));
}
