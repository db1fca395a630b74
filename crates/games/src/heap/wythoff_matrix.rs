//! The Grundy values of Wythoff's game, for sums of several such games.
//!
//! A move takes any number of items from one of two heaps, or the same number from both. Who wins
//! a single game has a formula, but the Grundy values have none: each is the least value missing
//! from its row, its column and its diagonal so far. Those are kept as bit sets, in bands of
//! 64 values that each column meets in rising order. The matrix is symmetric, so only the
//! positions with `a <= b` are computed and stored, at 4 bytes each.
//!
//! ```
//! use games::wythoff_matrix::WythoffMatrix;
//!
//! let matrix = WythoffMatrix::new(168, 200);
//! assert_eq!(matrix.grundy(3, 5), 0);
//! assert_eq!(matrix.grundy(168, 168), 256);
//! ```
#![doc(alias = "威佐夫博弈")]

use std::collections::VecDeque;

/// So many positions are tested together for room in a band.
const CHUNK: usize = 8;

/// The Grundy values of Wythoff's game for all heaps up to two bounds.
pub struct WythoffMatrix {
    /// How many sizes the smaller heap may have, and the larger.
    short: usize,
    long: usize,
    /// By the larger heap, then the smaller.
    values: Vec<u32>,
}

impl WythoffMatrix {
    /// The values of all positions up to `(last_a, last_b)`. O(1 + min(a, b) / 64) for each.
    ///
    /// # Panics
    /// If there are more than 10^9 positions.
    pub fn new(last_a: u64, last_b: u64) -> Self {
        let count = last_a.saturating_add(1).saturating_mul(last_b.saturating_add(1));
        assert!(count <= 1_000_000_000, "more than 10^9 positions up to ({last_a}, {last_b})");
        let (short, long) = (last_a.min(last_b) as usize + 1, last_a.max(last_b) as usize + 1);
        let mut values = Vec::with_capacity(line_start(short, long));
        let mut bands: VecDeque<Band> = VecDeque::new();
        let mut column = Column { values: Vec::new(), settled: Vec::new(), first_open: 0 };
        let mut next_value = 0;
        for b in 0..long {
            let height = short.min(b + 1);
            // The value of (a, b) is at most a + b.
            while next_value < b + height {
                bands.push_back(Band::new(next_value, b, short, long));
                next_value += 64;
            }
            if bands[0].end == b {
                bands.pop_front();
            }
            column.reset(height);
            bands.iter_mut().for_each(|band| band.deal(b, height, &mut column));
            values.extend_from_slice(&column.values[..height]);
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

/// The positions `(a, b)` of one `b`, and a chunk more that count as settled.
struct Column {
    values: Vec<u32>,
    /// All ones for a position that has its value, else 0.
    settled: Vec<u64>,
    first_open: usize,
}

impl Column {
    fn reset(&mut self, height: usize) {
        self.values.clear();
        self.values.resize(height + CHUNK, 0);
        self.settled.clear();
        self.settled.resize(height, 0);
        self.settled.resize(height + CHUNK, !0);
        self.first_open = 0;
    }
}

/// Which of 64 consecutive values each row and each diagonal has so far.
struct Band {
    first_value: u32,
    /// The column from which every row has them all.
    end: usize,
    /// By `a`; those before `first_open` are full.
    rows: Vec<u64>,
    first_open: usize,
    /// By `end - b + a`.
    diagonals: Vec<u64>,
}

impl Band {
    fn new(first_value: usize, start: usize, short: usize, long: usize) -> Self {
        // Row `a` has the value `v` by column `v + 2a`: at most `v` of its positions have a smaller
        // value, and each earlier row's `v` keeps it out of at most two more.
        let end = long.min(first_value + 64 + 2 * short);
        let (rows, diagonals) = (vec![0; short + CHUNK], vec![0; end - start + short + CHUNK]);
        Self { first_value: first_value as u32, end, rows, first_open: 0, diagonals }
    }

    /// Gives its least free value, if any, to each open position of column `b` in turn.
    fn deal(&mut self, b: usize, height: usize, column: &mut Column) {
        while column.first_open < height && column.settled[column.first_open] != 0 {
            column.first_open += 1;
        }
        while self.rows[self.first_open] == !0 {
            self.first_open += 1;
        }
        let (mut first, mut dealt) = (column.first_open.max(self.first_open), 0);
        while first < height && dealt != !0 {
            let rows = &mut self.rows[first..][..CHUNK];
            let diagonals = &mut self.diagonals[self.end - b + first..][..CHUNK];
            let settled = &mut column.settled[first..][..CHUNK];
            if (0..CHUNK).fold(!0, |all, a| all & (rows[a] | diagonals[a] | settled[a])) | dealt
                != !0
            {
                for (a, value) in column.values[first..][..CHUNK].iter_mut().enumerate() {
                    // No branch: which position finds room cannot be predicted.
                    let taken = rows[a] | diagonals[a] | settled[a] | dealt;
                    let bit = !taken & taken.wrapping_add(1);
                    let found = u64::from(bit != 0).wrapping_neg();
                    *value |= (self.first_value + bit.trailing_zeros()) & found as u32;
                    settled[a] |= found;
                    rows[a] |= bit;
                    diagonals[a] |= bit;
                    dealt |= bit;
                }
            }
            first += CHUNK;
        }
        if b < height {
            // By symmetry, row `b` so far is this column.
            self.rows[b] = dealt;
        }
    }
}

/// How many stored positions have a larger heap below `b`.
#[inline]
fn line_start(short: usize, b: usize) -> usize {
    let triangle = b.min(short);
    triangle * (triangle + 1) / 2 + (b - triangle) * short
}
