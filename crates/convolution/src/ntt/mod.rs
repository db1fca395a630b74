//! The number-theoretic transform: the product modulo one number that has roots of unity.

#[cfg(all(feature = "simd", target_arch = "x86_64"))]
mod avx2;
mod portable;
mod roots;
#[cfg(test)]
mod tests;

use crate::modulus::{Modulus, shrink};
use crate::slices::add_scaled;
use roots::{LEAF, Roots};

/// The fewest values that a kernel takes.
const SMALLEST: usize = 4 * LEAF;

/// The loops that take the time. Each works on a remainder modulo a `node` of the tree of [`Roots`].
///
/// Values are only kept below 4 times the modulus on the way down, and twice it on the way up.
#[derive(Clone, Copy)]
struct Kernel {
    /// Makes the remainders modulo the two children.
    split: fn(values: &mut [u32], node: usize, roots: &Roots),
    /// Undoes `split`, but for a factor of 2.
    join: fn(values: &mut [u32], node: usize, roots: &Roots),
    /// Makes the remainders modulo the leaves.
    transform: fn(values: &mut [u32], node: usize, roots: &Roots),
    /// Multiplies by the transformed `other`, and by the number of leaves over 2^32.
    multiply: fn(values: &mut [u32], other: &[u32], node: usize, roots: &Roots),
}

/// The product of two non-empty polynomials, if the modulus is below 2^30 and has the roots.
pub fn product(short: &[u32], long: &[u32], modulus: Modulus) -> Option<Vec<u32>> {
    let kernel = portable::KERNEL;
    #[cfg(all(feature = "simd", target_arch = "x86_64"))]
    let kernel = avx2::kernel().unwrap_or(kernel);
    product_by(kernel, short, long, modulus)
}

fn product_by(kernel: Kernel, short: &[u32], long: &[u32], modulus: Modulus) -> Option<Vec<u32>> {
    let whole = (short.len() + long.len() - 1).next_power_of_two().max(2 * SMALLEST);
    let block = (4 * short.len()).next_power_of_two().max(256);
    let lopsided = whole > 2 * block;
    let size = if lopsided { block } else { whole };
    let mut ntt = Ntt { kernel, roots: Roots::new(modulus, size)?, size, transformed: Vec::new() };
    Some(if lopsided { ntt.in_blocks(short, long) } else { ntt.in_pieces(short, long) })
}

struct Ntt {
    kernel: Kernel,
    roots: Roots,
    /// The degree of the root of the tree.
    size: usize,
    /// One factor, modulo the leaves below some node.
    transformed: Vec<u32>,
}

/// The product modulo a left child `x^degree - wrap`, and where it is kept.
struct Piece {
    start: usize,
    degree: usize,
    wrap: u32,
    /// The inverse of `-2 * wrap`, which is what this node equals modulo its sibling.
    inverse: u32,
}

impl Ntt {
    /// Transforms `short` once, and multiplies it by one stretch of `long` after another.
    fn in_blocks(&mut self, short: &[u32], long: &[u32]) -> Vec<u32> {
        let modulus = self.roots.modulus;
        let step = self.size - short.len() + 1;
        let mut product = Vec::with_capacity(short.len() + long.len() - 1);
        let mut block = vec![0; self.size];
        self.transform(short, correction(self.size, modulus), self.size, 0);
        for (index, stretch) in long.chunks(step).enumerate() {
            block.fill(0);
            add_scaled(&mut block, stretch, 1, modulus);
            (self.kernel.multiply)(&mut block, &self.transformed, 0, &self.roots);
            tighten(&mut block, modulus);
            let overlap = &mut product[index * step..];
            add_scaled(overlap, &block, 1, modulus);
            let new = overlap.len()..stretch.len() + short.len() - 1;
            product.extend_from_slice(&block[new]);
        }
        product
    }

