//! Grundy values of a game with a sparse space, a block of consecutive heaps at a time.
//!
//! A heap's value is the least that no move reaches. An odd value (see [`space`])
//! is out of reach if no split with a rare part gives it. An even value is nearly always within
//! reach, and the splits with a few hundred parts, the *witnesses*, show that for most; the rest
//! are searched for one by one. Options that lie wholly before the block are marked for all its
//! heaps at once. How much is marked and how much searched for is steered as the table grows,
//! and bears only on the speed.

#[cfg(all(feature = "simd", target_arch = "x86_64"))]
mod avx2;
mod marks;
mod space;

use crate::heap_game::{Rule, Table};
pub(super) use marks::LANES;
use marks::{Marks, find_pair};
use space::Space;
use std::cmp::Reverse;

/// So many searches cost about as much as the deeper sweep of a plane that would spare them.
const SEARCHES_PER_PLANE: usize = 2;

/// The option of heap `n` that leaves `part`, which may be empty, and `n - back`.
#[derive(Clone, Copy)]
struct Loose {
    back: usize,
    part_value: u16,
    /// The heap at which this would be a forbidden split into halves, or 0.
    not_at: usize,
}

impl Loose {
    #[inline]
    fn new(rule: Rule, part: usize, values: &[u16]) -> Self {
        let back = rule.take as usize + part;
        let not_at = if rule.has(Rule::UNEQUAL) { back + part } else { 0 };
        Self { back, part_value: values[part], not_at }
    }

    /// Its value for the heap after `values`, if that heap has it.
    #[inline]
    fn value(self, values: &[u16]) -> Option<usize> {
        let other = values.len().checked_sub(self.back).filter(|&other| other > 0)?;
        (values.len() != self.not_at).then(|| usize::from(values[other] ^ self.part_value))
    }
}

/// How many witnesses a plane is swept with, steered by the searches that it still needed.
#[derive(Clone, Copy, Default)]
struct Effort {
    depth: usize,
    searches: usize,
}

pub(super) struct Sparse {
    space: Space,
    marks: Marks,
    efforts: Vec<Effort>,
    /// The rare splits are swept for values below this; those above are looked for one by one.
    reach: usize,
    passed_reach: usize,
    /// The rules that split, and those that have so few options yet that all are marked.
    splitting: Vec<Rule>,
    young: Vec<Rule>,
    /// The options that must not be missed, but cannot be marked for the whole block at once.
    loose: Vec<Loose>,
    /// The parts whose splits are swept for even values, each plane using so many from the front.
    witnesses: Vec<u32>,
    /// Room to list the planes of a sweep.
    planes: Vec<usize>,
}

impl Sparse {
    /// For the heaps after `values`, which are whole blocks, up to the first that is worth
    /// `bound`, a power of two above all so far.
    pub fn find(rules: &[Rule], values: &[u16], bound: usize) -> Option<Self> {
        let space = Space::best(rules, values, bound)?;
        Some(Self {
            marks: Marks::new(space.mask, bound),
            space,
            efforts: vec![Effort::default(); bound / 8],
            reach: bound,
            passed_reach: 0,
            splitting: Vec::new(),
            young: Vec::new(),
            loose: Vec::new(),
            witnesses: Vec::new(),
            planes: Vec::new(),
        })
    }

    /// Whether so many of `len` heaps are rare that another space, or none, would do better.
    pub fn is_crowded(&self, len: usize) -> bool {
        self.space.rare.len() > len / 6
    }

    /// Adds the next heap to the table.
    #[inline]
    pub fn push_value(&mut self, rules: &[Rule], table: &mut Table) {
        let heap = table.len();
        if heap % LANES == 0 {
            self.start_block(rules, &table.low);
        }
        let value = self.next_value(table);
        table.push(value);
        if self.space.record(heap, value) {
            let splits = self.splitting.iter().map(|&rule| Loose::new(rule, heap, &table.low));
            self.loose.extend(splits);
        }
    }

    fn start_block(&mut self, rules: &[Rule], values: &[u16]) {
        let start = values.len();
        self.marks.planes.fill([0; LANES]);
        self.loose.clear();
        let below = |end: usize| rules.partition_point(|rule| rule.take < end as u64);
        let (old, young) =
            rules[..below(start + LANES)].split_at(below(start.saturating_sub(2 * LANES)));
        young.clone_into(&mut self.young);
        self.splitting.clear();
        self.splitting.extend(old.iter().filter(|rule| rule.has(Rule::TWO_HEAPS)));
        let whole = old.iter().filter(|rule| rule.has(Rule::ONE_HEAP));
        self.loose.extend(whole.map(|&rule| Loose::new(rule, 0, values)));
        self.sweep_rare(values);
        self.sweep_witnesses(values);
    }

