//! The Grundy values found so far.

use super::Rule;
use std::ops::Range;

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

    /// The value of each option that `rule` gives `heap`.
    #[inline]
    pub fn options(&self, rule: Rule, heap: usize) -> impl Iterator<Item = usize> + '_ {
        let parts = rule.smaller_parts(heap as u64).map(|part| part as usize);
        parts.map(move |part| self.get(part) ^ self.get(heap - rule.take as usize - part))
    }

    /// The low halves of the values of `parts`, and in reverse of the heaps that add up with them to `rest`.
    #[inline]
    pub fn splits(&self, rest: usize, parts: Range<usize>) -> (&[u16], &[u16]) {
        (&self.low[parts.clone()], &self.low[rest + 1 - parts.end..rest + 1 - parts.start])
    }

    /// A bit for each of the 64 heaps from `first` that has this value.
    #[inline]
    pub fn matches(&self, first: usize, value: usize) -> u64 {
        let bits = |halves: &[u16], half: usize| {
            let mut equal = [u8::from(half == 0); 64];
            for (equal, &found) in equal.iter_mut().zip(halves.get(first..).unwrap_or_default()) {
                *equal = u8::from(found == half as u16);
            }
            // The product gathers the lowest bits of eight bytes in its top byte.
            equal.chunks_exact(8).rfold(0, |bits, eight| {
                let eight = u64::from_le_bytes(eight.try_into().expect("eight bytes"));
                bits << 8 | eight.wrapping_mul(0x0102_0408_1020_4080) >> 56
            })
        };
        let narrow = self.high.is_empty() && value >> 16 == 0;
        bits(&self.low, value & 0xffff) & if narrow { !0 } else { bits(&self.high, value >> 16) }
    }

    /// Makes room for `len` heaps. Growing by an eighth keeps small steps cheap and little to spare.
    pub fn reserve(&mut self, len: usize) {
        if len > self.low.capacity() {
            self.low.reserve_exact((len - self.len()).max(self.len() / 8));
        }
    }

    /// Adds `count` heaps, to be [`set`](Self::set).
    pub fn grow(&mut self, count: usize) {
        self.reserve(self.len() + count);
        self.low.resize(self.len() + count, 0);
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn matches_both_halves_of_a_value() {
        let mut table = Table::default();
        let value = |heap: usize| if heap < 100 { heap % 3 * 65_536 + heap % 2 } else { heap % 2 };
        (0..192).for_each(|heap| table.push(value(heap)));
        for (first, wanted) in
            [0, 64, 128].into_iter().flat_map(|first| (0..6).map(move |at| (first, value(at))))
        {
            let expected = (0..64).map(|bit| u64::from(value(first + bit) == wanted) << bit).sum();
            assert_eq!(table.matches(first, wanted), expected);
        }
    }
}
