//! Code for lines rounded down, and for searching along them.

use super::{block, plus, times};
use games::pattern::{Line, Surd};
use itertools::Itertools;
use num_bigint::BigInt;

/// `fn name(k: u64) -> i128`, the height of the line.
pub fn function(name: &str, line: Line) -> String {
    let Surd { whole, roots, radicand, denominator } = line.slope;
    let head = format!("fn {name}(k: u64) -> i128");
    if roots == 0 {
        let numerator = plus(&times(whole.into(), "k as i128"), line.offset);
        return match denominator {
            1 => block(&head, &numerator),
            _ => block(&head, &format!("({numerator}).div_euclid({denominator})")),
        };
    }
    // k times a quadratic irrational misses every integer by about 1 / (k √discriminant), which is
    // above 2^-80. Cutting the slope off after 192 bits moves the product by less than 2^-127.
    let root = (BigInt::from(roots * roots * radicand) << 384u32).sqrt() * roots.signum();
    let scaled: BigInt = ((BigInt::from(whole) << 192u32) + root) / denominator;
    let mut limbs = scaled.to_u64_digits().1;
    limbs.resize(4, 0);
    let fraction = limbs[..3].iter().map(|limb| format!("{limb:#018x}")).join(", ");
    let sum = match limbs[3] {
        0 => "carry as i128".into(),
        integer => times(integer.into(), "k as i128") + " + carry as i128",
    };
    let body = format!(
        "// The first 192 bits of the slope's fraction, lowest first: enough for every u64.\n\
         let fraction: [u128; 3] = [{fraction}];\n\
         let carry = fraction.iter().fold(0, |carry, limb| (k as u128 * limb + carry) >> 64);\n\
         {}",
        plus(&sum, line.offset / i128::from(denominator)),
    );
    block(&head, &body)
}

/// `fn index(term, first, last, n)`: the least k from `first` on with `term(k) >= n`, or `last`.
pub const INDEX: &str = "\
fn index(term: fn(u64) -> i128, mut low: u64, mut high: u64, n: u64) -> u64 {
    while low < high {
        let k = low + (high - low) / 2;
        (low, high) = if term(k) < n as i128 { (k + 1, high) } else { (low, k) };
    }
    low
}
";
