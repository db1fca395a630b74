//! For each vertex, the values that its successors have, and how many have none yet.

/// The most moves whose tally fits one word: a count, a bit for each value, and `SPILLED`.
const INLINE_MOVES: u32 = 25;
const COUNT_BITS: u32 = 5;
const COUNT: u32 = (1 << COUNT_BITS) - 1;
/// Marks a word that holds an index into `spill` instead.
const SPILLED: u32 = 1 << 31;

/// With d moves the mex is at most d, so larger values need no bit.
pub(super) struct Tallies {
    /// One word a vertex, so that more of the graph stays in the cache.
    words: Vec<u32>,
    /// For each vertex with many moves: the count, the number of moves, then the bits.
    spill: Vec<u32>,
}

impl Tallies {
    pub(super) fn new(degrees: Vec<u32>) -> Self {
        let size = |moves: u32| if moves > INLINE_MOVES { 3 + moves as usize / 32 } else { 0 };
        let mut spill = vec![0; degrees.iter().map(|&moves| size(moves)).sum()];
        let (mut words, mut start) = (degrees, 0);
        for word in words.iter_mut().filter(|moves| **moves > INLINE_MOVES) {
            let moves = std::mem::replace(word, SPILLED | start as u32);
            spill[start..start + 2].fill(moves);
            start += size(moves);
        }
        Self { words, spill }
    }

    /// Records the value of one successor of `vertex`, and tells whether that was the last.
    #[inline]
    pub(super) fn record(&mut self, vertex: usize, value: u32) -> bool {
        let word = &mut self.words[vertex];
        if *word < SPILLED {
            *word = (*word - 1) | if value < INLINE_MOVES { 1 << COUNT_BITS << value } else { 0 };
            return *word & COUNT == 0;
        }
        let start = (*word ^ SPILLED) as usize;
        if value < self.spill[start + 1] {
            self.spill[start + 2 + value as usize / 32] |= 1 << (value % 32);
        }
        self.spill[start] -= 1;
        self.spill[start] == 0
    }

    /// Whether some successor of `vertex` has no value yet.
    #[inline]
    pub(super) fn is_open(&self, vertex: usize) -> bool {
        match self.words[vertex] {
            word @ SPILLED.. => self.spill[(word ^ SPILLED) as usize] > 0,
            word => word & COUNT > 0,
        }
    }

    /// The least value that was not recorded for `vertex`.
    #[inline]
    pub(super) fn mex(&self, vertex: usize) -> u32 {
        match self.words[vertex] {
            word @ SPILLED.. => {
                let bits = &self.spill[(word ^ SPILLED) as usize + 2..];
                let full = bits.iter().take_while(|&&bits| bits == u32::MAX).count();
                32 * full as u32 + bits[full].trailing_ones()
            }
            word => (word >> COUNT_BITS).trailing_ones(),
        }
    }
}
