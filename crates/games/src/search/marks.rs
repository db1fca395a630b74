//! The Grundy values that one position's moves reach.
//!
//! While every value so far is below 64, the marks are the bits of a word. After that they are in
//! a table that all positions share.

/// A value is marked while its byte equals `stamp`, so a new stamp unmarks them all.
#[derive(Default)]
pub(crate) struct Marks {
    /// Empty while a word will do. Then its length is a power of two above every mex so far, and
    /// so above every xor of them.
    pub bytes: Vec<u8>,
    pub stamp: u8,
}

impl Marks {
    /// Unmarks every value.
    #[inline]
    pub fn reset(&mut self) {
        if self.stamp == u8::MAX {
            self.bytes.fill(0);
            self.stamp = 0;
        }
        self.stamp += 1;
    }

    /// The marks so far, of which `word` has those that found no table. If they are `complete`,
    /// the window has a mex.
    #[inline(always)]
    pub fn window(&mut self, word: u64, complete: bool) -> Window {
        if self.bytes.is_empty() {
            if word != u64::MAX {
                return Window { start: 0, marked: word };
            }
            self.bytes = vec![self.stamp; 64];
        }
        let mex = self.mex();
        if complete { Window { start: mex, marked: 0 } } else { self.window_at(mex / 64 * 64) }
    }

    /// The least unmarked value, for which the table then has room.
    #[inline]
    fn mex(&mut self) -> usize {
        let marked = u64::from_le_bytes([self.stamp; 8]);
        for (index, word) in self.bytes.chunks_exact(8).enumerate() {
            let gaps = marked ^ u64::from_le_bytes(word.try_into().expect("a chunk has 8 bytes"));
            if gaps != 0 {
                return 8 * index + gaps.trailing_zeros() as usize / 8;
            }
        }
        let mex = self.bytes.len();
        self.bytes.resize(2 * mex, 0);
        mex
    }

    fn window_at(&self, start: usize) -> Window {
        let mut marked = 0;
        for (index, bytes) in self.bytes[start..start + 64].chunks_exact(8).enumerate() {
            let flags =
                u64::from_le_bytes(std::array::from_fn(|i| (bytes[i] == self.stamp).into()));
            // The product gathers the low bit of each byte in the top byte.
            marked |= flags.wrapping_mul(0x0102_0408_1020_4080) >> 56 << (8 * index);
        }
        Window { start, marked }
    }
}

/// The marks of one position: all values below `start`, and a bit for each of the next 64.
#[derive(Clone, Copy)]
pub(crate) struct Window {
    start: usize,
    marked: u64,
}

impl Window {
    /// Tells nothing of the mex.
    pub const FULL: Self = Self { start: 0, marked: u64::MAX };

    #[inline(always)]
    pub fn mark(&mut self, value: usize) {
        if let Some(bit @ ..=63) = value.checked_sub(self.start) {
            self.marked |= 1 << bit;
        }
    }

    /// The least unmarked value, unless it lies beyond the window.
    #[inline(always)]
    pub fn mex(self) -> Option<usize> {
        (self.marked != u64::MAX).then(|| self.start + self.marked.trailing_ones() as usize)
    }
}
