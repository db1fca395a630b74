//! The reader against `str::parse`, and the writer against `to_string`.

mod reader;
mod writer;

/// Both sides of every power of two and of ten, with both signs.
fn edges() -> Vec<i128> {
    let powers = (0..127).map(|bit| 1 << bit).chain((0..39).map(|zeros| 10_i128.pow(zeros)));
    let near = powers.flat_map(|power| [power - 1, power, power + 1]);
    near.flat_map(|value| [value, -value]).chain([i128::MIN, i128::MAX]).collect()
}

/// Values of every length up to 128 bits, with both signs.
fn mixed(len: usize) -> Vec<i128> {
    let mut random = testkit::Random::new(1);
    let mut value = || {
        let bits = (i128::from(random.u64()) << 64) | i128::from(random.u64());
        bits >> random.below(128)
    };
    (0..len).map(|_| value()).collect()
}
