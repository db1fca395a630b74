//! Grundy values of games that split heaps, a block of consecutive heaps at a time.
//!
//! A heap's value is the least that no move reaches. An odd value (see [`space`](super::space))
//! is out of reach if no split with a rare part gives it. An even value is nearly always within
//! reach, and the first few hundred splits show that for most; the rest are searched for one by
//! one. Options that lie wholly before the block are marked for all its heaps at once.

use super::marks::{LANES, Marks, splits_to};
use super::space::Space;
use crate::heap_game::{Rule, Table};
use crate::mex::mex;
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

#[derive(Default)]
pub(super) struct Tabulator {
    space: Space,
    /// The heap at which the space is chosen anew.
    review_at: usize,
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

impl Tabulator {
    pub fn extend(&mut self, rules: &[Rule], table: &mut Table, len: usize) {
        table.reserve(len);
        for heap in table.len()..len {
            if !table.high.is_empty() {
                let options = rules.iter().flat_map(|&rule| all_options(rule, heap, table));
                table.push(mex(options.map(|value| value as u64)) as usize);
                continue;
            }
            if heap % LANES == 0 {
                self.start_block(rules, &table.low);
            }
            let value = self.next_value(table);
            table.push(value);
            if value == self.bound() {
                self.marks.planes.resize(value / 4, [0; LANES]);
                self.efforts.resize(value / 4, Effort::default());
            }
            if self.space.record(heap, value) {
                self.loose
                    .extend(self.splitting.iter().map(|&rule| Loose::new(rule, heap, &table.low)));
            }
        }
    }

    /// A power of two above every value so far, and so above every xor of two.
    fn bound(&self) -> usize {
        (8 * self.marks.planes.len()).max(16)
    }

    fn start_block(&mut self, rules: &[Rule], values: &[u16]) {
        let start = values.len();
        if start >= self.review_at || self.space.rare.len() > start / 6 {
            self.review_at = (2 * start).max(8 * LANES);
            self.space = Space::best(rules, values, self.bound());
            self.marks = Marks::new(self.space.mask, self.bound());
            self.efforts.resize(self.marks.planes.len(), Effort::default());
        }
        self.marks.planes.fill([0; LANES]);
        self.loose.clear();
        let below = |end: usize| rules.partition_point(|rule| rule.take < end as u64);
        let (old, young) =
            rules[..below(start + LANES)].split_at(below(start.saturating_sub(2 * LANES)));
        young.clone_into(&mut self.young);
        self.splitting.clear();
        self.splitting.extend(old.iter().filter(|rule| rule.has(Rule::TWO_HEAPS)));
        self.sweep_whole(old, values);
        self.sweep_rare(values);
        self.sweep_first_splits(values);
    }

    /// The options that leave one heap.
    fn sweep_whole(&mut self, rules: &[Rule], values: &[u16]) {
        let (near, far) = rules.split_at(rules.partition_point(|rule| rule.take < LANES as u64));
        let whole = |rule: &&Rule| rule.has(Rule::ONE_HEAP);
        self.loose.extend(near.iter().filter(whole).map(|&rule| Loose::new(rule, 0, values)));
        if !far.is_empty() {
            self.planes.clear();
            self.planes.extend(0..self.marks.planes.len());
            let options =
                far.iter().filter(whole).map(|rule| (values.len() - rule.take as usize, 0));
            self.marks.sweep(&self.planes, values, options);
        }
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
            all_options(rule, heap, table).for_each(|value| self.marks.mark(lane, value));
        }
        for loose in &self.loose {
            loose.mark(&mut self.marks, values);
        }
        let (mut value, mut rare_marked_below) = (0, self.reach.div_ceil(16) * 16);
        loop {
            value = self.marks.least_unmarked(lane, value);
            if value == self.bound() {
                return value;
            } else if !self.space.is_odd(heap, value) {
                if !self.search(value, values) {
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
    fn search(&mut self, value: usize, values: &[u16]) -> bool {
        let effort = &mut self.efforts[self.marks.plane_of(value)];
        effort.searches += 1;
        let heap = values.len();
        self.splitting.iter().any(|rule| {
            let (take, end) = (rule.take as usize, rule.smaller_parts(heap as u64).end as usize);
            let swept = (LANES + effort.depth).min((heap - heap % LANES - take) / 2);
            let reaches = |parts| splits_to(value as u16, values, heap - take, parts);
            reaches(swept..end) || reaches(1..LANES)
        })
    }
}

/// The value of each option that `rule` gives `heap`.
fn all_options(rule: Rule, heap: usize, table: &Table) -> impl Iterator<Item = usize> + '_ {
    let parts = rule.smaller_parts(heap as u64).map(|part| part as usize);
    parts.map(move |part| table.get(part) ^ table.get(heap - rule.take as usize - part))
}
