//! The Grundy values found so far.

/// Two bytes a heap, and two more only once some value needs them.
#[derive(Default)]
pub(crate) struct Table {
    /// The low half of each value.
    pub low: Vec<u16>,
    /// The high halves, as far as the last that is not 0.
    pub high: Vec<u16>,
}

impl Table {
    #[inline]
    pub fn len(&self) -> usize {
        self.low.len()
    }

    #[inline]
    pub fn get(&self, heap: usize) -> usize {
        usize::from(self.low[heap]) | self.high.get(heap).map_or(0, |&high| usize::from(high) << 16)
    }

    /// Gives a heap its value, for the first time.
    #[inline]
    pub fn set(&mut self, heap: usize, value: usize) {
        self.low[heap] = value as u16;
        if value >> 16 != 0 {
            self.high.resize(self.high.len().max(heap + 1), 0);
            self.high[heap] = (value >> 16) as u16;
        }
    }

    #[inline]
    pub fn push(&mut self, value: usize) {
        self.low.push(0);
        self.set(self.len() - 1, value);
    }
}
