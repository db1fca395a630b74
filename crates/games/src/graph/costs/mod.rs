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
mod search;

use crate::vertex::{NONE, check_size, checked, some};
use search::{Node, SINK};

/// Who is to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// Wants play to stop, and then the least total.
    Min,
    /// Wants endless play, and failing that the greatest total.
    Max,
}

type Edge = (usize, usize, u64);

const ENDLESS: u64 = u64::MAX;
/// Sums stop growing here, which keeps every smaller total exact.
const TOO_LARGE: u64 = ENDLESS - 1;

/// An endless total stays endless.
fn add(total: u64, cost: u64) -> u64 {
    total.saturating_add(cost).min(TOO_LARGE).max(total)
}

/// Solves the game whose moves are the edges `(from, to, cost)`. O((n + m) log n).
pub fn solve(vertices: usize, edges: &[(usize, usize, u64)]) -> Solution {
    check_size(vertices, edges.len());
    let nodes = search::run(vertices, edges);
    let (min_totals, min_edges) = best_for_min(&nodes, edges);
    let max_totals: Vec<u64> = nodes.iter().map(|node| node.total()).collect();
    drop(nodes);
    let mut max_edges = vec![NONE; vertices];
    for (edge, &(from, to, cost)) in edges.iter().enumerate() {
        if add(min_totals[to], cost) == max_totals[from] {
            max_edges[from] = edge as u32;
        }
    }
    Solution { totals: [min_totals, max_totals], edges: [min_edges, max_edges] }
}

/// Min's totals and edges. Of equal moves it takes the one to the vertex that was settled first.
fn best_for_min(nodes: &[Node], edges: &[Edge]) -> (Vec<u64>, Vec<u32>) {
    let mut totals: Vec<u64> =
        nodes.iter().map(|node| if node.state == SINK { 0 } else { ENDLESS }).collect();
    let mut best = vec![NONE; nodes.len()];
    for (edge, &(from, to, cost)) in edges.iter().enumerate() {
        let total = add(nodes[to].total(), cost);
        let sooner = |rival: usize| nodes[to].state > nodes[edges[rival].1].state;
        if total < totals[from] || total == totals[from] && some(best[from]).map_or(true, sooner) {
            (totals[from], best[from]) = (total, edge as u32);
        }
    }
    (totals, best)
}

/// Best play from every vertex, for either player to move. Each query is O(1).
#[derive(Clone, Debug)]
pub struct Solution {
    /// For Min to move, then for Max.
    totals: [Vec<u64>; 2],
    edges: [Vec<u32>; 2],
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
        let totals = &self.totals[mover as usize];
        let total = totals[checked(vertex, totals.len())];
        assert!(total != TOO_LARGE, "the total from vertex {vertex} overflows: 2^64 - 2 or more");
        (total, self.edges[mover as usize][vertex])
    }
}
