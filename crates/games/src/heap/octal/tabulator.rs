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
                // The next block may have a sparse space again, with room for the larger values.
                self.bound *= 2;
                (self.sparse, self.review_at) = (None, self.review_at.min(heap.max(16 * LANES)));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_pass_65535() {
        // The first heaps are Nim heaps, as a split is never worth more than its parts together.
        let leaves = |take| if take == 1 { 7 } else { 3 };
        let rules: Vec<Rule> =
            (1..=65_540).map(|take| Rule { take, leaves: leaves(take) }).collect();
        let mut table = Table::default();
        (0..65_530).for_each(|heap| table.push(heap));
        let mut tabulator = Tabulator { bound: 65_536, ..Tabulator::new(&rules) };
        tabulator.extend(&rules, &mut table, 65_570);
        for heap in 65_530..65_570usize {
            let whole = (heap.saturating_sub(65_540)..heap).map(|rest| table.get(rest));
            let split = (1..heap - 1).map(|part| table.get(part) ^ table.get(heap - 1 - part));
            let expected = crate::mex::mex(whole.chain(split).map(|value| value as u64));
            assert_eq!(table.get(heap) as u64, expected);
        }
        assert_eq!(table.get(65_540), 65_540);
    }
}
