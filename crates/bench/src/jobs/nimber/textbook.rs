//! The usual contest code for nimbers, the xor basis and coin turning.

use rustc_hash::FxHashMap;
use std::sync::LazyLock;

/// Built before any timing that counts, which favours the rival.
pub static FIELD: LazyLock<Field> = LazyLock::new(Field::new);

/// Karatsuba's method down to logarithm tables for 16 bits.
pub struct Field {
    log: Box<[u16; 1 << 16]>,
    /// Long enough that a sum of logarithms needs no remainder.
    exp: Box<[u16; (1 << 17) + 8]>,
}

/// Generates the 16-bit nimbers, and its cube is 2^15.
const GENERATOR: u64 = 10_279;

fn recursive(a: u64, b: u64, width: u32) -> u64 {
    if a < 2 || b < 2 {
        return a * b;
    }
    let (half, mask) = (width / 2, (1 << (width / 2)) - 1);
    let low = recursive(a & mask, b & mask, half);
    let mixed = recursive((a ^ a >> half) & mask, (b ^ b >> half) & mask, half);
    let high = recursive(a >> half, b >> half, half);
    (mixed ^ low) << half ^ low ^ recursive(high, 1 << (half - 1), half)
}

impl Field {
    fn new() -> Self {
        let mut field = Self { log: Box::new([0; _]), exp: Box::new([1; _]) };
        for index in 1..65_535 {
            field.exp[index] = recursive(field.exp[index - 1].into(), GENERATOR, 16) as u16;
            field.log[usize::from(field.exp[index])] = index as u16;
        }
        for index in 65_535..field.exp.len() {
            field.exp[index] = field.exp[index - 65_535];
        }
        field
    }

    /// `a` times `b` times `SHIFT` factors of 2^15.
    #[inline(always)]
    fn product16<const SHIFT: usize>(&self, a: u16, b: u16) -> u16 {
        let log = |value: u16| usize::from(self.log[usize::from(value)]);
        if a == 0 || b == 0 { 0 } else { self.exp[log(a) + log(b) + 3 * SHIFT] }
    }

    #[inline(always)]
    fn product32(&self, a: u32, b: u32) -> u32 {
        let low = self.product16::<0>(a as u16, b as u16);
        let high = self.product16::<1>((a >> 16) as u16, (b >> 16) as u16);
        let mixed = self.product16::<0>((a ^ a >> 16) as u16, (b ^ b >> 16) as u16);
        u32::from(mixed ^ low) << 16 | u32::from(low ^ high)
    }

    #[inline(always)]
    pub fn product(&self, a: u64, b: u64) -> u64 {
        let low = self.product32(a as u32, b as u32);
        let high = self.product32((a >> 32) as u32, (b >> 32) as u32);
        let high = u32::from(self.product16::<1>((high ^ high >> 16) as u16, 1)) << 16
            | u32::from(self.product16::<2>((high >> 16) as u16, 1));
        let mixed = self.product32((a ^ a >> 32) as u32, (b ^ b >> 32) as u32);
        u64::from(mixed ^ low) << 32 | u64::from(low ^ high)
    }

    pub fn power(&self, mut base: u64, mut exponent: u64) -> u64 {
        let mut power = 1;
        while exponent > 0 {
            if exponent & 1 == 1 {
                power = self.product(power, base);
            }
            (base, exponent) = (self.product(base, base), exponent >> 1);
        }
        power
    }

    /// Baby steps and giant steps for each prime, joined by the Chinese remainder theorem.
    pub fn log(&self, base: u64, value: u64) -> Option<u64> {
        let (mut exponent, mut modulus) = (0, 1);
        for prime in [6_700_417_u64, 65_537, 641, 257, 17, 5, 3] {
            let [generator, mut target] = [base, value].map(|x| self.power(x, u64::MAX / prime));
            if generator == 1 && target == 1 {
                continue;
            }
            let width = prime.isqrt() + 1;
            let (mut babies, mut baby) = (FxHashMap::default(), 1);
            for step in 0..width {
                babies.insert(baby, step);
                baby = self.product(baby, generator);
            }
            let back = self.power(baby, prime - 1);
            let remainder = (0..width).find_map(|giant| {
                let step = babies.get(&target);
                target = self.product(target, back);
                Some((giant * width + step?) % prime)
            })?;
            let inverse = ac_library::inv_mod((modulus % prime) as i64, prime as i64) as u64;
            exponent += modulus * ((remainder + prime - exponent % prime) * inverse % prime);
            modulus *= prime;
        }
        Some(exponent)
    }
}

/// The rank and the greatest xor, by keeping one vector for each top bit.
pub fn rank_and_max_xor(values: &[u64]) -> [u64; 2] {
    let mut basis = [0; 64];
    for mut value in values.iter().copied() {
        while let Some(top) = value.checked_ilog2() {
            if basis[top as usize] == 0 {
                basis[top as usize] = value;
            }
            value ^= basis[top as usize];
        }
    }
    let rank = basis.iter().filter(|&&vector| vector != 0).count();
    [rank as u64, basis.iter().rev().fold(0, |best, vector| best.max(best ^ vector))]
}

/// The values of coins 1 to `last` when a move turns the leader and one of the `reach` before it.
pub fn near_twins(last: usize, reach: usize) -> Vec<u64> {
    let (mut values, mut seen_by) = (vec![0; last], vec![usize::MAX; reach + 1]);
    for coin in 0..last {
        for other in coin.saturating_sub(reach)..coin {
            seen_by[values[other] as usize] = coin;
        }
        values[coin] = seen_by.iter().take_while(|&&by| by == coin).count() as u64;
    }
    values
}
