use super::{Input, cases, line};
use games::nimber::power;
use testkit::Random;

pub const INPUTS: &[Input] = &[
    ("yosupo-nim-product-64", "random", |random| {
        cases(1_000_000, || line([random.u64(), random.u64()]))
    }),
    ("yosupo-nim-product-64", "mixed lengths", |random| {
        cases(1_000_000, || line([(); 2].map(|()| random.u64() >> random.below(64))))
    }),
    ("codeforces-1310f", "random", |random| {
        cases(100, || line([random.u64().max(1), random.u64().max(1)]))
    }),
    ("codeforces-1310f", "last exponent", |random| {
        cases(100, || {
            let base = random.u64().max(1);
            line([base, power(base, u64::MAX - 1)])
        })
    }),
    ("hdu-3404", "random", |random| {
        let mut light = |row: u64| line([10 * row, 1 + random.below(10_000)]);
        cases(100, || line([1000]) + &(1..=1000).map(&mut light).collect::<String>())
    }),
    ("luogu-p4077", "random", |random| coin_rows(random, 2)),
    ("luogu-p4077", "all playable", |random| coin_rows(random, 1)),
    ("luogu-p4301", "random", |random| {
        line([100]) + &line((0..100).map(|_| 1 + random.below(1_000_000_000)))
    }),
];

/// The longest rows, under each of the twenty rules.
fn coin_rows(random: &mut Random, faces: u64) -> String {
    let mut most = 0;
    cases(100, || {
        most = most % 20 + 1;
        line([30_000, most]) + &line((0..30_000).map(|_| random.below(faces)))
    })
}
