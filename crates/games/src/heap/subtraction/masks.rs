//! Grundy values that are mostly small. Each heap has a mask with the bit of its value, so that
//! the values it reaches are the or of some masks, and a run of heaps ors runs of masks.

use crate::heap_game::Table;
use std::ops::BitOrAssign;

/// The heaps in the longest run.
const BLOCK: usize = 64;
/// The heaps for which the longest moves are gathered together.
const TILE: usize = 1024;

/// `u32` or `u64`. A value that is too large for it has an empty mask.
pub(super) trait Mask: Copy + Default + BitOrAssign + Into<u64> + TryFrom<u64> {}
impl Mask for u32 {}
impl Mask for u64 {}

/// Adds `count` heaps, a multiple of 64, whose values fit in 16 bits.
/// No move reaches further back than `history`.
pub(super) fn extend<M: Mask>(moves: &[u32], table: &mut Table, history: usize, count: usize) {
    let start = table.len();
    // Empty masks stand for the heaps below 0.
    let mut masks = Vec::with_capacity(BLOCK + history + count);
    masks.resize(BLOCK, M::default());
    masks.extend(table.low[start - history..].iter().map(|&value| mask_of::<M>(value)));
    masks.resize(BLOCK + history + count, M::default());
    table.grow(count);
    super::vectorised(
        #[inline(always)]
        || fill(moves, &mut table.low, &mut masks, BLOCK + history),
    );
}

/// Values the last heaps of `values`, whose masks start at `known`.
#[inline(always)]
fn fill<M: Mask>(moves: &[u32], values: &mut [u16], masks: &mut [M], known: usize) {
    // The longer a move, the more heaps it serves before any of them has its value.
    let below = |end: usize| moves.partition_point(|&take| (take as usize) < end);
    let (shortest, short) = moves[..below(BLOCK)].split_at(below(8));
    let (long, longest) = (&moves[below(BLOCK)..below(TILE)], &moves[below(TILE)..]);
    let mut heap = values.len() - (masks.len() - known);
    for tile in (known..masks.len()).step_by(TILE) {
        let blocks = (tile..masks.len().min(tile + TILE)).step_by(BLOCK);
        // Neighbouring moves read nearly the same masks, which stay in the cache if they go together.
        // Until a heap has its value, its mask gathers what it reaches.
        for moves in longest.chunks(16) {
            for block in blocks.clone() {
                gather::<M, BLOCK>(masks, block, moves);
            }
        }
        for block in blocks {
            gather::<M, BLOCK>(masks, block, long);
            for eight in (block..block + BLOCK).step_by(8) {
                gather::<M, 8>(masks, eight, short);
                for at in eight..eight + 8 {
                    gather::<M, 1>(masks, at, shortest);
                    let mut value = masks[at].into().trailing_ones() as u16;
                    masks[at] = mask_of(value);
                    if usize::from(value) == 8 * std::mem::size_of::<M>() {
                        value = large_value(moves, &values[..heap], value);
                    }
                    values[heap] = value;
                    heap += 1;
                }
            }
        }
    }
}

/// Adds to the `N` masks from `first` those that `moves`, of at least `N`, lead to.
#[inline(always)]
fn gather<M: Mask, const N: usize>(masks: &mut [M], first: usize, moves: &[u32]) {
    if moves.is_empty() {
        return;
    }
    let mut reached: [M; N] = masks[first..][..N].try_into().expect("N masks");
    for &take in moves {
        let Some(from) = first.checked_sub(take as usize) else { break };
        for (reached, &mask) in reached.iter_mut().zip(&masks[from..][..N]) {
            *reached |= mask;
        }
    }
    masks[first..][..N].copy_from_slice(&reached);
}

#[inline(always)]
fn mask_of<M: Mask>(value: u16) -> M {
    M::try_from(1u64.checked_shl(value.into()).unwrap_or(0)).unwrap_or_default()
}

/// The value of the heap after `values`, given that it reaches all below `least`.
#[inline(always)]
fn large_value(moves: &[u32], values: &[u16], mut least: u16) -> u16 {
    loop {
        let options = moves.iter().map_while(|&take| values.len().checked_sub(take as usize));
        let bits = options.map(|heap| mask_of::<u64>(values[heap].wrapping_sub(least)));
        match bits.fold(0, |seen, bit| seen | bit).trailing_ones() {
            64 => least += 64,
            free => return least + free as u16,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_widths_agree_with_the_portable_path() {
        // The values pass both widths, and the moves are of every length.
        let moves: Vec<u32> = (1..150).chain([300, 1023, 1024, 1500]).collect();
        let (mut narrow, mut wide, mut plain) = (Table::default(), Table::default(), vec![0; 4096]);
        extend::<u32>(&moves, &mut narrow, 0, 4096);
        extend::<u64>(&moves, &mut wide, 0, 4096);
        fill(&moves, &mut plain, &mut [0u32; BLOCK + 4096], BLOCK);
        assert_eq!([&narrow.low, &wide.low], [&plain; 2]);
        assert_eq!(plain[149], 149);
    }
}