    /// Multiplies modulo a few nodes `m0, m1, ..` whose degrees add up to little more than the
    /// length of the product, and finds that in the form `t0 + m0 * (t1 + m1 * (t2 + ..))`.
    ///
    /// Each node is a left child, and the later ones divide its sibling. Modulo them it is a mere
    /// number, so dividing by it is easy.
    fn in_pieces(&mut self, short: &[u32], long: &[u32]) -> Vec<u32> {
        let (modulus, size, len) = (self.roots.modulus, self.size, short.len() + long.len() - 1);
        let padded = len.next_multiple_of((size / 16).max(SMALLEST));
        // Further pieces would cost more than they save.
        let padded = if padded > size / 16 * 13 { size } else { padded };
        let mut product = Vec::with_capacity(padded);
        let mut pieces: Vec<Piece> = Vec::new();
        let mut scale = 1;
        while product.len() < padded {
            let start = product.len();
            let degree = (size / 2).min(1 << (padded - start).ilog2());
            let (node, wrap) = (start / degree, self.roots.wrap(start / degree));
            product.resize(start + degree, 0);
            let (done, values) = product.split_at_mut(start);

            let weight = modulus.mul(scale, correction(degree, modulus));
            add_remainder(values, long, weight, wrap, modulus);
            self.multiply(values, short, node, padded / 4);
            tighten(values, modulus);
            let mut weight = modulus.negate(1);
            for earlier in pieces.iter().rev() {
                weight = modulus.mul(weight, earlier.inverse);
                add_remainder(
                    values,
                    &done[earlier.start..][..earlier.degree],
                    weight,
                    wrap,
                    modulus,
                );
            }

            let mirror = self.roots.mirror(node).value;
            let inverse = modulus.negate(modulus.mul(modulus.mul(mirror, mirror), modulus.half()));
            scale = modulus.mul(scale, inverse);
            pieces.push(Piece { start, degree, wrap, inverse });
        }
        for piece in pieces.iter().rev() {
            let (values, later) = product[piece.start..].split_at_mut(piece.degree);
            add_scaled(values, later, modulus.negate(piece.wrap), modulus);
        }
        product.truncate(len);
        product
    }

    /// The kernel's `multiply`, by `terms` as they are. Of a long product it transforms no more
    /// than `room` values at once, because fresh memory costs more than reading `terms` again.
    fn multiply(&mut self, values: &mut [u32], terms: &[u32], node: usize, room: usize) {
        if values.len() <= room.max(1 << 14) {
            self.transform(terms, 1, values.len(), node);
            return (self.kernel.multiply)(values, &self.transformed, node, &self.roots);
        }
        (self.kernel.split)(values, node, &self.roots);
        let (low, high) = values.split_at_mut(values.len() / 2);
        self.multiply(low, terms, 2 * node, room);
        self.multiply(high, terms, 2 * node + 1, room);
        (self.kernel.join)(values, node, &self.roots);
    }

    /// Transforms `weight * terms` modulo `node`.
    fn transform(&mut self, terms: &[u32], weight: u32, degree: usize, node: usize) {
        self.transformed.clear();
        self.transformed.resize(degree, 0);
        add_remainder(
            &mut self.transformed,
            terms,
            weight,
            self.roots.wrap(node),
            self.roots.modulus,
        );
        (self.kernel.transform)(&mut self.transformed, node, &self.roots);
    }
}

/// Cancels the extra factor that the kernel's `multiply` brings in.
fn correction(degree: usize, modulus: Modulus) -> u32 {
    modulus.reduce((1 << 32) >> (degree / LEAF).ilog2())
}

/// Turns what a kernel leaves into residues.
fn tighten(values: &mut [u32], modulus: Modulus) {
    values.iter_mut().for_each(|value| *value = shrink(*value, modulus.value));
}

/// Adds `weight * terms` modulo `x^sums.len() - wrap` to `sums`.
fn add_remainder(sums: &mut [u32], terms: &[u32], mut weight: u32, wrap: u32, modulus: Modulus) {
    for chunk in terms.chunks(sums.len()) {
        add_scaled(sums, chunk, weight, modulus);
        weight = modulus.mul(weight, wrap);
    }
}
