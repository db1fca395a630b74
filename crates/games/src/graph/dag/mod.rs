//! Grundy values of an acyclic graph, and sums of tokens on it.
//!
//! Tokens stand on vertices, any number on each. A move pushes one token along a directed edge,
//! and whoever cannot move loses. Parallel edges are allowed; a cycle is an error value.
//!
//! The value of a vertex is the mex of its successors' values, and a set of tokens plays like
//! Nim with those values as piles. Working backwards from the sinks, each vertex marks its value
//! in a bit set of every predecessor. It takes O(n + m) time, 17 bytes a vertex and 5 an edge.
//!
//! ```
//! use games::dag::{self, Move};
//!
//! let edges = [(1, 0), (2, 1), (2, 0), (3, 2)];
//! let game = dag::solve(4, &edges).unwrap();
//! assert_eq!(game.values(), [0, 1, 2, 0]);
//! assert_eq!(game.winning_move(&[1, 2]), Some(Move { token: 1, to: 1 }));
//! assert_eq!(dag::solve(2, &[(0, 1), (1, 0)]).unwrap_err().vertices, [0, 1]);
//! ```
//!
//! # Panics
//! On a vertex out of range, and on more than 2^30 vertices or edges.
#![doc(alias = "有向图游戏")]
#![doc(alias = "SG函数")]

mod tallies;

use crate::adjacency::Adjacency;
use crate::queue::Queue;
use crate::vertex::{NONE, check_size, checked};
use std::fmt;
use std::sync::OnceLock;
use tallies::Tallies;

/// A move: push the token at index `token` to the vertex `to`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// The index of the token.
    pub token: usize,
    /// The vertex where it lands.
    pub to: usize,
}

/// A cycle, which leaves a graph without Grundy values.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cycle {
    /// Distinct vertices, each with an edge to the next, and the last to the first.
    pub vertices: Vec<usize>,
}

impl fmt::Display for Cycle {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "the graph has a cycle of length {}", self.vertices.len())?;
        if let Some(vertex) = self.vertices.first() {
            write!(out, " through vertex {vertex}")?;
        }
        write!(out, "; `retrograde` solves games with cycles")
    }
}

impl std::error::Error for Cycle {}

/// The Grundy value of each vertex, where the moves are the edges `(from, to)`. O(n + m).
pub fn grundy(vertices: usize, edges: &[(usize, usize)]) -> Result<Vec<u64>, Cycle> {
    check_size(vertices, edges.len());
    let (sources, degrees) = Adjacency::reversed(vertices, edges.iter().copied());
    let mut tallies = Tallies::new(degrees);
    let mut queue = Queue::new(vertices);
    for vertex in 0..vertices {
        queue.push_if(vertex, !tallies.is_open(vertex));
    }
    while let Some(vertex) = queue.pop(|upcoming| sources.warm(upcoming)) {
        let value = tallies.mex(vertex);
        for &from in sources.list(vertex) {
            queue.push_if(from as usize, tallies.record(from as usize, value));
        }
    }
    let acyclic = queue.history().len() == vertices;
    drop((sources, queue));
    if !acyclic {
        return Err(find_cycle(vertices, edges, &tallies));
    }
    Ok((0..vertices).map(|vertex| tallies.mex(vertex).into()).collect())
}

/// Each vertex that is still open has an open successor, so a walk among them comes round.
fn find_cycle(vertices: usize, edges: &[(usize, usize)], tallies: &Tallies) -> Cycle {
    let mut next = vec![NONE; vertices];
    let mut start = 0;
    for &(from, to) in edges.iter().filter(|&&(_, to)| tallies.is_open(to)) {
        (next[from], start) = (to as u32, to);
    }
    let mut seen = vec![false; vertices];
    while !std::mem::replace(&mut seen[start], true) {
        start = next[start] as usize;
    }
    let step = |&vertex: &usize| Some(next[vertex] as usize).filter(|&to| to != start);
    let walk = || std::iter::successors(Some(start), step);
    let mut vertices = Vec::with_capacity(walk().count());
    vertices.extend(walk());
    Cycle { vertices }
}

/// Solves the game of any tokens on the graph with the edges `(from, to)`. O(n + m).
pub fn solve(vertices: usize, edges: &[(usize, usize)]) -> Result<Solution<'_>, Cycle> {
    Ok(Solution { values: grundy(vertices, edges)?, edges, targets: OnceLock::new() })
}

/// Best play for any tokens, which are given as the vertices they stand on.
#[derive(Clone, Debug)]
pub struct Solution<'a> {
    values: Vec<u64>,
    edges: &'a [(usize, usize)],
    /// Built for the first move that is asked for.
    targets: OnceLock<Adjacency>,
}

impl Solution<'_> {
    /// The Grundy value of each vertex.
    pub fn values(&self) -> &[u64] {
        &self.values
    }

    /// The Grundy value of `tokens`. O(tokens).
    pub fn grundy(&self, tokens: &[usize]) -> u64 {
        tokens.iter().fold(0, |xor, &vertex| xor ^ self.values[checked(vertex, self.values.len())])
    }

    /// Whether the player to move wins. O(tokens).
    pub fn first_wins(&self, tokens: &[usize]) -> bool {
        self.grundy(tokens) != 0
    }

    /// A winning move that lowers the value of the earliest token that can. O(tokens + the moves
    /// of that token), and O(n + m) once.
    pub fn winning_move(&self, tokens: &[usize]) -> Option<Move> {
        let (values, xor) = (&self.values, self.grundy(tokens));
        let token = tokens.iter().position(|&vertex| values[vertex] ^ xor < values[vertex])?;
        let pack =
            || Adjacency::new(values.len(), values.len(), self.edges.iter().copied(), |_| ());
        let targets = self.targets.get_or_init(pack).list(tokens[token]);
        let wanted = values[tokens[token]] ^ xor;
        let to = targets.iter().map(|&to| to as usize).find(|&to| values[to] == wanted)?;
        Some(Move { token, to })
    }
}
