use super::{Input, cases, line};
use testkit::Random;

pub const INPUTS: &[Input] = &[
    ("cses-1729", "spread moves", |random| stick_game(random, 1_000_000)),
    ("cses-1729", "small moves", |random| stick_game(random, 300)),
    ("hdu-1536", "spread moves", |random| s_nim(random, 10_000)),
    ("hdu-1536", "small moves", |random| s_nim(random, 300)),
    ("codeforces-1091h", "widest gaps", |random| {
        let row =
            |random: &mut Random| line([-100_000, random.below(199_999) as i64 - 99_999, 100_000]);
        (0..100_000).fold(line([100_000, 6]), |text, _| text + &row(random))
    }),
    ("codeforces-1091h", "no move of 2", |_| line([1, 2]) + &line([-100_000, 99_999, 100_000])),
    ("cses-2207", "small heaps", |random| cases(100_000, || line([1 + random.below(1222)]))),
    ("cses-2207", "large heaps", |random| cases(100_000, || line([1 + random.below(1_000_000)]))),
    ("codeforces-1704f", "one run", |_| cases(1, || row_of("RB", 500_000))),
    ("codeforces-1704f", "short runs", |_| cases(1, || row_of("RRBB", 500_000))),
    ("codeforces-1704f", "many cases", |_| cases(10_000, || row_of("RB", 50))),
    ("atcoder-abc278-g", "most moves", |_| "2000 1 1\nperfect 1\n".into()),
    ("atcoder-abc278-g", "no period", |_| "2000 3 3\nperfect 1\n".into()),
    ("atcoder-abc278-g", "mirror", |_| "2000 1 2\nrandom 1\n".into()),
];

/// 100 distinct moves up to `most`, among them 1.
fn stick_game(random: &mut Random, most: usize) -> String {
    let others = random.permutation(most - 1).into_iter().take(99).map(|index| index + 2);
    line([1_000_000, 100]) + &line(others.chain([1]))
}

/// The statement does not bound the number of blocks; this has 100, each as large as can be.
fn s_nim(random: &mut Random, most: u64) -> String {
    let mut hundred =
        |most| line([100].into_iter().chain((0..100).map(|_| 1 + random.below(most))));
    let blocks = (0..100).map(|_| hundred(most) + &cases(100, || hundred(10_000)));
    blocks.collect::<String>() + "0\n"
}

fn row_of(pattern: &str, len: usize) -> String {
    line([len]) + &line([pattern.repeat(len / pattern.len())])
}
