//! Grundy values of games that may split heaps, by whichever method suits the values so far.

use super::dense::Dense;
use super::sparse::{LANES, Sparse};
use crate::heap_game::{Rule, Table};

pub(super) struct Tabulator {
    dense: Dense,
    /// Takes over while the game has a sparse space.
    sparse: Option<Sparse>,
    /// The heap at which a sparse space is looked for anew.
    review_at: usize,
    /// A power of two above every value so far, and so above every xor of two.
    bound: usize,
}

impl Tabulator {
    pub fn new(rules: &[Rule]) -> Self {
        Self { dense: Dense::new(rules), sparse: None, review_at: 16 * LANES, bound: 16 }
    }

    pub fn extend(&mut self, rules: &[Rule], table: &mut Table, len: usize) {
        table.reserve(len);
        for heap in table.len()..len {
            let crowded = || self.sparse.as_ref().is_some_and(|sparse| sparse.is_crowded(heap));
            if heap % LANES == 0 && table.high.is_empty() && (heap >= self.review_at || crowded()) {
                self.review_at = (heap + heap / 2).next_multiple_of(LANES);
                self.sparse = Sparse::find(rules, &table.low, self.bound);
            }
            match &mut self.sparse {
                Some(sparse) => sparse.push_value(rules, table),
                None => table.push(self.dense.next_value(rules, table, self.bound)),
            }
            if table.get(heap) == self.bound {
                self.bound *= 2;
                (self.sparse, self.review_at) = (None, self.review_at.min(heap.max(16 * LANES)));
            }
        }
    }
}
