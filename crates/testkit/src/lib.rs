//! What the tests and the benchmark share. Nothing here uses the libraries it helps to check.

mod oracle;
mod random;
pub mod tables;

pub use oracle::Oracle;
pub use random::Random;

use proptest::test_runner::{Config, RngSeed};

/// Settings for `proptest!` that try the same `cases` inputs on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// `h = h * 1000003 + value` modulo 2^64, from 0, over the values in order.
pub fn checksum<T: Into<u64>>(values: impl IntoIterator<Item = T>) -> u64 {
    values
        .into_iter()
        .fold(0, |sum: u64, value| sum.wrapping_mul(1_000_003).wrapping_add(value.into()))
}
