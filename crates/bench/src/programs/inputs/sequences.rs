use super::{Input, line};
use testkit::Random;

const PRIME: u64 = 998_244_353;

pub const INPUTS: &[Input] = &[
    ("luogu-p3803", "random", |random| digits(|| random.below(10))),
    ("luogu-p3803", "nines", |_| digits(|| 9)),
    ("yosupo-convolution-mod", "random", |random| {
        line([1 << 19; 2]) + &two_rows(1 << 19, || random.below(PRIME))
    }),
    ("yosupo-convolution-mod", "mixed widths", |random| {
        line([1 << 19; 2]) + &two_rows(1 << 19, || random.below(PRIME) >> random.below(30))
    }),
    ("yosupo-bitwise-xor-convolution", "random", |random| {
        line([20]) + &two_rows(1 << 20, || random.below(PRIME))
    }),
    ("atcoder-abc212-h", "every size", |_| line([200_000, 65_535]) + &line(1..=65_535)),
    ("atcoder-abc212-h", "half the sizes", |random| {
        line([131_071, 32_768]) + &line(shuffle(random, 65_535).take(32_768))
    }),
    ("luogu-p5854", "shuffle", |random| line([10_000_000]) + &line(shuffle(random, 10_000_000))),
    ("luogu-p5854", "falling", |_| line([10_000_000]) + &line((1..=10_000_000).rev())),
    ("yosupo-cartesian-tree", "shuffle", |random| {
        line([1_000_000]) + &line(shuffle(random, 1_000_000).map(|value| value * 1000))
    }),
    ("yosupo-cartesian-tree", "rising", |_| line([1_000_000]) + &line(999_000_001..=1_000_000_000)),
];

fn two_rows(len: usize, mut value: impl FnMut() -> u64) -> String {
    [(); 2].map(|()| line((0..len).map(|_| value()))).concat()
}

/// Two polynomials of degree 10^6.
fn digits(digit: impl FnMut() -> u64) -> String {
    line([1_000_000; 2]) + &two_rows(1_000_001, digit)
}

/// A shuffle of `1..=len`.
fn shuffle(random: &mut Random, len: usize) -> impl Iterator<Item = usize> {
    random.permutation(len).into_iter().map(|value| value + 1)
}
