//! The kernel for any processor. Between steps a value is only known to be below `4 * modulus`.

use super::Kernel;
use super::roots::{LEAF, Roots};
use crate::modulus::{Factor, shrink};

pub const KERNEL: Kernel = Kernel { add_scaled, transform, multiply };

pub fn add_scaled(sums: &mut [u32], terms: &[u32], factor: Factor, m: u32) {
    for (sum, &term) in sums.iter_mut().zip(terms) {
        *sum = shrink(*sum + shrink(factor.times(term, m), m), m);
    }
}

fn transform(values: &mut [u32], node: usize, roots: &Roots) {
    if values.len() > LEAF {
        let (low, high) = split(values, node, roots);
        transform(low, 2 * node, roots);
        transform(high, 2 * node + 1, roots);
    }
}

fn multiply(values: &mut [u32], other: &[u32], node: usize, roots: &Roots) {
    multiply_loosely(values, other, node, roots);
    for value in values {
        *value = shrink(*value, roots.modulus.value);
    }
}

/// Leaves the values below twice the modulus.
fn multiply_loosely(values: &mut [u32], other: &[u32], node: usize, roots: &Roots) {
    if values.len() == LEAF {
        return multiply_leaf(values, other, node, roots);
    }
    let (low, high) = split(values, node, roots);
    multiply_loosely(low, &other[..low.len()], 2 * node, roots);
    multiply_loosely(high, &other[low.len()..], 2 * node + 1, roots);
    let (mirror, m) = (roots.mirror(node), roots.modulus.value);
    for (x, y) in low.iter_mut().zip(high) {
        (*x, *y) = (shrink(*x + *y, 2 * m), mirror.times(*y + 2 * m - *x, m));
    }
}

/// Turns a remainder modulo `node` into the remainders modulo its two children.
fn split<'a>(values: &'a mut [u32], node: usize, roots: &Roots) -> (&'a mut [u32], &'a mut [u32]) {
    let (root, m) = (roots.root(node), roots.modulus.value);
    let (low, high) = values.split_at_mut(values.len() / 2);
    for (x, y) in low.iter_mut().zip(high.iter_mut()) {
        let (kept, turned) = (shrink(*x, 2 * m), root.times(*y, m));
        (*x, *y) = (kept + turned, kept + 2 * m - turned);
    }
    (low, high)
}

fn multiply_leaf(values: &mut [u32], other: &[u32], node: usize, roots: &Roots) {
    let (root, m) = (roots.root(node / 2), roots.modulus.value);
    // The coefficients as they come back from beyond `x^LEAF`, then as they are.
    let mut window = [0; 2 * LEAF];
    let mut weights = [0; LEAF];
    for i in 0..LEAF {
        let turned = shrink(root.times(values[i], m), m);
        window[i] = if node % 2 == 1 { m - turned } else { turned };
        window[LEAF + i] = shrink(shrink(values[i], 2 * m), m);
        weights[i] = shrink(shrink(other[i], 2 * m), m);
    }
    for (i, value) in values[..LEAF].iter_mut().enumerate() {
        // Eight products are below 2^63, and Montgomery's reduction leaves less than `3 * m`.
        let sum: u64 = (0..LEAF).map(|j| window[LEAF + i - j] as u64 * weights[j] as u64).sum();
        let cleared = sum + (sum as u32).wrapping_mul(roots.clearing) as u64 * m as u64;
        *value = shrink((cleared >> 32) as u32, 2 * m);
    }
}
