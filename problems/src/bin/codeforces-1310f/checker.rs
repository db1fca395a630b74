//! Accepts any exponent that works, and -1 only where none does.
//!
//! Called as `checker INPUT ACTUAL EXPECTED`. It decides from the input alone.

use std::error::Error;
use std::{env, fs};

/// The prime factors of 2^64 - 1, the number of non-zero nimbers.
const PRIMES: [u64; 7] = [3, 5, 17, 257, 641, 65_537, 6_700_417];

/// The products of all pairs of bytes.
struct Field(Vec<u64>);

impl Field {
    fn new() -> Self {
        let bits = Field(Vec::new());
        Field((0..1 << 16).map(|pair| bits.times(pair >> 8, pair & 255, 8)).collect())
    }

    /// For F = 2^half, F times a smaller number is the usual product, and F times F is 3F/2.
    fn times(&self, a: u64, b: u64, width: u32) -> u64 {
        if a < 2 || b < 2 {
            return a * b;
        }
        if let (8, Some(&known)) = (width, self.0.get(((a << 8) | b) as usize)) {
            return known;
        }
        let half = width / 2;
        let (a1, a0, b1, b0) = (a >> half, a % (1 << half), b >> half, b % (1 << half));
        let low = self.times(a0, b0, half);
        let high = self.times(self.times(a1, b1, half), 1 << (half - 1), half);
        ((self.times(a0 ^ a1, b0 ^ b1, half) ^ low) << half) ^ low ^ high
    }

    fn power(&self, base: u64, exponent: u64) -> u64 {
        (0..64).rev().fold(1, |power, bit| {
            let factor = if (exponent >> bit) & 1 == 1 { base } else { 1 };
            self.times(self.times(power, power, 64), factor, 64)
        })
    }

    /// The group is cyclic, so `b` is a power of `a` if its order divides that of `a`.
    fn solvable(&self, a: u64, b: u64) -> bool {
        let spare = PRIMES.iter().filter(|&prime| self.power(a, u64::MAX / prime) == 1);
        self.power(b, u64::MAX / spare.product::<u64>()) == 1
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let read = |place| -> Result<String, Box<dyn Error>> {
        let path = env::args_os().nth(place).ok_or("usage: checker INPUT ACTUAL EXPECTED")?;
        Ok(fs::read_to_string(path)?)
    };
    let (input, actual) = (read(1)?, read(2)?);
    let numbers: Vec<u64> =
        input.split_whitespace().skip(1).map(str::parse).collect::<Result<_, _>>()?;
    let answers: Vec<&str> = actual.split_whitespace().collect();
    if answers.len() != numbers.len() / 2 {
        return Err(format!("{} answers for {} cases", answers.len(), numbers.len() / 2).into());
    }
    let field = Field::new();
    for (case, (pair, answer)) in (1..).zip(numbers.chunks(2).zip(answers)) {
        let (a, b) = (pair[0], pair[1]);
        let fault = match answer.parse() {
            Ok(exponent) if field.power(a, exponent) == b => continue,
            Ok(_) => "gives another power",
            Err(_) if answer != "-1" => "is no exponent below 2^64",
            Err(_) if field.solvable(a, b) => "is wrong, as an exponent exists",
            Err(_) => continue,
        };
        return Err(format!("case {case}: {answer} {fault}").into());
    }
    Ok(())
}
