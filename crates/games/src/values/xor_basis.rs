//! A basis under xor: which values some of the piles can make, and which piles make them.
//!
//! Piles are independent if no non-empty subset has xor 0, so that the opponent cannot leave a
//! lost Nim position by discarding some. Inserting piles from the most valuable down, and keeping
//! those that [`XorBasis::insert`] accepts, gives the most valuable independent set.
//!
//! Each basis vector owns its top bit, its pivot, which no other vector has. So the pivots in a
//! value tell at once which vectors it needs, and values are ordered as their pivots are.
//!
//! ```
//! use games::xor_basis::XorBasis;
//!
//! let mut basis = XorBasis::new();
//! assert!(basis.insert(6) && basis.insert(5));
//! assert!(!basis.insert(3));
//! assert_eq!((basis.rank(), basis.max_xor(0), basis.nth(1)), (2, 6, Some(3)));
//! ```
#![doc(alias = "线性基")]

/// The xors of all subsets of the values inserted, the empty one included. Every operation takes
/// at most 64 steps. Two bases are equal if they make the same values.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct XorBasis {
    pivots: u64,
    /// Each pivot's vector, without the pivot.
    tails: [u64; 64],
    /// The pivots whose tail is not 0. Near full rank there are few.
    tailed: u64,
}

impl XorBasis {
    /// The basis that makes only 0.
    pub fn new() -> Self {
        Self { pivots: 0, tails: [0; 64], tailed: 0 }
    }

    /// Adds `value`, and tells whether it is independent of the values before it.
    #[inline]
    pub fn insert(&mut self, value: u64) -> bool {
        let vector = self.min_xor(value);
        let Some(pivot) = vector.checked_ilog2() else { return false };
        for other in bits(self.tailed) {
            self.tails[other] ^= vector * ((self.tails[other] >> pivot) & 1);
            self.tailed ^= u64::from(self.tails[other] == 0) << other;
        }
        self.pivots |= 1 << pivot;
        self.tails[pivot as usize] = vector ^ (1 << pivot);
        self.tailed |= u64::from(vector != 1 << pivot) << pivot;
        true
    }

    /// Whether some subset has xor `value`.
    #[inline]
    pub fn contains(&self, value: u64) -> bool {
        self.min_xor(value) == 0
    }

    /// The number of independent values. The subsets have 2^rank different xors.
    pub fn rank(&self) -> u32 {
        self.pivots.count_ones()
    }

    /// The least xor of `value` and a subset.
    #[inline]
    pub fn min_xor(&self, value: u64) -> u64 {
        bits(value & self.tailed).fold(value & !self.pivots, |xor, pivot| xor ^ self.tails[pivot])
    }

    /// The greatest xor of `value` and a subset.
    #[inline]
    pub fn max_xor(&self, value: u64) -> u64 {
        !self.min_xor(!value)
    }

    /// The xor at `index` among the different xors in increasing order, where 0 is at index 0.
    pub fn nth(&self, mut index: u64) -> Option<u64> {
        let mut xor = 0;
        for pivot in bits(self.pivots) {
            xor ^= (self.tails[pivot] | (1 << pivot)) * (index & 1);
            index >>= 1;
        }
        (index == 0).then_some(xor)
    }
}

impl Default for XorBasis {
    fn default() -> Self {
        Self::new()
    }
}

impl Extend<u64> for XorBasis {
    fn extend<I: IntoIterator<Item = u64>>(&mut self, values: I) {
        for value in values {
            self.insert(value);
        }
    }
}

impl FromIterator<u64> for XorBasis {
    fn from_iter<I: IntoIterator<Item = u64>>(values: I) -> Self {
        let mut basis = Self::new();
        basis.extend(values);
        basis
    }
}

/// The increasing indices of some piles whose xor is `target`, if there are such. For target 0
/// that is no piles; see [`zero_subset`]. O(64 n).
///
/// ```
/// assert_eq!(games::xor_basis::subset(&[6, 8, 5], 3), Some(vec![0, 2]));
/// assert_eq!(games::xor_basis::subset(&[6, 8, 5], 1), None);
/// ```
pub fn subset(piles: &[u64], mut target: u64) -> Option<Vec<usize>> {
    let mut basis = XorBasis::new();
    let mut independent = Vec::new();
    for (index, &pile) in piles.iter().enumerate() {
        if !basis.contains(pile) {
            independent.push((index, basis.clone()));
            basis.insert(pile);
        }
    }
    // A pile is needed exactly if those before it cannot make what is left.
    let mut chosen = Vec::new();
    for (index, before) in independent.iter().rev() {
        if !before.contains(target) {
            target ^= piles[*index];
            chosen.push(*index);
        }
    }
    chosen.reverse();
    (target == 0).then_some(chosen)
}

/// The increasing indices of one or more piles whose xor is 0, unless the piles are independent.
/// Keeping just these leaves a lost Nim position. Looks at 65 piles at most.
///
/// ```
/// assert_eq!(games::xor_basis::zero_subset(&[6, 8, 5, 3]), Some(vec![0, 2, 3]));
/// assert_eq!(games::xor_basis::zero_subset(&[6, 8, 5]), None);
/// ```
pub fn zero_subset(piles: &[u64]) -> Option<Vec<usize>> {
    let mut basis = XorBasis::new();
    let last = piles.iter().position(|&pile| !basis.insert(pile))?;
    let mut chosen = subset(&piles[..last], piles[last])?;
    chosen.push(last);
    Some(chosen)
}

/// The places of the set bits, from the lowest.
#[inline]
fn bits(mut mask: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = mask.trailing_zeros() as usize;
        mask &= mask.checked_sub(1)?;
        Some(place)
    })
}
