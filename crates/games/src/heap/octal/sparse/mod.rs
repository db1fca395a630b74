//! Grundy values of a game with a sparse space, a block of consecutive heaps at a time.
//!
//! A heap's value is the least that no move reaches. An odd value (see [`space`])
//! is out of reach if no split with a rare part gives it. An even value is nearly always within
//! reach, and the first few hundred splits show that for most; the rest are searched for one by
//! one. Options that lie wholly before the block are marked for all its heaps at once.

#[cfg(all(feature = "simd", target_arch = "x86_64"))]
mod avx2;
mod marks;
mod space;

use crate::heap_game::{Rule, Table};
pub(super) use marks::LANES;
use marks::{Marks, any_pair};
use space::Space;
use std::cmp::Reverse;

/// So many searches cost about as much as the deeper sweep of a plane that would spare them.
const SEARCHES_PER_PLANE: usize = 8;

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

    #[inline]
    fn mark(self, marks: &mut Marks, values: &[u16]) {
        let heap = values.len();
        if heap > self.back && heap != self.not_at {
            marks.mark(heap % LANES, usize::from(values[heap - self.back] ^ self.part_value));
        }
    }
}

/// How far the splits of a plane are swept, steered by what the blocks before needed.
#[derive(Clone, Copy, Default)]
struct Effort {
    wanted_depth: usize,
    /// The smaller parts from `LANES` to `LANES + depth` are swept in this block.
    depth: usize,
    searches: usize,
}

pub(super) struct Sparse {
    space: Space,

    marks: Marks,
    efforts: Vec<Effort>,
    /// The rare splits are swept for values below this; a heap that passes it marks its own.
    reach: usize,
    passed_reach: usize,
    /// The rules that split, and those that have so few options yet that all are marked.
    splitting: Vec<Rule>,
    young: Vec<Rule>,
    /// The options that must be marked, but cannot be for the whole block at once.
    loose: Vec<Loose>,
    planes: Vec<usize>,
}

impl Sparse {
    /// For the heaps after `values`, which are whole blocks, while none is worth `bound`, a power of two.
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
            self.loose
                .extend(self.splitting.iter().map(|&rule| Loose::new(rule, heap, &table.low)));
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
        self.sweep_first_splits(values);
    }

    /// The splits with a rare part.
    fn sweep_rare(&mut self, values: &[u16]) {
        let Self { space, marks, planes, .. } = self;
        // Settles where about one heap of a block passes the reach.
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

    /// The splits with the smallest parts, for each plane as many as pay.
    fn sweep_first_splits(&mut self, values: &[u16]) {
        let Self { efforts, planes, .. } = self;
        planes.clear();
        for (plane, effort) in efforts.iter_mut().enumerate() {
            let step = effort.wanted_depth / 16 + 4;
            effort.wanted_depth = if std::mem::take(&mut effort.searches) > SEARCHES_PER_PLANE {
                (effort.wanted_depth + step).min(values.len() / 2)
            } else {
                effort.wanted_depth.saturating_sub(step)
            };
            effort.depth = 0;
            if effort.wanted_depth > 0 {
                planes.push(plane);
            }
        }
        planes.sort_unstable_by_key(|&plane| Reverse(efforts[plane].wanted_depth));
        // Planes drop out four at a time, as a sweep of fewer is hardly faster.
        let mut done = 0;
        for first in (0..planes.len()).step_by(4).rev() {
            let active = &planes[..planes.len().min(first + 4)];
            let depth = efforts[planes[first]].wanted_depth;
            for rule in &self.splitting {
                let rest = values.len() - rule.take as usize;
                let parts = LANES + done..(LANES + depth).min(rest / 2);
                self.marks.sweep(active, values, parts.map(|part| (rest - part, values[part])));
            }
            active[first..].iter().for_each(|&plane| efforts[plane].depth = depth);
            done = depth;
        }
    }

    fn next_value(&mut self, table: &Table) -> usize {
        let values = &table.low[..];
        let (heap, lane) = (values.len(), values.len() % LANES);
        for &rule in &self.young {
            table.options(rule, heap).for_each(|value| self.marks.mark(lane, value));
        }
        for loose in &self.loose {
            loose.mark(&mut self.marks, values);
        }
        let (mut value, mut rare_marked_below) = (0, self.reach.div_ceil(16) * 16);
        loop {
            value = self.marks.least_unmarked(lane, value);
            if value == 8 * self.marks.planes.len() {
                return value;
            } else if !self.space.is_odd(heap, value) {
                if !self.search(value, table) {
                    return value;
                }
                self.marks.mark(lane, value);
            } else if value < rare_marked_below {
                return value;
            } else {
                self.passed_reach += 1;
                rare_marked_below = usize::MAX;
                for &rule in &self.splitting {
                    for &part in &self.space.rare {
                        Loose::new(rule, part as usize, values).mark(&mut self.marks, values);
                    }
                }
            }
        }
    }

    /// Whether a split that has not been swept reaches `value`.
    fn search(&mut self, value: usize, table: &Table) -> bool {
        let effort = &mut self.efforts[self.marks.plane_of(value)];
        effort.searches += 1;
        let heap = table.len();
        self.splitting.iter().any(|rule| {
            let (take, end) = (rule.take as usize, rule.smaller_parts(heap as u64).end as usize);
            let swept = (LANES + effort.depth).min((heap - heap % LANES - take) / 2);
            let reaches = |parts| any_pair(value as u16, table.splits(heap - take, parts));
            reaches(swept..end) || reaches(1..LANES)
        })
    }
}
