//! AtCoder ABC212 H: Nim Counting
//!
//! URL: <https://atcoder.jp/contests/abc212/tasks/abc212_h>
//! Limits: 2 s, 1024 MB
//!
//! Count the lists of 1 to `n` Nim piles, each of an allowed size, that the first player wins,
//! modulo 998244353.

use convolution::walsh_hadamard;
use proconio::input;

const MODULUS: u32 = 998_244_353;

fn main() {
    input! { n: u32, k: usize, sizes: [usize; k] }
    let mut lists_by_xor = vec![0; 1 << 16];
    for size in sizes {
        lists_by_xor[size] = 1;
    }
    // Under the transform, a list of `i` piles is an `i`th power.
    walsh_hadamard::transform(&mut lists_by_xor, MODULUS);
    for value in &mut lists_by_xor {
        *value = sum_of_powers(*value, n);
    }
    walsh_hadamard::inverse(&mut lists_by_xor, MODULUS);
    let wins: u64 = lists_by_xor[1..].iter().map(|&lists| u64::from(lists)).sum();
    println!("{}", wins % u64::from(MODULUS));
}

/// `x + x^2 + .. + x^n`, by doubling, so that `x = 1` is no special case.
fn sum_of_powers(x: u32, n: u32) -> u32 {
    let (x, modulus) = (u64::from(x), u64::from(MODULUS));
    let (mut sum, mut power) = (0, 1);
    for bit in (0..u32::BITS - n.leading_zeros()).rev() {
        (sum, power) = (sum * (1 + power) % modulus, power * power % modulus);
        if (n >> bit) & 1 == 1 {
            (sum, power) = ((sum + 1) * x % modulus, power * x % modulus);
        }
    }
    sum as u32
}
