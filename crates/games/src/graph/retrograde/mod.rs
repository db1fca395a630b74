//! Win, loss or draw on a graph with cycles, by retrograde analysis.
//!
//! The players take turns to push a token along a directed edge. Whoever cannot move loses,
//! unless the position is an end with a given outcome. Endless play is a draw. Loops and
//! parallel edges are allowed. If the players have different moves, make the mover part of the
//! position.
//!
//! Work backwards from the ends. A position is won once one move reaches a lost position, and
//! lost once all its moves reach won ones. A queue settles positions in order of length, so the
//! first lost successor is the quickest win and the last won one the slowest loss. A position
//! that is never settled has no move to a loss and some move to another such position: a draw.
//!
//! | The game is given as | Call | Memory |
//! |---|---|---|
//! | An edge list | [`from_edges`], [`from_edges_with_ends`] | 16 bytes a vertex, 4 an edge |
//! | Predecessors, from a closure | [`from_predecessors`] | 12 bytes a vertex |
//! | A start and the moves | [`from_start`], [`from_starts`] | Also the positions and moves found |
//!
//! Each takes O(n + m) for n vertices and m edges.
//!
//! ```
//! use games::{Outcome, retrograde};
//!
//! let game = retrograde::from_edges(5, &[(1, 0), (2, 1), (3, 2), (3, 1), (4, 4), (4, 3)]);
//! assert_eq!((game.winning_move(3), game.length(3)), (Some(2), Some(3)));
//! assert_eq!((game.outcome(4), game.best_move(4)), (Outcome::Draw, Some(4)));
//! ```
//!
//! # Panics
//! On a vertex out of range, and on more than 2^30 vertices or stored edges.
#![doc(alias = "有向图博弈")]
#![doc(alias = "逆向分析")]

mod explore;
mod pass;

pub use explore::{Explored, Moves, from_start, from_starts};
pub use pass::{Predecessors, Solution, Status};

use crate::Outcome;
use crate::adjacency::Adjacency;
use crate::vertex::check_size;

/// Solves the game whose moves are the edges `(from, to)`; whoever cannot move loses. O(n + m).
pub fn from_edges(vertices: usize, edges: &[(usize, usize)]) -> Solution {
    from_edges_with_ends(vertices, edges, |_| None)
}

/// As `from_edges`, but play stops wherever `end` gives an outcome, which is that of the player
/// to move there. O(n + m).
///
/// ```
/// use games::{Outcome, retrograde};
///
/// // Whoever moves to vertex 0 loses.
/// let end = |vertex| (vertex == 0).then_some(Outcome::Win);
/// let game = retrograde::from_edges_with_ends(3, &[(2, 1), (2, 0), (1, 0)], end);
/// assert_eq!(game.winning_move(2), Some(1));
/// ```
pub fn from_edges_with_ends(
    vertices: usize,
    edges: &[(usize, usize)],
    end: impl FnMut(usize) -> Option<Outcome>,
) -> Solution {
    check_size(vertices, edges.len());
    from_pairs(vertices, edges.iter().copied(), end)
}

fn from_pairs(
    vertices: usize,
    edges: impl Iterator<Item = (usize, usize)> + Clone,
    mut end: impl FnMut(usize) -> Option<Outcome>,
) -> Solution {
    let (sources, degrees) = Adjacency::reversed(vertices, edges);
    pass::solve(
        vertices,
        move |vertex| end(vertex).map_or(Status::Moves(degrees[vertex] as usize), Status::Over),
        |vertex, before| before.extend(sources.list(vertex).iter().map(|&from| from as usize)),
        |upcoming| sources.warm(upcoming),
    )
}

/// Solves a game without storing its edges. `status` counts the moves from a vertex or ends the
/// game there; `predecessors` pushes the origin of each move into a vertex. O(n + m).
///
/// Each closure is called at most once a vertex. A vertex with two moves to the same place is
/// pushed twice. Pushing a vertex where the game is over does no harm.
///
/// ```
/// use games::Outcome;
/// use games::retrograde::{self, Status};
///
/// // Step 1 or 2 cells round a ring of 9; whoever lands on cell 0 wins.
/// let game = retrograde::from_predecessors(
///     9,
///     |cell| if cell == 0 { Status::Over(Outcome::Loss) } else { Status::Moves(2) },
///     |cell, before| before.extend([(cell + 8) % 9, (cell + 7) % 9]),
/// );
/// assert_eq!(game.winning_move(1), Some(3));
/// ```
///
/// # Panics
/// If a vertex has more than 2^30 moves, or is left undecided by moves that were counted and
/// never pushed. Other disagreements between the two closures go unnoticed.
pub fn from_predecessors(
    vertices: usize,
    status: impl FnMut(usize) -> Status,
    predecessors: impl FnMut(usize, &mut Predecessors),
) -> Solution {
    check_size(vertices, 0);
    pass::solve(vertices, status, predecessors, |_| ())
}
