//! Costs on a graph with cycles: one player minimises the total, the other maximises it.
//!
//! The players take turns to push a token along a directed edge, and its cost joins the total.
//! Play stops at a vertex with no edge out. `Min` wants play to stop, and then the least total.
//! `Max` wants endless play, and failing that the greatest total. Loops, parallel edges and zero
//! costs are allowed.
//!
//! This is Dijkstra's algorithm, run backwards. Max's total at a vertex is known once Min's is
//! known at all its successors. The least total on offer to Min is final, since no cost is
//! negative. Where no total is ever found, Max can keep the game going. Every best move leads to
//! a position that was settled earlier, so Min's moves never circle on free edges.
//! It takes O((n + m) log n) time, 32 bytes a vertex and at most 8 an edge.
//!
//! ```
//! use games::costs::{self, Player};
//!
//! let edges = [(0, 1, 5), (0, 2, 1), (2, 0, 1), (2, 1, 1)];
//! let game = costs::solve(3, &edges);
//! assert_eq!(game.total(0, Player::Min), Some(5));
//! assert_eq!(game.best_move(0, Player::Min), Some(0)); // the index of an edge
//! assert_eq!(game.total(2, Player::Max), Some(6));
//! ```
//!
//! # Panics
//! On a vertex out of range, on more than 2^30 vertices or edges, and on a query about a
//! position whose total is 2^64 - 2 or more. Such totals do not disturb the other positions.
#![doc(alias = "带权有向图博弈")]

mod heap;

use crate::adjacency::Adjacency;
use crate::vertex::{NONE, check_size, checked, some};
use heap::Heap;

/// Who is to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// Wants play to stop, and then the least total.
    Min,
    /// Wants endless play, and failing that the greatest total.
    Max,
}

const ENDLESS: u64 = u64::MAX;
/// Sums stop growing here, which keeps every smaller total exact.
const TOO_LARGE: u64 = ENDLESS - 1;

fn add(total: u64, cost: u64) -> u64 {
    total.saturating_add(cost).min(TOO_LARGE)
}

#[derive(Clone, Copy, Debug)]
struct Node {
    min_total: u64,
    max_total: u64,
    min_edge: u32,
    /// During the search: how many of Max's moves have no total yet. After it: Max's best edge.
    max_edge: u32,
}

/// Solves the game whose moves are the edges `(from, to, cost)`. O((n + m) log n).
pub fn solve(vertices: usize, edges: &[(usize, usize, u64)]) -> Solution {
    check_size(vertices, edges.len());
    let blank = Node { min_total: ENDLESS, max_total: 0, min_edge: NONE, max_edge: 0 };
    let mut nodes = vec![blank; vertices];
    let arrivals = edges.iter().enumerate().map(|(edge, &(_, to, _))| (to, edge));
    let incoming = Adjacency::new(vertices, edges.len(), arrivals, |edge| {
        nodes[checked(edges[edge].0, vertices)].max_edge += 1;
    });
    // Only a vertex with an edge out enters the heap.
    let heap = Heap::new(vertices, vertices.min(edges.len()));
    let mut search = Search { edges, incoming, nodes, heap };
    search.run();

    let mut nodes = search.nodes;
    for node in &mut nodes {
        if std::mem::replace(&mut node.max_edge, NONE) > 0 {
            node.max_total = ENDLESS;
        }
    }
    for (edge, &(from, to, cost)) in edges.iter().enumerate() {
        let after = nodes[to].min_total;
        let total = if after == ENDLESS { ENDLESS } else { add(after, cost) };
        let node = &mut nodes[from];
        node.max_edge = if total == node.max_total { edge as u32 } else { node.max_edge };
        // Where Min cannot stop the game, any move is as good as another.
        node.min_edge = if node.min_edge == NONE { edge as u32 } else { node.min_edge };
    }
    Solution { nodes }
}

struct Search<'a> {
    edges: &'a [(usize, usize, u64)],
    incoming: Adjacency,
    nodes: Vec<Node>,
    /// The vertices where Min has a total on offer that may still fall.
    heap: Heap,
}

impl Search<'_> {
    fn run(&mut self) {
        for node in self.nodes.iter_mut().filter(|node| node.max_edge == 0) {
            node.min_total = 0;
        }
        for vertex in 0..self.nodes.len() {
            // A sink is the only vertex where Min has a total and no move.
            if self.nodes[vertex].min_total == 0 && self.nodes[vertex].min_edge == NONE {
                self.settle_max(vertex);
                self.settle_min(vertex);
            }
        }
        while let Some(vertex) = self.heap.pop(|vertex| self.nodes[vertex].min_total) {
            self.settle_min(vertex);
        }
    }

    fn settle_min(&mut self, vertex: usize) {
        let total = self.nodes[vertex].min_total;
        for index in 0..self.incoming.list(vertex).len() {
            let (from, _, cost) = self.edges[self.incoming.list(vertex)[index] as usize];
            let node = &mut self.nodes[from];
            node.max_total = node.max_total.max(add(total, cost));
            node.max_edge -= 1;
            if node.max_edge == 0 {
                self.settle_max(from);
            }
        }
    }

    fn settle_max(&mut self, vertex: usize) {
        let total = self.nodes[vertex].max_total;
        for &edge in self.incoming.list(vertex) {
            let (from, _, cost) = self.edges[edge as usize];
            let (node, offer) = (&mut self.nodes[from], add(total, cost));
            if offer < node.min_total {
                (node.min_total, node.min_edge) = (offer, edge);
                self.heap.lower(from, |vertex| self.nodes[vertex].min_total);
            }
        }
    }
}

/// Best play from every vertex, for either player to move. Each query is O(1).
#[derive(Clone, Debug)]
pub struct Solution {
    nodes: Vec<Node>,
}

impl Solution {
    /// The total cost of best play with `mover` to move at `vertex`. `None` if it never stops.
    pub fn total(&self, vertex: usize, mover: Player) -> Option<u64> {
        Some(self.best(vertex, mover).0).filter(|&total| total != ENDLESS)
    }

    /// The index of the edge that `mover` should take from `vertex`. `None` if it has no edge out.
    pub fn best_move(&self, vertex: usize, mover: Player) -> Option<usize> {
        some(self.best(vertex, mover).1)
    }

    fn best(&self, vertex: usize, mover: Player) -> (u64, u32) {
        let node = self.nodes[checked(vertex, self.nodes.len())];
        let (total, edge) = match mover {
            Player::Min => (node.min_total, node.min_edge),
            Player::Max => (node.max_total, node.max_edge),
        };
        assert!(total != TOO_LARGE, "the total from vertex {vertex} overflows: 2^64 - 2 or more");
        (total, edge)
    }
}
