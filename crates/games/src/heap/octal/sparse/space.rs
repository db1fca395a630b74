//! The sparse space of a game: a split of its heaps into common and rare.
//!
//! Call a value *odd* at a heap if it has an odd number of bits under a mask, and a heap *common*
//! if its own value is odd. Two common parts never xor to an odd value, so the few splits with a
//! rare part reach all the odd values that any split reaches. Any mask gives right answers; a
//! good one gives few rare heaps.

use crate::heap_game::Rule;

pub(super) struct Space {
    pub mask: usize,
    /// If set, heaps of the other parity than this count one more bit.
    pub parity: Option<usize>,
    /// The rare heaps above 0, rising.
    pub rare: Vec<u32>,
}

impl Space {
    /// The space with the fewest rare heaps, if those are few. `bound` is a power of two above all values.
    pub fn best(rules: &[Rule], values: &[u16], bound: usize) -> Option<Self> {
        // The parts add up to the heap less the take, so the heap's parity can only
        // count if every split takes a number of the same parity.
        let mut takes =
            rules.iter().filter(|rule| rule.has(Rule::TWO_HEAPS)).map(|rule| rule.take % 2);
        let first = takes.next()?;
        let masks = if takes.all(|take| take == first) { 2 * bound } else { bound };
        let parity = first as usize;

        // The Walsh-Hadamard transform turns counts of values into rare less common, for every mask.
        let mut excess = vec![0i32; 2 * bound];
        for (heap, &value) in values.iter().enumerate() {
            excess[(heap + parity) % 2 * bound + usize::from(value)] += 1;
        }
        for half in (0..=bound.ilog2()).map(|level| 1 << level) {
            for pair in excess.chunks_exact_mut(2 * half) {
                let (low, high) = pair.split_at_mut(half);
                for (low, high) in low.iter_mut().zip(high) {
                    (*low, *high) = (*low + *high, *low - *high);
                }
            }
        }
        let best = (0..masks).filter(|mask| mask % bound != 0).min_by_key(|&mask| excess[mask]);
        // With more than an eighth of the heaps rare, a plain search does as well.
        let few = |&mask: &usize| excess[mask] < -((values.len() / 4 * 3) as i32);
        let best = best.filter(few)?;
        let mut space =
            Self { mask: best % bound, parity: (best >= bound).then_some(parity), rare: vec![] };
        for (heap, &value) in values.iter().enumerate().skip(1) {
            space.record(heap, value.into());
        }
        Some(space)
    }

    #[inline]
    pub fn is_odd(&self, heap: usize, value: usize) -> bool {
        let extra = self.parity.map_or(0, |parity| heap + parity);
        ((value & self.mask).count_ones() as usize + extra) % 2 == 1
    }

    /// Takes note of the next heap, and tells whether it joined the rare ones.
    #[inline]
    pub fn record(&mut self, heap: usize, value: usize) -> bool {
        let rare = !self.is_odd(heap, value);
        if rare {
            self.rare.push(heap as u32);
        }
        rare
    }
}
