//! Dijkstra's algorithm, backwards from the sinks.

use super::heap::Heap;
use super::{ENDLESS, Edge, add};
use crate::adjacency::Adjacency;
use crate::vertex::checked;

/// How many of Max's vertices may wait, so that their edges are fetched together.
const BATCH: usize = 32;
/// After this many of Min's vertices, the edges of the next ones are fetched.
const LOOK_AHEAD: usize = 8;
/// Up to this many vertices stay in the cache anyway.
const CACHED_VERTICES: usize = 1 << 13;

/// The state of a vertex with no edge out.
pub(super) const SINK: i32 = 0;

/// A vertex with Max to move, in 12 bytes.
#[derive(Clone, Copy)]
#[repr(C, packed(4))]
pub(super) struct Node {
    /// The greatest total among the moves that have one.
    greatest: u64,
    /// Positive: how many moves have none. Negative: minus its place in the order of settling.
    pub(super) state: i32,
}

impl Node {
    pub(super) fn total(self) -> u64 {
        if self.state > 0 { ENDLESS } else { self.greatest }
    }
}

/// Packs an edge into a word: its origin in the low bits, and above them its cost. A cost that
/// does not fit gives way to `wide` plus the index of the edge.
#[derive(Clone, Copy)]
struct Packing<'a> {
    edges: &'a [Edge],
    origin_bits: u32,
    wide: u64,
}

impl<'a> Packing<'a> {
    fn new(vertices: usize, edges: &'a [Edge]) -> Self {
        let origin_bits = vertices.next_power_of_two().ilog2();
        Self { edges, origin_bits, wide: 1 << (63 - origin_bits) }
    }

    #[inline]
    fn pack(self, index: usize) -> u64 {
        let (from, _, cost) = self.edges[index];
        let high = if cost < self.wide { cost } else { self.wide + index as u64 };
        high << self.origin_bits | from as u64
    }

    /// The origin and the cost.
    #[inline]
    fn unpack(self, word: u64) -> (usize, u64) {
        let high = word >> self.origin_bits;
        let cost = if high < self.wide { high } else { self.edges[(high - self.wide) as usize].2 };
        ((word ^ high << self.origin_bits) as usize, cost)
    }
}

struct Search<'a> {
    packing: Packing<'a>,
    incoming: &'a Adjacency<u64>,
    nodes: Vec<Node>,
    settled: i32,
    /// The least total on offer to Min, wherever it may still fall.
    heap: Heap,
    /// Vertices where Max's total is known and has not been offered to Min.
    waiting: Vec<u32>,
    /// The least of those totals.
    least_waiting: u64,
}

pub(super) fn run(vertices: usize, edges: &[Edge]) -> Vec<Node> {
    let mut nodes = vec![Node { greatest: 0, state: SINK }; vertices];
    let mut lengths = vec![0; vertices + 1];
    for &(from, to, _) in edges {
        nodes[checked(from, vertices)].state += 1;
        lengths[checked(to, vertices) + 1] += 1;
    }
    let packing = Packing::new(vertices, edges);
    let arrivals = edges.iter().enumerate().map(|(index, edge)| (edge.1, packing.pack(index)));
    let mut search = Search {
        packing,
        incoming: &Adjacency::distribute(lengths, arrivals),
        nodes,
        settled: 0,
        // Only a vertex with an edge out enters the heap.
        heap: Heap::new(vertices, vertices.min(edges.len())),
        waiting: Vec::with_capacity(BATCH),
        least_waiting: ENDLESS,
    };
    for vertex in 0..vertices {
        if search.nodes[vertex].state == SINK {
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
        for &arrival in self.incoming.list(vertex) {
            let (from, cost) = self.packing.unpack(arrival);
            let node = &mut self.nodes[from];
            node.greatest = node.greatest.max(add(total, cost));
            node.state -= 1;
            if node.state == 0 {
                self.settled += 1;
                node.state = -self.settled;
                self.settle_max(from);
            }
        }
    }

    fn settle_max(&mut self, vertex: usize) {
        self.waiting.push(vertex as u32);
        self.least_waiting = self.least_waiting.min(self.nodes[vertex].greatest);
        if self.waiting.len() == BATCH {
            self.make_offers();
        }
    }

    fn make_offers(&mut self) {
        self.warm(&self.waiting);
        while let Some(vertex) = self.waiting.pop() {
            let total = self.nodes[vertex as usize].greatest;
            for &arrival in self.incoming.list(vertex as usize) {
                let (from, cost) = self.packing.unpack(arrival);
                self.heap.offer(from, add(total, cost));
            }
        }
        self.least_waiting = ENDLESS;
    }

    fn warm(&self, vertices: &[u32]) {
        if self.nodes.len() > CACHED_VERTICES && vertices.len() > 1 {
            self.incoming.warm(vertices);
        }
    }
}
