//! Values in an array, by the caller's numbers.

use super::Memo;

/// Maps positions to small numbers. Any closure `Fn(&P) -> usize` does.
pub trait Numbering<P> {
    /// The number of `position`.
    fn number(&self, position: &P) -> usize;
}

impl<P, N: Fn(&P) -> usize> Numbering<P> for N {
    #[inline(always)]
    fn number(&self, position: &P) -> usize {
        self(position)
    }
}

/// An array that grows to the largest number met. Positions with one number are one position.
///
/// # Panics
/// On a number of 2^30 or more, which would take gigabytes.
pub struct Numbered<N, V> {
    numbering: N,
    values: Vec<Option<V>>,
}

impl<N, V: Copy> Numbered<N, V> {
    pub(crate) fn new(numbering: N) -> Self {
        Self { numbering, values: Vec::new() }
    }

    #[cold]
    fn make_room(&mut self, number: usize) {
        assert!(number < 1 << 30, "position numbers need over 2^30 slots: hash them with `new`");
        let len = (number + 64).min(1 << 30);
        if len / 8 > self.values.len() {
            // Unlike `resize`, a new array leaves its pages untouched until a position needs them.
            let old = std::mem::replace(&mut self.values, vec![None; len]);
            self.values[..old.len()].copy_from_slice(&old);
        }
        self.values.resize(len, None);
    }
}

impl<P, N: Numbering<P>, V: Copy> Memo<P, V> for Numbered<N, V> {
    #[inline(always)]
    fn find(&self, position: &P) -> Option<usize> {
        Some(self.numbering.number(position))
    }

    #[inline(always)]
    fn enter(&mut self, position: &P) -> usize {
        let number = self.numbering.number(position);
        if number >= self.values.len() {
            self.make_room(number);
        }
        number
    }

    #[inline(always)]
    fn get(&self, slot: usize) -> Option<V> {
        *self.values.get(slot)?
    }

    #[inline(always)]
    fn set(&mut self, slot: usize, value: V) {
        self.values[slot] = Some(value);
    }

    fn clear(&mut self) {
        self.values.clear();
    }
}
