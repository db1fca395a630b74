//! The kernel for AVX2: two levels of the tree a pass, and one leaf a register.

use super::Kernel;
use super::roots::Roots;
use crate::lanes::{self, Lanes, Row, load, rows, rows_mut, splat, to_row};
use crate::modulus::Factor;
use crate::slices::quarters;
use std::arch::x86_64::__m256i;

/// Up to this many rows, a power of four, go level by level instead of by recursion.
const BATCH: usize = 64;

/// For each leaf of a batch: its wrapped coefficients, its plain ones, and those of the other factor.
type Windows = [[u32; 24]; BATCH];

/// The kernel, if it can run and pays.
pub fn kernel() -> Option<Kernel> {
    lanes::wanted().then_some(Kernel {
        // SAFETY: the kernel is handed out only where there is AVX2.
        split: |values, node, roots| unsafe { split_two(rows_mut(values), node, roots) },
        // SAFETY: as above.
        join: |values, node, roots| unsafe { join_two(rows_mut(values), node, roots) },
        // SAFETY: as above.
        transform: |values, node, roots| unsafe { transform(rows_mut(values), node, roots) },
        // SAFETY: as above.
        multiply: |values, other, node, roots| unsafe {
            multiply(rows_mut(values), rows(other), node, roots, &mut [[0; 24]; BATCH])
        },
    })
}

#[target_feature(enable = "avx2")]
unsafe fn split_two(values: &mut [Row], node: usize, roots: &Roots) {
    // SAFETY: this function runs only with AVX2.
    let (lanes, root) = (unsafe { Lanes::new(roots.modulus.value) }, roots.root(node));
    let (low, high) = values.split_at_mut(values.len() / 2);
    for (x, y) in low.iter_mut().zip(high) {
        let (sum, difference) = split(&lanes, load(x), load(y), root);
        (*x, *y) = (to_row(sum), to_row(difference));
    }
}

#[target_feature(enable = "avx2")]
unsafe fn join_two(values: &mut [Row], node: usize, roots: &Roots) {
    // SAFETY: this function runs only with AVX2.
    let (lanes, mirror) = (unsafe { Lanes::new(roots.modulus.value) }, roots.mirror(node));
    let (low, high) = values.split_at_mut(values.len() / 2);
    for (x, y) in low.iter_mut().zip(high) {
        let (sum, difference) = join(&lanes, load(x), load(y), mirror);
        (*x, *y) = (to_row(sum), to_row(difference));
    }
}

#[target_feature(enable = "avx2")]
unsafe fn transform(values: &mut [Row], node: usize, roots: &Roots) {
    // SAFETY: this function runs only with AVX2.
    let parts = unsafe { descend(values, node, roots) };
    if parts > 1 {
        for (i, part) in values.chunks_exact_mut(values.len() / parts).enumerate() {
            // SAFETY: as above.
            unsafe { transform(part, parts * node + i, roots) };
        }
    }
}

#[target_feature(enable = "avx2")]
unsafe fn multiply(
    values: &mut [Row],
    other: &[Row],
    node: usize,
    roots: &Roots,
    windows: &mut Windows,
) {
    // SAFETY: this function runs only with AVX2.
    let (lanes, parts) = unsafe { (Lanes::new(roots.modulus.value), descend(values, node, roots)) };
    let len = values.len();
    let mut quarter = len / 4;
    if parts == 1 {
        multiply_leaves(&lanes, values, other, node * len, roots, windows);
        join_four(&lanes, values, 1, node * len / 4, roots);
        quarter = 4;
    } else {
        for (i, part) in values.chunks_exact_mut(len / parts).enumerate() {
            let other = &other[i * part.len()..];
            // SAFETY: as above.
            unsafe { multiply(part, other, parts * node + i, roots, windows) };
        }
    }
    if parts == 2 {
        // SAFETY: as above.
        return unsafe { join_two(values, node, roots) };
    }
    while quarter < len {
        join_four(&lanes, values, quarter, (node * len / 4) >> quarter.ilog2(), roots);
        quarter *= 4;
    }
}

/// Splits `node` into two or four parts and says how many. A batch goes right down to its leaves
/// and counts as one part.
#[target_feature(enable = "avx2")]
unsafe fn descend(values: &mut [Row], node: usize, roots: &Roots) -> usize {
    let len = values.len();
    if len.trailing_zeros() % 2 == 1 {
        // SAFETY: this function runs only with AVX2.
        unsafe { split_two(values, node, roots) };
        return 2;
    }
    // SAFETY: as above.
    let lanes = unsafe { Lanes::new(roots.modulus.value) };
    let mut quarter = len / 4;
    while quarter > 1 {
        split_four(&lanes, values, quarter, (node * len / 4) >> quarter.ilog2(), roots);
        if len > BATCH {
            return 4;
        }
        quarter /= 4;
    }
    split_four(&lanes, values, 1, node * len / 4, roots);
    1
}

