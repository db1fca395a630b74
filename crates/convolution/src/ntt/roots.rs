//! The roots of unity by which `x^n - 1` splits into factors of degree [`LEAF`].
//!
//! The factors form a binary tree. On each level, node `k` is `x^size - root(k)^2`. Its children
//! are `x^(size/2) - root(k)`, node `2k`, and `x^(size/2) + root(k)`, node `2k + 1`.

use crate::modulus::{Factor, Modulus, shrink};

/// The degree at which splitting stops: below it, multiplying directly is faster.
pub const LEAF: usize = 8;

pub struct Roots {
    pub modulus: Modulus,
    /// `-1 / modulus` modulo 2^32, for Montgomery's reduction.
    pub clearing: u32,
    minus_one: Factor,
    table: Vec<Factor>,
}

impl Roots {
    /// The roots for `x^size - 1`, if the modulus has them and four times it fits a `u32`.
    /// `size` is a power of two, at least 32.
    ///
    /// The modulus need not be prime: all that the tree needs is a root of `x^(leaves/2) + 1`.
    pub fn new(modulus: Modulus, size: usize) -> Option<Self> {
        let (m, leaves) = (modulus.value, (size / LEAF) as u32);
        if m >= 1 << 30 || m % leaves != 1 {
            return None;
        }
        // Entry `2^i` is a square root of entry `2^(i-1)`, and entry 1 is one of -1.
        let mut steps = [0; 32];
        let steps = &mut steps[..leaves.ilog2() as usize - 1];
        // Modulo a prime, the first base that is not a square ends the search with -1.
        let mut last_squares = (2..m).map(|base| {
            steps.iter_mut().rev().fold(modulus.pow(base, m / leaves), |root, step| {
                *step = root;
                modulus.mul(root, root)
            })
        });
        if last_squares.find(|&square| square != 1)? != m - 1 {
            return None;
        }

        let mut table = vec![modulus.factor(1); leaves as usize / 2];
        for (level, &step) in steps.iter().enumerate() {
            let step = modulus.factor(step);
            let (known, new) = table.split_at_mut(1 << level);
            for (new, known) in new.iter_mut().zip(known) {
                *new = modulus.factor(shrink(step.times(known.value, m), m));
            }
        }
        // Each of Newton's steps doubles the correct bits, and an odd number is its own inverse mod 8.
        let inverse = (0..4).fold(m, |x, _| x.wrapping_mul(2u32.wrapping_sub(m.wrapping_mul(x))));
        let minus_one = modulus.factor(m - 1);
        Some(Self { modulus, clearing: inverse.wrapping_neg(), minus_one, table })
    }

    #[inline(always)]
    pub fn root(&self, node: usize) -> Factor {
        self.table[node]
    }

    /// `-1 / root(node)`, which is the root of the mirror image of `node` among those of its bit length.
    #[inline(always)]
    pub fn mirror(&self, node: usize) -> Factor {
        if node == 0 { self.minus_one } else { self.table[node ^ ((1 << node.ilog2()) - 1)] }
    }

    /// The value of `x^size` modulo the polynomial of `node`.
    pub fn wrap(&self, node: usize) -> u32 {
        let root = self.root(node).value;
        self.modulus.mul(root, root)
    }
}
