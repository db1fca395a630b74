//! Grundy values that are mostly small. Each heap has a mask with the bit of its value, so that
//! the values it reaches are the or of some masks, and a run of heaps ors runs of masks.

use crate::heap_game::{Rule, Table};
use std::ops::BitOrAssign;

/// The heaps in the longest run.
const BLOCK: usize = 64;

/// `u32` or `u64`. A value that is too large for it has an empty mask.
pub(super) trait Mask: Copy + Default + BitOrAssign + Into<u64> + TryFrom<u64> {}
impl Mask for u32 {}
impl Mask for u64 {}

/// Adds `count` heaps, a multiple of 64. No move reaches further back than `history`.
pub(super) fn extend<M: Mask>(rules: &[Rule], table: &mut Table, history: usize, count: usize) {
    let start = table.len();
    // Empty masks stand for the heaps below 0.
    let mut masks = Vec::with_capacity(BLOCK + history + count);
    masks.resize(BLOCK, M::default());
    masks.extend(table.low[start - history..].iter().map(|&value| mask_of::<M>(value.into())));
    masks.resize(BLOCK + history + count, M::default());
    table.grow(count);
    super::vectorised(
        #[inline(always)]
        || fill(rules, table, &mut masks, BLOCK + history),
    );
}

/// Values the last heaps of the table, whose masks start at `known`.
#[inline(always)]
fn fill<M: Mask>(rules: &[Rule], table: &mut Table, masks: &mut [M], known: usize) {
    // The longer a move, the more heaps it serves before any of them has its value.
    let below = |end: usize| rules.partition_point(|rule| rule.take < end as u64);
    let (shortest, short) = rules[..below(BLOCK)].split_at(below(8));
    let long = &rules[below(BLOCK)..below(masks.len())];
    let (mut heap, mut seen_at) = (table.len() - (masks.len() - known), Vec::new());
    for block in (known..masks.len()).step_by(BLOCK) {
        let by_long: [M; BLOCK] = reached(masks, block, long);
        for eight in (block..block + BLOCK).step_by(8) {
            let by_short: [M; 8] = reached(masks, eight, short);
            for at in eight..eight + 8 {
                let [mut seen] = reached(masks, at, shortest);
                seen |= by_long[at - block];
                seen |= by_short[at - eight];
                let value = seen.into().trailing_ones() as usize;
                if value < 8 * std::mem::size_of::<M>() {
                    (table.low[heap], masks[at]) = (value as u16, mask_of(value));
                } else {
                    table.set(heap, large_value(rules, table, heap, value, &mut seen_at));
                }
                heap += 1;
            }
        }
    }
}

/// What the `N` heaps from `first` reach by `rules`, which take at least `N`.
#[inline(always)]
fn reached<M: Mask, const N: usize>(masks: &[M], first: usize, rules: &[Rule]) -> [M; N] {
    let mut reached = [M::default(); N];
    for rule in rules {
        let Some(from) = first.checked_sub(rule.take as usize) else { break };
        for (reached, &mask) in reached.iter_mut().zip(&masks[from..from + N]) {
            *reached |= mask;
        }
    }
    reached
}

#[inline(always)]
fn mask_of<M: Mask>(value: usize) -> M {
    M::try_from(1u64.checked_shl(value as u32).unwrap_or(0)).unwrap_or_default()
}

/// The value of a heap that reaches all below `least`. `seen_at` has the last heap to reach each value.
#[inline(never)]
fn large_value(
    rules: &[Rule],
    table: &Table,
    heap: usize,
    least: usize,
    seen_at: &mut Vec<u32>,
) -> usize {
    let rules = &rules[..rules.partition_point(|rule| rule.take <= heap as u64)];
    seen_at.resize(rules.len() + 1, 0);
    for rule in rules {
        seen_at[table.get(heap - rule.take as usize).min(rules.len())] = heap as u32;
    }
    (least..rules.len()).find(|&value| seen_at[value] != heap as u32).unwrap_or(rules.len())
}
