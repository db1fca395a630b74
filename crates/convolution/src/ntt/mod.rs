//! The product modulo one number below 2^30, by the number-theoretic transform or directly.

#[cfg(all(feature = "simd", target_arch = "x86_64"))]
mod avx2;
mod portable;
mod roots;

use crate::modulus::{Factor, Modulus};
use roots::{LEAF, Roots};

/// A factor up to this long is multiplied directly.
const SHORT: usize = 16;
/// The fewest values that a kernel transforms.
const SMALLEST: usize = 4 * LEAF;

/// The loops that take the time. The modulus is below 2^30, so four times it fits a `u32`.
#[derive(Clone, Copy)]
pub struct Kernel {
    /// `sums[i] += terms[i] * factor` as far as both go. Sums are residues; terms are any numbers.
    add_scaled: fn(sums: &mut [u32], terms: &[u32], factor: Factor, modulus: u32),
    /// Turns a remainder modulo `node` into the remainders modulo the leaves below it.
    transform: fn(values: &mut [u32], node: usize, roots: &Roots),
    /// Multiplies modulo `node` by the transformed `other`, and by `values.len() / LEAF / 2^32`.
    multiply: fn(values: &mut [u32], other: &[u32], node: usize, roots: &Roots),
}

/// Polynomials modulo a number below 2^30.
pub struct Ring {
    modulus: Modulus,
    kernel: Kernel,
}

impl Ring {
    /// `None` if the modulus is too large.
    pub fn new(modulus: Modulus) -> Option<Self> {
        let kernel = portable::KERNEL;
        #[cfg(all(feature = "simd", target_arch = "x86_64"))]
        let kernel = avx2::kernel().unwrap_or(kernel);
        (modulus.value < 1 << 30).then_some(Self { modulus, kernel })
    }

    /// `sums[i] += terms[i] * factor` as far as both go. Sums and factor are residues.
    pub fn add_scaled(&self, sums: &mut [u32], terms: &[u32], factor: u32) {
        (self.kernel.add_scaled)(sums, terms, self.modulus.factor(factor), self.modulus.value);
    }

    /// The product of two non-empty polynomials, or `None` if it is best made modulo other primes
    /// because this modulus lacks the roots of unity.
    pub fn product(&self, a: &[u32], b: &[u32]) -> Option<Vec<u32>> {
        let (short, long) = if a.len() < b.len() { (a, b) } else { (b, a) };
        let len = a.len() + b.len() - 1;
        if short.len() <= SHORT {
            return Some(self.directly(short, long));
        }
        let block = (4 * short.len()).next_power_of_two().max(256);
        let by_transform = if len > 2 * block {
            Roots::new(self.modulus, block).map(|roots| self.by_blocks(short, long, block, &roots))
        } else {
            let size = len.next_power_of_two();
            Roots::new(self.modulus, size).map(|roots| self.by_pieces(short, long, size, &roots))
        };
        by_transform.or_else(|| (short.len() <= 6 * SHORT).then(|| self.directly(short, long)))
    }

    fn directly(&self, short: &[u32], long: &[u32]) -> Vec<u32> {
        // A stretch of the product stays in the first cache while every term is added to it.
        const STRETCH: usize = 2048;
        let mut product = Vec::with_capacity(short.len() + long.len() - 1);
        for (start, stretch) in (0..).step_by(STRETCH).zip(long.chunks(STRETCH)) {
            product.resize(start + stretch.len() + short.len() - 1, 0);
            for (shift, &weight) in short.iter().enumerate() {
                let weight = self.modulus.reduce(weight as u64);
                self.add_scaled(&mut product[start + shift..], stretch, weight);
            }
        }
        product
    }

