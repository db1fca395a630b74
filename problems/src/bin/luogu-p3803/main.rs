//! Luogu P3803: Polynomial multiplication
//!
//! URL: <https://www.luogu.com.cn/problem/P3803>
//! Limits: 2 s, 500 MB (assumed)
//!
//! Multiply two polynomials of degree up to 10^6 whose coefficients are single digits.

use convolution::polynomial;
use fast_io::{Reader, Writer};

fn main() {
    let mut input = Reader::stdin();
    let (n, m): (usize, usize) = (input.read(), input.read());
    let (a, b) = (input.vec(n + 1), input.vec(m + 1));
    Writer::stdout().row(polynomial::product(&a, &b));
}
