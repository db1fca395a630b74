//! The Grundy values that one position's moves reach, in a table that all positions share.

/// A value is marked while its byte equals `stamp`, so a new stamp unmarks them all.
pub(crate) struct Marks {
    /// Its length is a power of two above every mex so far, and so above every xor of them.
    pub bytes: Vec<u8>,
    pub stamp: u8,
}

impl Marks {
    pub fn new() -> Self {
        Self { bytes: vec![0; 64], stamp: 0 }
    }

    /// Unmarks every value.
    #[inline]
    pub fn reset(&mut self) {
        if self.stamp == u8::MAX {
            self.bytes.fill(0);
            self.stamp = 0;
        }
        self.stamp += 1;
    }

    /// The least unmarked value, for which the table then has room.
    #[inline]
    pub fn mex(&mut self) -> usize {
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
}
