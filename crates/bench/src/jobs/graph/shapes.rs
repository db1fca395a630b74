//! The graphs that are timed.

use testkit::Random;

pub type Edges = Vec<(usize, usize)>;

/// A name, and what makes the number of vertices and the edges.
pub type Shape = (&'static str, fn() -> (usize, Edges));

pub const MILLION: usize = 1_000_000;

pub const PATH: Shape = ("path", || tree(MILLION, |_, vertex| vertex - 1));
pub const STAR: Shape = ("star", || tree(MILLION, |_, _| 0));
pub const GRID: Shape = ("grid", || grid(1000));
pub const DENSE: Shape = ("dense", || dense(2000));

/// Five random edges a vertex.
pub fn cyclic(n: usize) -> (usize, Edges) {
    let mut random = Random::new(4);
    (n, (0..5 * n).map(|_| (random.index(n), random.index(n))).collect())
}

/// Five random edges a vertex, each running down one hidden order.
pub fn acyclic(n: usize) -> (usize, Edges) {
    let mut random = Random::new(4);
    let names = random.permutation(n);
    let draws = std::iter::repeat_with(|| (random.index(n), random.index(n)));
    let edges = draws.filter(|(a, b)| a != b).map(|(a, b)| (names[a.max(b)], names[a.min(b)]));
    (n, edges.take(5 * n).collect())
}

/// Random edges between the even vertices and the odd ones.
pub fn bipartite(n: usize, m: usize) -> (usize, Edges) {
    let mut random = Random::new(4);
    (n, (0..m).map(|_| (2 * random.index(n / 2), 2 * random.index(n / 2) + 1)).collect())
}

/// An edge from each vertex to its `parent`, with the vertices renamed at random.
pub fn tree(n: usize, parent: fn(&mut Random, usize) -> usize) -> (usize, Edges) {
    let mut random = Random::new(4);
    let names = random.permutation(n);
    (n, (1..n).map(|vertex| (names[vertex], names[parent(&mut random, vertex)])).collect())
}

/// Edges to the left and upwards, of which one in ten is missing.
pub fn grid(side: usize) -> (usize, Edges) {
    let (n, mut random) = (side * side, Random::new(4));
    let left = (1..n).filter(|cell| cell % side > 0).map(|cell| (cell, cell - 1));
    let up = (side..n).map(|cell| (cell, cell - side));
    (n, left.chain(up).filter(|_| random.index(10) > 0).collect())
}

/// Nine tenths of all the edges down one hidden order, shuffled.
fn dense(n: usize) -> (usize, Edges) {
    let mut random = Random::new(4);
    let names = random.permutation(n);
    let pairs = random.permutation(n * n).into_iter().map(|pair| (pair / n, pair % n));
    let kept = pairs.filter(|(a, b)| a > b && random.index(10) > 0);
    (n, kept.map(|(a, b)| (names[a], names[b])).collect())
}
