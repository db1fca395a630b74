//! The solvers that take rules as a closure, and the values they work with.

mod anti_sg;
mod dyadic;
mod every_sg;
mod hasher;
mod limits;
mod mex;
mod partisan;
mod published;
mod scores;
mod solver;
mod stalks;
mod win_loss;

use proptest::prelude::*;

/// Games on positions `0..n`: each position has a few moves, built by `a_move` from a strategy
/// for an earlier position.
fn acyclic<M: Strategy + 'static>(
    most: usize,
    a_move: fn(std::ops::Range<usize>) -> M,
) -> impl Strategy<Value = Vec<Vec<M::Value>>> {
    let moves = move |position| {
        prop::collection::vec(a_move(0..usize::max(position, 1)), 0..=usize::min(position, 4))
    };
    (1..=most).prop_flat_map(move |n| (0..n).map(moves).collect::<Vec<_>>())
}

/// `parts` with the one at `index` replaced by `becomes`, sorted.
fn replace<P: Clone + Ord>(parts: &[P], index: usize, becomes: &[P]) -> Vec<P> {
    let mut next = [&parts[..index], becomes, &parts[index + 1..]].concat();
    next.sort();
    next
}

/// Every sum that one move reaches, where `moves` lists what a part can become.
fn sum_moves<P: Clone + Ord>(parts: &[P], moves: impl Fn(&P) -> Vec<Vec<P>>) -> Vec<Vec<P>> {
    let in_part =
        |index| moves(&parts[index]).into_iter().map(move |to| replace(parts, index, &to));
    (0..parts.len()).flat_map(in_part).collect()
}
