//! The Grundy values of Wythoff's game, for sums of several such games.
//!
//! A move takes any number of items from one of two heaps, or the same number from both. Who wins
//! a single game has a formula, but the Grundy values have none: each is the least value missing
//! from its row, its column and its diagonal so far. Those are kept as bit sets. The matrix is
//! symmetric, so only the positions with `a <= b` are computed and stored, at 4 bytes each.
//!
//! ```
//! use games::wythoff_matrix::WythoffMatrix;
//!
//! let matrix = WythoffMatrix::new(168, 200);
//! assert_eq!(matrix.grundy(3, 5), 0);
//! assert_eq!(matrix.grundy(168, 168), 256);
//! ```
#![doc(alias = "威佐夫博弈")]

/// The Grundy values of Wythoff's game for all heaps up to two bounds.
pub struct WythoffMatrix {
    /// How many sizes the smaller heap may have, and the larger.
    short: usize,
    long: usize,
    /// By the larger heap, then the smaller.
    values: Vec<u32>,
}

impl WythoffMatrix {
    /// The values of all positions up to `(last_a, last_b)`. O(min(a, b) / 64) for each.
    ///
    /// # Panics
    /// If there are more than 10^9 positions.
    pub fn new(last_a: u64, last_b: u64) -> Self {
        let count = last_a.saturating_add(1).saturating_mul(last_b.saturating_add(1));
        assert!(count <= 1_000_000_000, "more than 10^9 positions up to ({last_a}, {last_b})");
        let (short, long) = (last_a.min(last_b) as usize + 1, last_a.max(last_b) as usize + 1);
        let mut values = Vec::with_capacity(line_start(short, long));
        // The value of (a, b) is at most a + b, so each set ends in a group that is never full.
        let groups = (short + long) / GROUP + 1;
        let mut rows = vec![Group::default(); short * groups];
        let mut diagonals = rows.clone();
        let mut column = vec![Group::default(); groups];
        // Each row holds every value below this group.
        let mut starts = vec![0; short];
        for b in 0..long {
            // This diagonal takes over the set of one that has left the matrix.
            let newest = b % short;
            let live =
                starts.iter().fold(groups, |low, &start| start.min(low))..(b + short) / GROUP + 1;
            diagonals[newest * groups..][live.clone()].fill(Group::default());
            column[live].fill(Group::default());
            let slots = (0..=newest).rev().chain((0..short).rev());
            for (a, slot) in slots.take(short.min(b + 1)).enumerate() {
                let row = &mut rows[a * groups..][..groups];
                let diagonal = &mut diagonals[slot * groups..][..groups];
                if a == b {
                    // By symmetry, the row so far is this column.
                    row.copy_from_slice(&column);
                }
                while row[starts[a]] == !0 {
                    starts[a] += 1;
                }
                let mut at = starts[a];
                while row[at] | diagonal[at] | column[at] == !0 {
                    at += 1;
                }
                let bit = (row[at] | diagonal[at] | column[at]).trailing_ones();
                for set in [row, diagonal, &mut column] {
                    set[at] |= 1 << bit;
                }
                values.push((at * GROUP) as u32 + bit);
            }
        }
        Self { short, long, values }
    }

    /// The Grundy value of the heaps `a` and `b`, in either order. O(1).
    ///
    /// # Panics
    /// If the position is outside the matrix.
    #[inline]
    pub fn grundy(&self, a: u64, b: u64) -> u64 {
        let (low, high) = (a.min(b), a.max(b));
        let inside = low < self.short as u64 && high < self.long as u64;
        assert!(inside, "({a}, {b}) is outside the matrix");
        self.values[line_start(self.short, high as usize) + low as usize].into()
    }
}

type Group = u64;
const GROUP: usize = 64;

/// How many stored positions have a larger heap below `b`.
#[inline]
fn line_start(short: usize, b: usize) -> usize {
    let triangle = b.min(short);
    triangle * (triangle + 1) / 2 + (b - triangle) * short
}
