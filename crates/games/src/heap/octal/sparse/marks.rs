//! Which values each heap of a block of consecutive heaps is known to reach.

/// The heaps in a block.
pub(crate) const LANES: usize = 32;

/// Each 16 values are dealt to two *planes* of 8 by their parity under a mask, so that a plane is
/// all odd or all even. A plane has a byte for each heap, with a bit for each value.
#[derive(Default)]
pub(super) struct Marks {
    pub planes: Vec<[u8; LANES]>,
    /// By the last four bits of a value: which of the two planes has it, and at which bit.
    pub side: [u8; 16],
    pub bit: [u8; 16],
    /// The reverse, with 16 for a ninth bit.
    nibble: [[u8; 9]; 2],
}

impl Marks {
    /// No marks, for values below `bound`.
    pub fn new(mask: usize, bound: usize) -> Self {
        let planes = vec![[0; LANES]; bound / 8];
        let mut marks = Self { planes, nibble: [[16; 9]; 2], ..Self::default() };
        let mask = if mask % 16 == 0 { 8 } else { mask };
        let mut dealt = [0; 2];
        for nibble in 0..16 {
            let side = (nibble & mask).count_ones() as usize % 2;
            marks.side[nibble] = side as u8;
            marks.bit[nibble] = 1 << dealt[side];
            marks.nibble[side][dealt[side]] = nibble as u8;
            dealt[side] += 1;
        }
        marks
    }

    #[inline]
    pub fn plane_of(&self, value: usize) -> usize {
        value / 16 * 2 + usize::from(self.side[value % 16])
    }

    /// The least value of a plane.
    pub fn first_of(&self, plane: usize) -> usize {
        plane / 2 * 16 + usize::from(self.nibble[plane % 2][0])
    }

    #[inline]
    pub fn mark(&mut self, lane: usize, value: usize) {
        let plane = self.plane_of(value);
        self.planes[plane][lane] |= self.bit[value % 16];
    }

    /// The least unmarked value, given that all below `from` are marked.
    #[inline]
    pub fn least_unmarked(&self, lane: usize, from: usize) -> usize {
        let mut first = from / 16 * 16;
        for pair in self.planes[first / 8..].chunks_exact(2) {
            if pair[0][lane] & pair[1][lane] != !0 {
                let least =
                    |side: usize| self.nibble[side][pair[side][lane].trailing_ones() as usize];
                return first + usize::from(least(0).min(least(1)));
            }
            first += 16;
        }
        first
    }

    /// For each `(start, other)`, marks `values[start + lane] ^ other` in every lane.
    /// Values outside the `wanted` planes may be left unmarked.
    pub fn sweep(
        &mut self,
        wanted: &[usize],
        values: &[u16],
        options: impl Iterator<Item = (usize, u16)> + Clone,
    ) {
        #[cfg(all(feature = "simd", target_arch = "x86_64"))]
        if super::avx2::sweep(self, wanted, values, options.clone()).is_some() {
            return;
        }
        if !wanted.is_empty() {
            self.sweep_all(values, options);
        }
    }

    pub fn sweep_all(&mut self, values: &[u16], options: impl Iterator<Item = (usize, u16)>) {
        for (start, other) in options {
            for (lane, &value) in values[start..][..LANES].iter().enumerate() {
                self.mark(lane, usize::from(value ^ other));
            }
        }
    }
}

/// The first place where `rising` and the reverse of `falling`, which is as long, xor to `wanted`.
#[inline]
pub(super) fn find_pair(wanted: u16, (rising, falling): (&[u16], &[u16])) -> Option<usize> {
    #[cfg(all(feature = "simd", target_arch = "x86_64"))]
    if let Some(found) = super::avx2::find_pair(wanted, rising, falling) {
        return found;
    }
    find_pair_portably(wanted, rising, falling)
}

pub(super) fn find_pair_portably(wanted: u16, rising: &[u16], falling: &[u16]) -> Option<usize> {
    let mut chunks = rising.chunks(64).zip(falling.rchunks(64)).enumerate();
    chunks.find_map(|(chunk, (rising, falling))| {
        let mut hits = rising.iter().zip(falling.iter().rev()).map(|(a, b)| a ^ b == wanted);
        // A first pass with no early exit lets the compiler use vectors.
        let any = hits.clone().fold(false, |any, hit| any | hit);
        any.then(|| hits.position(|hit| hit))?.map(|place| 64 * chunk + place)
    })
}
