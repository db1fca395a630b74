//! The kernel for any processor.

use super::Kernel;
use super::roots::{LEAF, Roots};
use crate::modulus::shrink;

pub const KERNEL: Kernel = Kernel { split, join, transform, multiply };

fn split(values: &mut [u32], node: usize, roots: &Roots) {
    let (root, m) = (roots.root(node), roots.modulus.value);
    let (low, high) = values.split_at_mut(values.len() / 2);
    for (x, y) in low.iter_mut().zip(high) {
        let (kept, turned) = (shrink(*x, 2 * m), root.times(*y, m));
        (*x, *y) = (kept + turned, kept + 2 * m - turned);
    }
}

fn join(values: &mut [u32], node: usize, roots: &Roots) {
    let (mirror, m) = (roots.mirror(node), roots.modulus.value);
    let (low, high) = values.split_at_mut(values.len() / 2);
    for (x, y) in low.iter_mut().zip(high) {
        (*x, *y) = (shrink(*x + *y, 2 * m), mirror.times(*y + 2 * m - *x, m));
    }
}

fn transform(values: &mut [u32], node: usize, roots: &Roots) {
    if values.len() > LEAF {
        split(values, node, roots);
        let (low, high) = values.split_at_mut(values.len() / 2);
        transform(low, 2 * node, roots);
        transform(high, 2 * node + 1, roots);
    }
}

fn multiply(values: &mut [u32], other: &[u32], node: usize, roots: &Roots) {
    if values.len() == LEAF {
        return multiply_leaf(values, other, node, roots);
    }
    split(values, node, roots);
    let (low, high) = values.split_at_mut(values.len() / 2);
    multiply(low, &other[..low.len()], 2 * node, roots);
    multiply(high, &other[low.len()..], 2 * node + 1, roots);
    join(values, node, roots);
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
