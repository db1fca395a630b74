//! Pattern search has no public rival. A job's answer is whether it made the right finding.

use crate::job::Job;
use crate::race::{side, solo};
use games::pattern::{Findings, Grid, Sequence};
use testkit::Random;

const GOLDEN: f64 = 1.618_033_988_749_895;
const NOTHING: &str = "no pattern found";

/// A kind of table, a part of its finding, and its value at a position.
type Kind<Position> = (&'static str, &'static str, fn(Position) -> u64);

fn noise(seed: u64) -> u64 {
    Random::new(seed).u64()
}

const SEQUENCES: [Kind<u64>; 7] = [
    ("periodic", "period 7", |n| [0, 1, 0, 1, 2, 3, 2][n as usize % 7]),
    ("stepped", "value(n + 4) = value(n) + 4", |n| n ^ 1 ^ (n >> 1 & 1)),
    ("halving", "value(2n) = n", |n| n >> n.trailing_ones() >> 1),
    ("recurrence", "x(k) = 2 x(k-1)", |n| u64::from(!n.is_power_of_two())),
    ("beatty", "golden ratio", |n| u64::from(((n as f64 / GOLDEN).ceil() * GOLDEN) as u64 != n)),
    ("noise-bits", NOTHING, |n| noise(n) % 2),
    ("noise-wide", NOTHING, noise),
];

const GRIDS: [Kind<(u64, u64)>; 4] = [
    ("lines", "golden ratio", |(a, b)| {
        u64::from((a.abs_diff(b) as f64 * GOLDEN) as u64 != a.min(b))
    }),
    ("cone", "cone", |(a, b)| u64::from(a.max(b) as f64 > a.min(b) as f64 * GOLDEN)),
    ("slanted", "slant", |(a, b)| a.min(b) % 3),
    ("noise", NOTHING, |(a, b)| noise(a << 32 | b) % 2),
];

fn job<T: 'static>(
    name: String,
    words: &'static str,
    table: impl Fn() -> T + 'static,
    search: fn(&T) -> Findings,
) -> Job {
    let run = move || {
        let table = table();
        solo(side(|| search(&table), |findings| findings.to_string().contains(words).into()))
    };
    Job::new(name, run).expect(1)
}

pub fn jobs() -> Vec<Job> {
    let mut jobs = vec![];
    for (kind, words, value) in SEQUENCES {
        for (size, len) in [("200", 200), ("1e6", 1_000_000), ("1e7", 10_000_000)] {
            let table = move || Sequence::new((0..len).map(value).collect());
            jobs.push(job(format!("pattern/{kind}-{size}"), words, table, Sequence::findings));
        }
    }
    for (kind, words, value) in GRIDS {
        for size in [30, 1000, 3162] {
            let cells = move || (0..size * size).map(|at| value((at / size, at % size))).collect();
            let table = move || Grid::new(size as usize, cells());
            jobs.push(job(format!("pattern/grid-{kind}-{size}"), words, table, Grid::findings));
        }
    }
    jobs
}
