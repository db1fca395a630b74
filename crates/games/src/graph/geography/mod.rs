//! Vertex geography on a bipartite graph: the winning starts, by maximum matching.
//!
//! A token stands on a vertex of an undirected graph. A move slides it along an edge to a vertex
//! that it has never been on, and whoever cannot move loses. The two sides of the graph need not
//! be given. Parallel edges are allowed; an odd cycle or a loop is an error value.
//!
//! The player to move wins exactly if every maximum matching covers the start, by always moving
//! along the matching. Were the opponent to reach an uncovered vertex, exchanging the edges of
//! the path would give a maximum matching that misses the start. If one does miss the start, the
//! second player follows that one: an uncovered vertex would now make it larger.
//!
//! The matching is found by push and relabel. That is O(n m) at worst, and a few passes over the
//! edges on grids, paths and random graphs. It takes 25 bytes a vertex and 8 an edge.
//!
//! ```
//! // A path of three vertices is won from its middle alone.
//! let game = games::geography::solve(3, &[(0, 1), (1, 2)]).unwrap();
//! assert_eq!(game.winning_starts().collect::<Vec<_>>(), [1]);
//! assert!(matches!(game.winning_move(1), Some(0 | 2)));
//! assert_eq!(game.strategy(0)[1], Some(2));
//! ```
//!
//! # Panics
//! On a vertex out of range, and on more than 2^30 vertices or edges.
#![doc(alias = "二分图博弈")]

mod matching;

use crate::adjacency::Adjacency;
use crate::queue::Queue;
use crate::vertex::{NONE, check_size, checked, some};
use matching::Matching;
use std::fmt;

/// The graph has an odd cycle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotBipartite {
    /// The ends of an edge on such a cycle.
    pub edge: (usize, usize),
}

impl fmt::Display for NotBipartite {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "the graph is not bipartite: the edge {:?} is on an odd cycle", self.edge)
    }
}

impl std::error::Error for NotBipartite {}

/// Solves the game from every start of an undirected bipartite graph. O(n m) at worst.
pub fn solve(vertices: usize, edges: &[(usize, usize)]) -> Result<Solution, NotBipartite> {
    check_size(vertices, edges.len());
    let graph = Adjacency::undirected(vertices, edges);
    let sides = two_colour(vertices, &graph)?;
    let (mates, handovers) = Matching::maximum(&graph, &sides).with_handovers();
    Ok(Solution { mates, handovers })
}

/// The side of each vertex, 1 or 2.
fn two_colour(vertices: usize, graph: &Adjacency) -> Result<Vec<u8>, NotBipartite> {
    let mut sides = vec![0; vertices];
    let mut queue = Queue::new(vertices);
    for root in 0..vertices {
        if sides[root] == 0 {
            sides[root] = 1;
            queue.push_if(root, true);
        }
        while let Some(vertex) = queue.pop(|upcoming| graph.warm(upcoming)) {
            let side = sides[vertex];
            for &next in graph.list(vertex) {
                let before = std::mem::replace(&mut sides[next as usize], 3 - side);
                if before == side {
                    return Err(NotBipartite { edge: (vertex, next as usize) });
                }
                queue.push_if(next as usize, before == 0);
            }
        }
    }
    Ok(sides)
}

/// Best play from every start.
#[derive(Clone, Debug)]
pub struct Solution {
    /// A maximum matching.
    mates: Vec<u32>,
    /// For a covered vertex that another maximum matching misses: who can take over its mate.
    handovers: Vec<u32>,
}

impl Solution {
    /// Whether the player to move wins, with the token on `start`. O(1).
    pub fn first_wins(&self, start: usize) -> bool {
        self.winning_move(start).is_some()
    }

    /// A vertex to move to from `start` that leaves the opponent lost. O(1).
    pub fn winning_move(&self, start: usize) -> Option<usize> {
        some(self.mates[checked(start, self.mates.len())]).filter(|_| self.handovers[start] == NONE)
    }

    /// The starts that the player to move wins, in rising order. O(n).
    pub fn winning_starts(&self) -> impl Iterator<Item = usize> + '_ {
        (0..self.mates.len()).filter(|&start| self.first_wins(start))
    }

    /// The whole game from `start` for whoever wins it: where to move from each vertex. The
    /// opponent can never bring the token to one that has `None`. O(n).
    pub fn strategy(&self, start: usize) -> Vec<Option<usize>> {
        let mut replies: Vec<_> = self.mates.iter().map(|&mate| some(mate)).collect();
        let mut vertex = checked(start, replies.len());
        if !self.first_wins(start) {
            replies[start] = None;
        }
        while let Some(heir) = some(self.handovers[vertex]) {
            let mate = self.mates[vertex] as usize;
            (replies[mate], replies[heir]) = (Some(heir), Some(mate));
            vertex = heir;
        }
        replies
    }
}
