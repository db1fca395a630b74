//! Arithmetic modulo a number that is known only at run time, without division.

/// A modulus with its reciprocal, for Barrett reduction.
#[derive(Clone, Copy)]
pub struct Modulus {
    pub value: u32,
    reciprocal: u64,
}

/// A residue with `value * 2^32 / modulus` beside it, for Shoup's multiplication.
#[derive(Clone, Copy)]
pub struct Factor {
    pub value: u32,
    pub quotient: u32,
}

impl Modulus {
    pub fn new(value: u32) -> Self {
        assert!(value > 0, "the modulus must be at least 1");
        Self { value, reciprocal: u64::MAX / value as u64 }
    }

    /// The quotient and the remainder. The first guess is right or one too small.
    #[inline(always)]
    fn divide(self, x: u64) -> (u64, u32) {
        let modulus = self.value as u64;
        let guess = ((x as u128 * self.reciprocal as u128) >> 64) as u64;
        let rest = x - guess * modulus;
        let short = rest >= modulus;
        (guess + short as u64, (if short { rest - modulus } else { rest }) as u32)
    }

    #[inline(always)]
    pub fn reduce(self, x: u64) -> u32 {
        self.divide(x).1
    }

    #[inline(always)]
    pub fn mul(self, x: u32, y: u32) -> u32 {
        self.reduce(x as u64 * y as u64)
    }

    pub fn pow(self, mut base: u32, mut exponent: u32) -> u32 {
        let mut power = self.reduce(1);
        while exponent > 0 {
            if exponent % 2 == 1 {
                power = self.mul(power, base);
            }
            base = self.mul(base, base);
            exponent /= 2;
        }
        power
    }

    /// `-x` for a residue `x`.
    pub fn negate(self, x: u32) -> u32 {
        if x == 0 { 0 } else { self.value - x }
    }

    /// The inverse of 2, for an odd modulus.
    pub fn half(self) -> u32 {
        self.value / 2 + 1
    }

    /// Prepares a residue for many multiplications.
    #[inline(always)]
    pub fn factor(self, value: u32) -> Factor {
        Factor { value, quotient: self.divide((value as u64) << 32).0 as u32 }
    }
}

impl Factor {
    /// The product with any `x`, below twice the modulus, which must be at most 2^31.
    #[inline(always)]
    pub fn times(self, x: u32, modulus: u32) -> u32 {
        let quotient = ((x as u64 * self.quotient as u64) >> 32) as u32;
        x.wrapping_mul(self.value).wrapping_sub(quotient.wrapping_mul(modulus))
    }
}

/// Brings `x` from below `2 * bound` to below `bound`, which must be at most 2^31.
#[inline(always)]
pub fn shrink(x: u32, bound: u32) -> u32 {
    // A mask made from the sign vectorises everywhere; an unsigned minimum does not.
    let less = x.wrapping_sub(bound);
    less.wrapping_add(bound & (less as i32 >> 31) as u32)
}
