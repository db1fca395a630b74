use super::{Input, cases, line};
use testkit::Random;

pub const INPUTS: &[Input] = &[
    ("luogu-p3185", "full jars", |random| {
        cases(10, || line([21]) + &line((0..21).map(|_| 10_000 - random.below(2))))
    }),
    ("atcoder-abc206-f", "short intervals", |random| intervals(random, 2)),
    ("atcoder-abc206-f", "mixed intervals", |random| intervals(random, 20)),
    ("codeforces-138d", "crosses", |random| line([20, 20]) + &grid(random, 20, b"X")),
    ("codeforces-138d", "mixed letters", |random| line([20, 20]) + &grid(random, 20, b"LRX")),
    ("atcoder-abc278-f", "one letter at the ends", |random| words(random, b"a")),
    ("atcoder-abc278-f", "two letters at the ends", |random| words(random, b"ab")),
    ("cses-1097", "random", |random| {
        let number = |_| random.below(2_000_000_001) as i64 - 1_000_000_000;
        line([5000]) + &line((0..5000).map(number))
    }),
    ("atcoder-abc229-h", "full board", |random| line([8]) + &grid(random, 8, b"WB")),
    ("atcoder-abc229-h", "empty top", |random| {
        line([8]) + "........\n........\n" + &grid(random, 8, b"WB")[18..]
    }),
];

fn letter(random: &mut Random, letters: &[u8]) -> char {
    letters[random.index(letters.len())].into()
}

fn grid(random: &mut Random, side: usize, letters: &[u8]) -> String {
    let row = |_| (0..side).map(|_| letter(random, letters)).collect::<String>() + "\n";
    (0..side).map(row).collect()
}

fn intervals(random: &mut Random, longest: u64) -> String {
    let mut interval = |index: u64| {
        let left = 1 + index % 99;
        line([left, (left + 1 + random.below(longest)).min(100)])
    };
    cases(20, || line([100]) + &(0..100).map(&mut interval).collect::<String>())
}

fn words(random: &mut Random, ends: &[u8]) -> String {
    let word = |middle| format!("{}{middle}{}\n", letter(random, ends), letter(random, ends));
    line([16]) + &('a'..='p').map(word).collect::<String>()
}
