//! The cut that changes only the lowest bit of the value of a block with an odd number of edges.
//!
//! Two edges are in series if cutting both splits the block. That sorts the edges into classes,
//! and one class is odd. With everything else fused, that class is a ring with a number on each
//! vertex, and cutting an edge leaves two stalks, whose edges each add 1. The value changes in its
//! lowest bit alone if, at every higher bit, an even number of those additions carry into it.

use super::Picture;
use crate::vertex::{NONE, some};

/// The index of such an edge, among the vertices whose ranks are `inside` the block.
pub(super) fn flip_parity(picture: &Picture, inside: impl Fn(usize) -> bool) -> Option<usize> {
    let (ring, chord) = odd_class(picture, inside)?;
    // A chord is like a branch that has nothing but its own edge.
    let value = |edge| some(edge).map_or(1, |rank| picture.branches[rank].value);
    match some(cut_ring(ring, value)) {
        Some(rank) => picture.edge_under(rank),
        None => picture.edge_between(chord),
    }
}

/// An odd class, in order round its ring. A tree edge is named by the rank at its far end; the
/// one other edge that a class can have is `NONE`, and its ends come second.
///
/// Tree edges are in series if the same chords span them. The chords claim the edges that they
/// span, those that end furthest from the ground first. Along one claim the set of spanning
/// chords can only grow, so each class is a run of edges with an equal count.
fn odd_class(
    picture: &Picture,
    inside: impl Fn(usize) -> bool,
) -> Option<(Vec<u32>, (usize, usize))> {
    let parents = &picture.span.parents;
    let mut edges = Vec::with_capacity(picture.edges.len());
    for (_, near, far) in picture.span.ranked(picture.edges) {
        if inside(near) && inside(far) {
            edges.push((near as u64) << 32 | far as u64);
        }
    }
    edges.sort_unstable();

    // Leads from each rank towards the next edge on the way to the ground that is not claimed.
    let mut unclaimed: Vec<u32> = (0..parents.len() as u32).collect();
    let mut class = Vec::with_capacity(parents.len());
    while let Some(edge) = edges.pop() {
        let (near, far) = ((edge >> 32) as usize, edge as u32 as usize);
        let in_tree = near < far && parents[far] as usize == near && edges.last() != Some(&edge);
        if in_tree {
            continue;
        }
        class.push(NONE);
        // A tree edge that this chord alone spans is one of two that hold its branch.
        let mut holds = 2;
        let mut rank = follow(&mut unclaimed, far);
        loop {
            if rank <= near || picture.branches[rank].holds != holds {
                if class.len() % 2 == 1 {
                    return Some((class, (near, far)));
                }
                class.clear();
            }
            if rank <= near {
                break;
            }
            holds = picture.branches[rank].holds;
            class.push(rank as u32);
            unclaimed[rank] = parents[rank];
            rank = follow(&mut unclaimed, rank);
        }
    }
    None
}

/// The end of the chain of `links` from `rank`, which is halved on the way.
fn follow(links: &mut [u32], mut rank: usize) -> usize {
    while links[rank] as usize != rank {
        links[rank] = links[links[rank] as usize];
        rank = links[rank] as usize;
    }
    rank
}

/// The edge to cut in an odd ring. `value` is that of the branch which an edge holds.
///
/// At each bit the edges fall into two kinds, and an edge carries into the next bit exactly if it
/// is of the same kind as the cut. So the cut must be of the odd kind, which forms the next ring.
/// Once the values run out the kinds alternate, so there are O(log m) rounds.
fn cut_ring(mut ring: Vec<u32>, value: impl Fn(u32) -> u32) -> u32 {
    let mut bit = 0;
    while ring.len() > 1 {
        // The lowest bit of a value already counts the edges before it.
        let kind = |index: usize, edge: u32| {
            (u64::from(value(edge)) >> bit & 1 == 1) ^ (bit > 0 && index % 2 == 1)
        };
        let odd_kind = ring.iter().enumerate().fold(false, |xor, (i, &edge)| xor ^ kind(i, edge));
        let mut index = 0;
        ring.retain(|&edge| {
            index += 1;
            kind(index - 1, edge) == odd_kind
        });
        bit += 1;
    }
    ring[0]
}