    /// Transforms `short` once, and multiplies it by one stretch of `long` after another.
    fn by_blocks(&self, short: &[u32], long: &[u32], size: usize, roots: &Roots) -> Vec<u32> {
        let step = size - short.len() + 1;
        let mut product = Vec::with_capacity(short.len() + long.len() - 1);
        let (mut block, mut transformed) = (vec![0; size], Vec::new());
        self.transform(&mut transformed, size, short, 1, 0, roots);
        for (start, stretch) in (0..).step_by(step).zip(long.chunks(step)) {
            block.fill(0);
            self.add_scaled(&mut block, stretch, 1);
            (self.kernel.multiply)(&mut block, &transformed, 0, roots);
            let (overlap, new) =
                block[..stretch.len() + short.len() - 1].split_at(product.len() - start);
            self.add_scaled(&mut product[start..], overlap, 1);
            product.extend_from_slice(new);
        }
        product
    }

    /// Multiplies modulo a few nodes `m0, m1, ..` whose degrees add up to little more than the
    /// length of the product, and finds that in the form `t0 + m0 * (t1 + m1 * (t2 + ..))`.
    ///
    /// Each node is a left child `x^n - wrap`, and the later ones divide its sibling `x^n + wrap`.
    /// Modulo them it is just the number `-2 * wrap`, so dividing by it is easy.
    fn by_pieces(&self, a: &[u32], b: &[u32], size: usize, roots: &Roots) -> Vec<u32> {
        let (modulus, len) = (self.modulus, a.len() + b.len() - 1);
        let padded = len.next_multiple_of((size / 16).max(SMALLEST));
        // Further pieces would cost more than they save.
        let padded = if padded > size / 16 * 13 { size } else { padded };
        let mut product = Vec::with_capacity(padded);
        let mut transformed = Vec::new();
        // The start and the degree of each piece so far, and the inverse of its `-2 * wrap`.
        let mut pieces: Vec<(usize, usize, u32)> = Vec::new();
        while product.len() < padded {
            let start = product.len();
            let degree = (size / 2).min(1 << (padded - start).ilog2());
            let (node, wrap) = (start / degree, roots.wrap(start / degree));
            product.resize(start + degree, 0);
            let (done, piece) = product.split_at_mut(start);

            let scale = pieces.iter().fold(1, |scale, piece| modulus.mul(scale, piece.2));
            self.transform(&mut transformed, degree, a, scale, node, roots);
            self.add_remainder(piece, b, 1, wrap);
            (self.kernel.multiply)(piece, &transformed, node, roots);
            let mut weight = modulus.negate(1);
            for &(start, degree, inverse) in pieces.iter().rev() {
                weight = modulus.mul(weight, inverse);
                self.add_remainder(piece, &done[start..start + degree], weight, wrap);
            }
            let inverse = modulus.mul(modulus.pow(roots.mirror(node).value, 2), modulus.half());
            pieces.push((start, degree, modulus.negate(inverse)));
        }
        for &(start, degree, _) in pieces.iter().rev() {
            let (piece, later) = product[start..].split_at_mut(degree);
            self.add_scaled(piece, later, modulus.negate(roots.wrap(start / degree)));
        }
        product.truncate(len);
        product
    }

    /// Sets `into` to `scale * terms` modulo `node`, ready for the kernel's `multiply`.
    fn transform(
        &self,
        into: &mut Vec<u32>,
        degree: usize,
        terms: &[u32],
        scale: u32,
        node: usize,
        roots: &Roots,
    ) {
        let correction = (1 << 32) / (degree / LEAF) as u64;
        into.clear();
        into.resize(degree, 0);
        self.add_remainder(
            into,
            terms,
            self.modulus.reduce(scale as u64 * correction),
            roots.wrap(node),
        );
        (self.kernel.transform)(into, node, roots);
    }

    /// Adds `weight * terms` modulo `x^sums.len() - wrap` to `sums`.
    fn add_remainder(&self, sums: &mut [u32], terms: &[u32], mut weight: u32, wrap: u32) {
        for chunk in terms.chunks(sums.len()) {
            self.add_scaled(sums, chunk, weight);
            weight = self.modulus.mul(weight, wrap);
        }
    }
}

#[cfg(test)]
mod tests;
