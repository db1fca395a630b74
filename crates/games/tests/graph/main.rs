//! The games on graphs, against searches that know only their rules.

mod costs;
mod dag;
mod geography;
mod hackenbush;
mod memory;
mod retrograde;

use proptest::collection::vec;
use proptest::prelude::*;

type Edges = Vec<(usize, usize)>;

/// Deep enough to overflow the stack of anything that recurses.
const DEEP: usize = 1_000_000;

/// Enough vertices for their lists to be packed in two steps.
const LARGE: usize = 140_001;

/// Small graphs, with loops and parallel edges.
fn graphs(most_vertices: usize, most_edges: usize) -> impl Strategy<Value = (usize, Edges)> {
    (1..=most_vertices).prop_flat_map(move |n| (Just(n), vec((0..n, 0..n), 0..=most_edges)))
}

/// Every subset of `edges`.
fn subgraphs(edges: &[(usize, usize)]) -> impl Iterator<Item = Edges> + '_ {
    (0..1u32 << edges.len())
        .map(|mask| (0..edges.len()).filter(|i| mask >> i & 1 == 1).map(|i| edges[i]).collect())
}

/// An edge from each vertex to the one before it.
fn path(vertices: usize) -> Edges {
    (1..vertices).map(|vertex| (vertex, vertex - 1)).collect()
}

fn targets(edges: &[(usize, usize)], vertex: usize) -> Vec<usize> {
    edges.iter().filter(|edge| edge.0 == vertex).map(|edge| edge.1).collect()
}

fn both_ways(edges: &[(usize, usize)]) -> Edges {
    edges.iter().flat_map(|&(a, b)| [(a, b), (b, a)]).collect()
}

/// Asserts that `work` panics with a message that contains `words`.
#[track_caller]
fn assert_refused<T>(words: &str, work: impl FnOnce() -> T) {
    let result = std::panic::catch_unwind(std::panic::AssertUnwindSafe(work));
    let panic = result.err().expect("the call should panic");
    let owned = panic.downcast_ref::<String>().map(String::as_str);
    let message = owned.or(panic.downcast_ref::<&str>().copied()).expect("a panic with a message");
    assert!(message.contains(words), "{message:?} lacks {words:?}");
}
