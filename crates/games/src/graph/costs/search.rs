//! Dijkstra's algorithm, backwards from the sinks.

use super::heap::Heap;
use super::{ENDLESS, Edge, add};
use crate::adjacency::Adjacency;
use crate::vertex::{NONE, checked};

/// How many of Max's vertices may wait, so that their edges are fetched together.
const BATCH: usize = 32;
/// After this many of Min's vertices, the edges of the next ones are fetched.
const LOOK_AHEAD: usize = 8;
/// How many edges of each vertex are fetched ahead.
const FIRST_EDGES: usize = 16;
/// Up to this many edges stay in the cache anyway.
const CACHED_EDGES: usize = 1 << 15;

/// In place of Min's edge, marks a vertex that has none.
pub(super) const SINK: u32 = NONE - 1;

#[derive(Clone, Copy)]
pub(super) struct Node {
    /// The greatest total among Max's moves that have one.
    pub(super) max_total: u64,
    /// How many of Max's moves have none.
    pub(super) open: u32,
    /// Min's best edge so far, `NONE` before the first offer.
    pub(super) min_edge: u32,
}

struct Search<'a> {
    edges: &'a [Edge],
    incoming: Adjacency,
    nodes: Vec<Node>,
    /// The least total on offer to Min, wherever it may still fall.
    heap: Heap,
    /// Vertices where Max's total is known and has not been offered to Min.
    waiting: Vec<u32>,
    /// The least of those totals.
    least_waiting: u64,
}

pub(super) fn run(vertices: usize, edges: &[Edge]) -> Vec<Node> {
    let mut nodes = vec![Node { max_total: 0, open: 0, min_edge: SINK }; vertices];
    let arrivals = edges.iter().enumerate().map(|(edge, &(_, to, _))| (to, edge));
    let incoming = Adjacency::new(vertices, edges.len(), arrivals, |edge| {
        let node = &mut nodes[checked(edges[edge].0, vertices)];
        (node.open, node.min_edge) = (node.open + 1, NONE);
    });
    // Only a vertex with an edge out enters the heap.
    let heap = Heap::new(vertices, vertices.min(edges.len()));
    let waiting = Vec::with_capacity(BATCH);
    let mut search = Search { edges, incoming, nodes, heap, waiting, least_waiting: ENDLESS };
    for vertex in 0..vertices {
        if search.nodes[vertex].min_edge == SINK {
            search.settle_max(vertex);
            search.settle_min(vertex, 0);
        }
    }
    for step in 0.. {
        if search.heap.least_key().unwrap_or(ENDLESS) > search.least_waiting {
            search.make_offers();
        }
        if step % LOOK_AHEAD == 0 {
            search.warm(search.heap.front());
        }
        let Some((total, vertex)) = search.heap.pop() else { break };
        search.settle_min(vertex, total);
    }
    search.nodes
}

impl Search<'_> {
    fn settle_min(&mut self, vertex: usize, total: u64) {
        self.warm_rest(vertex);
        for index in 0..self.incoming.list(vertex).len() {
            let (from, _, cost) = self.edges[self.incoming.list(vertex)[index] as usize];
            let node = &mut self.nodes[from];
            node.max_total = node.max_total.max(add(total, cost));
            node.open -= 1;
            if node.open == 0 {
                self.settle_max(from);
            }
        }
    }

    fn settle_max(&mut self, vertex: usize) {
        self.waiting.push(vertex as u32);
        self.least_waiting = self.least_waiting.min(self.nodes[vertex].max_total);
        if self.waiting.len() == BATCH {
            self.make_offers();
        }
    }

    fn make_offers(&mut self) {
        self.warm(&self.waiting);
        while let Some(vertex) = self.waiting.pop() {
            self.warm_rest(vertex as usize);
            let total = self.nodes[vertex as usize].max_total;
            for &edge in self.incoming.list(vertex as usize) {
                let (from, _, cost) = self.edges[edge as usize];
                if self.heap.offer(from, add(total, cost)) {
                    self.nodes[from].min_edge = edge;
                }
            }
        }
        self.least_waiting = ENDLESS;
    }

    /// Brings the first edges into `vertices` into the cache.
    fn warm(&self, vertices: &[u32]) {
        if self.edges.len() > CACHED_EDGES && vertices.len() > 1 {
            self.incoming.warm(vertices);
            let lists = vertices.iter().map(|&vertex| self.incoming.list(vertex as usize));
            self.fetch(lists.flat_map(|list| &list[..list.len().min(FIRST_EDGES)]));
        }
    }

    /// Brings the other edges into `vertex` into the cache.
    fn warm_rest(&self, vertex: usize) {
        if let Some(rest) = self.incoming.list(vertex).get(FIRST_EDGES..) {
            self.fetch(rest.iter());
        }
    }

    /// Reads with nothing in between, so that the cache misses overlap.
    fn fetch<'a>(&self, edges: impl Iterator<Item = &'a u32>) {
        let origins = edges.map(|&edge| self.edges[edge as usize].0);
        std::hint::black_box(origins.fold(0, |xor, from| xor ^ self.nodes[from].open));
    }
}
