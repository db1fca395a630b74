//! Grundy values by a pass over all the options of each heap.

#[cfg(all(feature = "simd", target_arch = "x86_64"))]
mod avx2;

use crate::heap_game::{Rule, Table};

pub(super) struct Dense {
    /// What the moves take that may leave one heap, rising.
    whole: Vec<usize>,
    splitting: Vec<Rule>,
    /// 1 for each value that the heap reaches, else 0.
    seen: Vec<u8>,
    /// A guess that few values pass. Only options below it need to be found.
    reach: usize,
}

impl Dense {
    pub fn new(rules: &[Rule]) -> Self {
        let with = |bit| rules.iter().copied().filter(move |rule| rule.has(bit));
        let whole = with(Rule::ONE_HEAP).map(|rule| rule.take as usize).collect();
        Self { whole, splitting: with(Rule::TWO_HEAPS).collect(), seen: Vec::new(), reach: 0 }
    }

    /// The value of the heap after the table's last. `bound` is a power of two above those in it.
    pub fn next_value(&mut self, rules: &[Rule], table: &Table, bound: usize) -> usize {
        let heap = table.len();
        self.seen.clear();
        self.seen.resize(bound.max(128), 0);
        let all = rules.binary_search_by_key(&(heap as u64), |rule| rule.take);
        self.seen[0] = all.is_ok_and(|at| rules[at].has(Rule::NOTHING)).into();
        for &take in self.whole.iter().take_while(|&&take| take < heap) {
            self.seen[table.get(heap - take)] = 1;
        }
        let limit = (self.reach / 128 * 128 + 128).min(self.seen.len());
        let skipped_some = self.mark_splits(table, Some(limit));
        let mut value = mex_of_marks(&self.seen);
        if value >= limit && skipped_some {
            self.mark_splits(table, None);
            value = mex_of_marks(&self.seen);
        }
        // Settles where about one heap in 64 passes the limit.
        self.reach = if value >= limit { self.reach + 64 } else { self.reach.saturating_sub(1) };
        value
    }

    /// Marks the splits, or at least those worth less than `limit`. Tells whether it may have skipped any.
    fn mark_splits(&mut self, table: &Table, limit: Option<usize>) -> bool {
        let (heap, mut done, mut skipped_some) = (table.len(), 0, false);
        for &rule in self.splitting.iter().take_while(|rule| rule.take < heap as u64) {
            if !table.high.is_empty() {
                table.options(rule, heap).for_each(|value| self.seen[value] = 1);
                continue;
            }
            let (mut first, end) = (1, rule.smaller_parts(heap as u64).end as usize);
            while first < end {
                // New values thin out as the options go by, so the stretches double.
                let warm_up = limit.map_or(heap, |limit| 2 * limit);
                let parts = first..end.min(first + done.max(warm_up));
                let (rising, falling) = table.splits(heap - rule.take as usize, parts.clone());
                let limit = limit.filter(|_| done >= warm_up);
                skipped_some |= mark_pairs(&mut self.seen, limit, rising, falling);
                (first, done) = (parts.end, done + parts.len());
            }
        }
        skipped_some
    }
}

/// Marks the xors of `rising` with the reverse of `falling`. With a `limit`, few are expected to
/// be new, and those from the limit on may be skipped: it tells whether they were.
#[inline]
fn mark_pairs(seen: &mut [u8], limit: Option<usize>, rising: &[u16], falling: &[u16]) -> bool {
    #[cfg(all(feature = "simd", target_arch = "x86_64"))]
    if limit.and_then(|limit| avx2::mark_new(seen, limit, rising, falling)).is_some() {
        return true;
    }
    let _ = limit;
    let mut values = [0; 128];
    for (rising, falling) in rising.chunks(128).zip(falling.rchunks(128)) {
        for (value, (a, b)) in values.iter_mut().zip(rising.iter().zip(falling.iter().rev())) {
            *value = a ^ b;
        }
        mark(seen, &values[..rising.len()]);
    }
    false
}

#[inline(always)]
fn mark(seen: &mut [u8], values: &[u16]) {
    // The length is a power of two above every value, so the mask only spares the bounds checks.
    let Some(mask) = seen.len().checked_sub(1) else { return };
    let eights = values.chunks_exact(8);
    eights.remainder().iter().for_each(|&value| seen[usize::from(value) & mask] = 1);
    for eight in eights {
        // Loads first: where loads may not overtake stores, each would wait for the one before.
        let places: [usize; 8] = std::array::from_fn(|at| usize::from(eight[at]) & mask);
        places.into_iter().for_each(|place| seen[place] = 1);
    }
}

fn mex_of_marks(seen: &[u8]) -> usize {
    let full = seen.chunks_exact(8).take_while(|&chunk| chunk == [1; 8]).count();
    8 * full + seen[8 * full..].iter().take_while(|&&seen| seen == 1).count()
}