#[inline(always)]
fn split(lanes: &Lanes, x: __m256i, y: __m256i, root: Factor) -> (__m256i, __m256i) {
    let (x, y) = (lanes.shrink(x, lanes.twice), lanes.times(y, root));
    (lanes.add(x, y), lanes.sub(lanes.add(x, lanes.twice), y))
}

#[inline(always)]
fn join(lanes: &Lanes, x: __m256i, y: __m256i, mirror: Factor) -> (__m256i, __m256i) {
    let difference = lanes.sub(lanes.add(y, lanes.twice), x);
    (lanes.shrink(lanes.add(x, y), lanes.twice), lanes.times(difference, mirror))
}

/// Splits the nodes from `first` on, of `4 * quarter` rows each, into their grandchildren.
#[inline(always)]
fn split_four(lanes: &Lanes, values: &mut [Row], quarter: usize, first: usize, roots: &Roots) {
    for (node, block) in (first..).zip(values.chunks_exact_mut(4 * quarter)) {
        let (root, left, right) =
            (roots.root(node), roots.root(2 * node), roots.root(2 * node + 1));
        let [a, b, c, d] = quarters(block, quarter);
        for i in 0..quarter {
            let (w, y) = split(lanes, load(&a[i]), load(&c[i]), root);
            let (x, z) = split(lanes, load(&b[i]), load(&d[i]), root);
            let ((w, x), (y, z)) = (split(lanes, w, x, left), split(lanes, y, z, right));
            (a[i], b[i], c[i], d[i]) = (to_row(w), to_row(x), to_row(y), to_row(z));
        }
    }
}

/// Undoes [`split_four`], but for a factor of 4.
#[inline(always)]
fn join_four(lanes: &Lanes, values: &mut [Row], quarter: usize, first: usize, roots: &Roots) {
    for (node, block) in (first..).zip(values.chunks_exact_mut(4 * quarter)) {
        let (mirror, left, right) =
            (roots.mirror(node), roots.mirror(2 * node), roots.mirror(2 * node + 1));
        let [a, b, c, d] = quarters(block, quarter);
        for i in 0..quarter {
            let (w, x) = join(lanes, load(&a[i]), load(&b[i]), left);
            let (y, z) = join(lanes, load(&c[i]), load(&d[i]), right);
            let ((w, y), (x, z)) = (join(lanes, w, y, mirror), join(lanes, x, z, mirror));
            (a[i], b[i], c[i], d[i]) = (to_row(w), to_row(x), to_row(y), to_row(z));
        }
    }
}

/// The portable `multiply_leaf` for the leaves from `first` on. All windows are written before
/// any is read, because a load that straddles two recent stores stalls.
#[inline(always)]
fn multiply_leaves(
    lanes: &Lanes,
    values: &mut [Row],
    other: &[Row],
    first: usize,
    roots: &Roots,
    windows: &mut Windows,
) {
    let (m, twice) = (lanes.modulus, lanes.twice);
    for pair in 0..values.len() / 2 {
        let root = roots.root(first / 2 + pair);
        for side in 0..2 {
            let leaf = 2 * pair + side;
            let (x, y) = (load(&values[leaf]), load(&other[leaf]));
            let turned = lanes.shrink(lanes.times(x, root), m);
            let window = rows_mut(&mut windows[leaf]);
            window[0] = to_row(if side == 1 { lanes.sub(m, turned) } else { turned });
            window[1] = to_row(lanes.shrink(lanes.shrink(x, twice), m));
            window[2] = to_row(lanes.shrink(lanes.shrink(y, twice), m));
        }
    }
    let clearing = splat(roots.clearing);
    for (row, window) in values.iter_mut().zip(windows) {
        let (mut even, mut odd) = (splat(0), splat(0));
        for j in 0..8 {
            let weight = splat(window[16 + j]);
            even = lanes.add_products(even, load(&rows(&window[8 - j..])[0]), weight);
            odd = lanes.add_products(odd, load(&rows(&window[9 - j..])[0]), weight);
        }
        *row = to_row(lanes.shrink(lanes.montgomery(even, odd, clearing), twice));
    }
}
