use super::{Input, cases, line};
use testkit::Random;

const BILLION: u64 = 1_000_000_000;

pub const INPUTS: &[Input] = &[
    ("luogu-p2197", "random", |random| cases(10, || piles(random, 10_000, 9999))),
    ("luogu-p1247", "random", |random| piles(random, 500_000, BILLION)),
    ("cses-1730", "many cases", many_cases),
    ("cses-1730", "one case", one_case),
    ("cses-1098", "many cases", many_cases),
    ("cses-1098", "one case", one_case),
    ("cses-1099", "many cases", many_cases),
    ("cses-1099", "one case", one_case),
    ("luogu-p4279", "random", |random| cases(500, || piles(random, 50, 5000))),
    ("luogu-p3480", "rising", |_| cases(10, || line([1000]) + &line((1..=1000).map(|i| 10 * i)))),
    ("codeforces-142d", "widest", |_| {
        line([100; 3]) + &format!("G{}R\n", "-".repeat(98)).repeat(100)
    }),
    ("hdu-1846", "random", |random| cases(100, || numbers(random, 2, 1000))),
    ("atcoder-abc297-g", "random", |random| {
        line([200_000, 1234, 56_789]) + &numbers(random, 200_000, BILLION)
    }),
    ("luogu-p2252", "near the ratio", |_| line([165_580_140, 267_914_295])),
    // The statement does not bound the number of heaps.
    ("hdu-2516", "10^5 heaps", |random| {
        (0..100_000).map(|_| line([2 + random.below(2 * BILLION)])).collect::<String>() + "0\n"
    }),
    ("luogu-p6487", "largest", |_| line([10u64.pow(15)])),
    ("hdu-2486", "largest k", |_| cases(20, || line([100_000_000, 100_000]))),
    ("hdu-2486", "longest table", |_| cases(20, || line([100_000_000, 6000]))),
    ("luogu-p1290", "forced moves", |_| cases(6, || line([1_134_903_170, 1_836_311_903]))),
];

fn numbers(random: &mut Random, count: usize, most: u64) -> String {
    line((0..count).map(|_| 1 + random.below(most)))
}

fn piles(random: &mut Random, count: usize, most: u64) -> String {
    line([count]) + &numbers(random, count, most)
}

fn many_cases(random: &mut Random) -> String {
    cases(200_000, || piles(random, 1, BILLION))
}

fn one_case(random: &mut Random) -> String {
    cases(1, || piles(random, 200_000, BILLION))
}