    /// The splits with a rare part.
    fn sweep_rare(&mut self, values: &[u16]) {
        let Self { space, marks, planes, .. } = self;
        // Settles where a block looks for about one value above the reach.
        self.reach = (self.reach + std::mem::take(&mut self.passed_reach)).saturating_sub(1);
        let odd = |plane: &usize| space.parity.is_some() || space.is_odd(0, marks.first_of(*plane));
        planes.clear();
        planes.extend((0..marks.planes.len().min(self.reach.div_ceil(16) * 2)).filter(odd));
        for &rule in &self.splitting {
            let rest = values.len() - rule.take as usize;
            let mut rare = &space.rare[..];
            let mut below = |end: usize| {
                let taken;
                (taken, rare) = rare.split_at(rare.partition_point(|&part| (part as usize) < end));
                taken.iter().map(|&part| part as usize)
            };
            // The other part may be in the block, as large as this one, or not there at all.
            let (near, small) = (below(LANES), below(rest / 2));
            let (halves, large) = (below(rest / 2 + LANES), below(rest));
            let loose = near.chain(halves).chain(below(usize::MAX));
            self.loose.extend(loose.map(|part| Loose::new(rule, part, values)));
            for parts in [small, large] {
                if parts.len() > 0 {
                    marks.sweep(planes, values, parts.map(|part| (rest - part, values[part])));
                }
            }
        }
    }

    /// The splits with a witness, for each plane as many as pay.
    fn sweep_witnesses(&mut self, values: &[u16]) {
        let Self { efforts, planes, witnesses, .. } = self;
        planes.clear();
        for (plane, effort) in efforts.iter_mut().enumerate() {
            let step = effort.depth / 16 + 2;
            effort.depth = if std::mem::take(&mut effort.searches) > SEARCHES_PER_PLANE {
                (effort.depth + step).min(values.len() / 16)
            } else {
                effort.depth.saturating_sub(step)
            };
            // With a smaller part, the other would lie in the block.
            witnesses.extend((LANES + witnesses.len()) as u32..(LANES + effort.depth) as u32);
            planes.extend((effort.depth > 0).then_some(plane));
        }
        planes.sort_unstable_by_key(|&plane| Reverse(efforts[plane].depth));
        // Planes drop out four at a time, as a sweep of fewer is hardly faster.
        let mut done = 0;
        for first in (0..planes.len()).step_by(4).rev() {
            let depth = efforts[planes[first]].depth;
            for rule in &self.splitting {
                let rest = values.len() - rule.take as usize;
                let parts = witnesses[done..depth].iter().map(|&part| part as usize);
                let options =
                    parts.filter(|&part| 2 * part < rest).map(|part| (rest - part, values[part]));
                self.marks.sweep(&planes[..planes.len().min(first + 4)], values, options);
            }
            done = depth;
        }
    }

    fn next_value(&mut self, table: &Table) -> usize {
        let values = &table.low[..];
        let (heap, lane) = (values.len(), values.len() % LANES);
        for &rule in &self.young {
            table.options(rule, heap).for_each(|value| self.marks.mark(lane, value));
        }
        // A few loose options are quicker to look through than to mark.
        let few = self.loose.len() <= 2 * LANES;
        if !few {
            let options = self.loose.iter().filter_map(|loose| loose.value(values));
            options.for_each(|value| self.marks.mark(lane, value));
        }
        let mut value = 0;
        loop {
            value = self.marks.least_unmarked(lane, value);
            let gives = |loose: &Loose| loose.value(values) == Some(value);
            let reached = if value == 8 * self.marks.planes.len() {
                false
            } else if few && self.loose.iter().any(gives) {
                true
            } else if !self.space.is_odd(heap, value) {
                self.search(value, table)
            } else if value >= self.reach.next_multiple_of(16) {
                self.passed_reach += 1;
                let rare = || self.space.rare.iter().map(|&part| part as usize);
                let mut rules = self.splitting.iter();
                rules.any(|&rule| rare().any(|part| gives(&Loose::new(rule, part, values))))
            } else {
                false
            };
            if !reached {
                return value;
            }
            self.marks.mark(lane, value);
        }
    }

    /// Whether any split reaches `value`.
    fn search(&mut self, value: usize, table: &Table) -> bool {
        let effort = &mut self.efforts[self.marks.plane_of(value)];
        effort.searches += 1;
        let heap = table.len();
        let found = self.splitting.iter().find_map(|rule| {
            let parts = 1..rule.smaller_parts(heap as u64).end as usize;
            find_pair(value as u16, table.splits(heap - rule.take as usize, parts))
        });
        // A part that gives a hard value once is likely to again, so it replaces some witness.
        if let Some(index) = found.filter(|&index| index >= LANES && effort.depth > 0) {
            self.witnesses[(heap + index) % effort.depth] = index as u32 + 1;
        }
        found.is_some()
    }
}
