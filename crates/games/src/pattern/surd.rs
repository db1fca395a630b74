//! Slopes with an exact value: fractions and quadratic irrationals.

use std::fmt;

/// The largest leading coefficient and discriminant of the equations that `simplest_between` tries.
const MOST_LEADING: i64 = 24;
const MOST_DISCRIMINANT: i64 = 2000;

/// The number (`whole` + `roots` · √`radicand`) / `denominator`, in lowest terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Surd {
    /// The rational part of the numerator.
    pub whole: i64,
    /// How many square roots the numerator adds; 0 for a fraction.
    pub roots: i64,
    /// Free of squares; 1 for a fraction.
    pub radicand: i64,
    /// Positive.
    pub denominator: i64,
}

impl Surd {
    pub(super) fn new(whole: i64, roots: i64, radicand: i64, denominator: i64) -> Self {
        let candidates = (1..).take_while(|root| root * root <= radicand);
        let root = candidates.filter(|root| radicand % (root * root) == 0).last().unwrap_or(1);
        let radicand = if roots == 0 { 1 } else { radicand / (root * root) };
        let common = gcd(gcd(whole, roots * root), denominator) * denominator.signum();
        let [whole, roots, denominator] = [whole, roots * root, denominator].map(|x| x / common);
        Self { whole, roots, radicand, denominator }
    }

    /// The nearest `f64`, for showing.
    pub fn approximate(self) -> f64 {
        (self.whole as f64 + self.roots as f64 * (self.radicand as f64).sqrt())
            / self.denominator as f64
    }

    /// Its common name, if it has one.
    pub fn name(self) -> Option<&'static str> {
        match (self.whole, self.roots, self.radicand, self.denominator) {
            (1, 1, 5, 2) => Some("the golden ratio"),
            (3, 1, 5, 2) => Some("the golden ratio squared"),
            (1, 1, 2, 1) => Some("the silver ratio"),
            _ => None,
        }
    }

    /// The quotient by a surd with the same radicand.
    pub(super) fn over(self, other: Self) -> Self {
        let norm = other.whole * other.whole - other.roots * other.roots * self.radicand;
        let whole = self.whole * other.whole - self.roots * other.roots * self.radicand;
        let roots = self.roots * other.whole - self.whole * other.roots;
        let scale = other.denominator;
        Self::new(whole * scale, roots * scale, self.radicand, norm * self.denominator)
    }

    /// `k` times the numerator, rounded down.
    pub(super) fn numerator_times(self, k: u64) -> i128 {
        let root = root_times((self.roots * self.roots * self.radicand) as u128, k) as i128;
        let rounded = if self.roots < 0 && k > 0 { -root - 1 } else { root };
        self.whole as i128 * k as i128 + rounded
    }

    /// The simplest quadratic irrational between `low` and `high`, and its rank: a bound on how
    /// many as simple lie between two whole numbers.
    pub(super) fn simplest_between(low: f64, high: f64) -> Option<(Self, f64)> {
        let shift = low.floor();
        let middle = (low + high) / 2.0 - shift;
        let reach = (MOST_DISCRIMINANT as f64).sqrt() as i64 + 1;
        let mut best: Option<(i64, Self)> = None;
        // The fractional part is a root of a x² + b x + c, where 2 a x + b = ±√discriminant.
        for a in 1..=MOST_LEADING {
            for b in -2 * a - reach..=reach {
                let near = (-(a as f64 * middle + b as f64) * middle).floor() as i64;
                for (c, sign) in [(near, 1), (near, -1), (near + 1, 1), (near + 1, -1)] {
                    let discriminant = b * b - 4 * a * c;
                    let root = (discriminant as f64).sqrt();
                    let x = (sign as f64 * root - b as f64) / (2 * a) as f64 + shift;
                    let weight = a * discriminant;
                    let simpler = best.map_or(true, |best| weight < best.0);
                    if low <= x && x <= high && root.fract() != 0.0 && simpler {
                        let whole = 2 * a * shift as i64 - b;
                        best = Some((weight, Self::new(whole, sign, discriminant, 2 * a)));
                    }
                }
            }
        }
        best.map(|(weight, surd)| (surd, (weight as f64 / 5.0).powi(2)))
    }
}

/// `k` · √`radicand`, rounded down, for a radicand below 2^64. The square has up to 192 bits,
/// but the schoolbook method only ever holds the root and a remainder.
fn root_times(radicand: u128, k: u64) -> u128 {
    let square = k as u128 * k as u128;
    let low = (square as u64 as u128) * radicand;
    let high = (square >> 64) * radicand + (low >> 64);
    let bits = if high > 0 { 192 - high.leading_zeros() } else { 128 - low.leading_zeros() };
    let (mut root, mut left) = (0, 0);
    for place in (0..bits).step_by(2).rev() {
        let pair = if place < 64 { low >> place } else { high >> (place - 64) };
        (root, left) = (2 * root, 4 * left + (pair & 3));
        if left > 2 * root {
            (root, left) = (root + 1, left - 2 * root - 1);
        }
    }
    root
}

fn gcd(a: i64, b: i64) -> i64 {
    if b == 0 { a.abs() } else { gcd(b, a % b) }
}

impl fmt::Display for Surd {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { whole, roots, radicand, denominator } = *self;
        let count = if roots.abs() == 1 { String::new() } else { roots.abs().to_string() };
        let numerator = match (whole.signum(), roots.signum()) {
            (_, 0) => whole.to_string(),
            (0, _) => format!("{count}√{radicand}"),
            (-1, _) => format!("{count}√{radicand} - {}", -whole),
            (_, 1) => format!("{whole} + {count}√{radicand}"),
            _ => format!("{whole} - {count}√{radicand}"),
        };
        match denominator {
            1 => f.write_str(&numerator),
            _ if numerator.contains(' ') => write!(f, "({numerator})/{denominator}"),
            _ => write!(f, "{numerator}/{denominator}"),
        }
    }
}
