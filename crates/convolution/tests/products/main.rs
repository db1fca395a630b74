//! The products against their definitions.

mod polynomial;
mod xor;

use testkit::Random;

const PRIME: u32 = 998_244_353;

/// Tiny, even, composite and huge ones, primes with many roots of unity and with few, and those
/// on either side of 2^30 and 2^31. 257 * 65537 has roots though it is no prime; 2^24 + 1 and
/// the Carmichael number 1729 look as if they might.
const MODULI: [u32; 19] = [
    1,
    2,
    3,
    10,
    257,
    1729,
    65537,
    257 * 65537,
    (1 << 24) + 1,
    167_772_161,
    PRIME,
    1_000_000_007,
    1_073_479_681,
    (1 << 30) - 1,
    1 << 30,
    2_013_265_921,
    (1 << 31) - 1,
    1 << 31,
    u32::MAX,
];

/// Numbers of all 32 bits, so that most are not reduced.
fn any_u32(random: &mut Random, len: usize) -> Vec<u32> {
    (0..len).map(|_| random.u64() as u32).collect()
}

/// Numbers from `-2^bits` to `2^bits - 1`.
fn signed(random: &mut Random, len: usize, bits: u32) -> Vec<i64> {
    (0..len).map(|_| random.u64() as i64 >> (63 - bits)).collect()
}

/// `sums[place(i, j)] += a[i] * b[j]`.
fn schoolbook<T: Copy + Into<i128>>(
    a: &[T],
    b: &[T],
    len: usize,
    place: fn(usize, usize) -> usize,
) -> Vec<i128> {
    let mut sums = vec![0; len];
    for (i, &x) in a.iter().enumerate() {
        for (j, &y) in b.iter().enumerate() {
            sums[place(i, j)] += x.into() * y.into();
        }
    }
    sums
}

fn reduced(sums: &[i128], modulus: u32) -> Vec<u32> {
    sums.iter().map(|sum| sum.rem_euclid(modulus.into()) as u32).collect()
}

fn widened(values: Vec<i64>) -> Vec<i128> {
    values.into_iter().map(i128::from).collect()
}
