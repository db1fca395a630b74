//! Polynomials over GF(2) modulo x^64 + x^4 + x^3 + x + 1. Bit i is the coefficient of x^i.

#[inline(always)]
pub fn product(a: u64, b: u64) -> u64 {
    #[cfg(all(feature = "simd", target_arch = "x86_64"))]
    if let Some(wide) = super::clmul::carryless_product(a, b) {
        return reduce(wide);
    }
    portable_product(a, b)
}

pub fn power(mut base: u64, mut exponent: u64) -> u64 {
    let mut power = 1;
    while exponent > 0 {
        power = product(power, if exponent & 1 == 1 { base } else { 1 });
        base = product(base, base);
        exponent >>= 1;
    }
    power
}

/// Multiplies every fifth bit as an integer: a column adds up to 13 at most, so its carries
/// stay in the gap before the next.
#[inline(never)]
pub const fn portable_product(a: u64, b: u64) -> u64 {
    const FIFTHS: u128 = ((u128::MAX / 31) << 2) | 1;
    let mut wide = 0;
    let mut column = 0;
    while column < 5 {
        let (mut sum, mut left) = (0, 0);
        while left < 5 {
            let right = (column + 5 - left) % 5;
            sum ^= (a as u128 & (FIFTHS << left)) * (b as u128 & (FIFTHS << right));
            left += 1;
        }
        wide |= sum & (FIFTHS << column);
        column += 1;
    }
    reduce(wide)
}

/// The remainder of a polynomial of degree below 127, by x^64 = (x + 1)(x^3 + 1).
#[inline(always)]
const fn reduce(wide: u128) -> u64 {
    let high = (wide >> 64) as u64;
    // What the shifts below push past x^63 is reduced along with the rest.
    let high = high ^ (high >> 60) ^ (high >> 61);
    let folded = high ^ (high << 1);
    wide as u64 ^ folded ^ (folded << 3)
}

#[cfg(test)]
mod tests {
    #[test]
    fn both_paths_match_shifting_and_adding() {
        let mut random = testkit::Random::new(1);
        let dense = (0..64).map(|shift| (u64::MAX >> shift, u64::MAX));
        for (a, b) in dense.chain((0..1000).map(|_| (random.u64(), random.u64()))) {
            let expected = (0..64).rev().fold(0, |sum: u64, bit| {
                (sum << 1) ^ ((sum >> 63) * 0b11011) ^ (((b >> bit) & 1) * a)
            });
            assert_eq!([super::product(a, b), super::portable_product(a, b)], [expected; 2]);
        }
    }
}
