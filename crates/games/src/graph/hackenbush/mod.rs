//! Green Hackenbush on trees and on any graph: the value and a winning cut.
//!
//! Some vertices of an undirected graph are on the ground. A move cuts one edge, and whatever is
//! no longer joined to the ground falls away. Whoever cannot move loses. Loops and parallel edges
//! are allowed. What is not joined to the ground at the start has already fallen.
//!
//! Branches that meet at a vertex are a sum of games, and an edge under a branch of value g makes
//! it g + 1 (the colon principle). Merging the vertices of a cycle changes no value, and turns
//! each of its edges into a loop, worth 1 (the fusion principle). So only the bridges keep their
//! shape, and one pass from the leaves to the ground gives the value.
//!
//! | The picture | Value | Winning cut | Memory |
//! |---|---|---|---|
//! | [`tree`] | O(n) | O(n) | 24 bytes a vertex |
//! | [`graph`] | O(n + m) | O(n + m log m) | 32 bytes a vertex, 8 an edge |
//!
//! ```
//! use games::hackenbush;
//!
//! let fork = [(0, 1), (1, 2), (1, 3), (3, 4)];
//! assert_eq!(hackenbush::tree(&fork, 0).grundy(), 4);
//! assert_eq!(hackenbush::tree(&fork, 0).winning_move(), Some(0)); // the index of an edge
//!
//! // An arch of three edges: cut the middle one.
//! let arch = [(0, 1), (1, 2), (2, 3)];
//! assert_eq!(hackenbush::graph(4, &arch, &[0, 3]).winning_move(), Some(1));
//! ```
//!
//! # Panics
//! On a vertex out of range, on more than 2^30 vertices or edges, and if the edges given to
//! [`tree`] are not a tree.
#![doc(alias = "删边游戏")]

mod cycle_cut;
mod span;

use crate::vertex::check_size;
use span::Span;

/// The picture of a tree on the vertices `0..=edges.len()`, with `root` on the ground. O(n).
///
/// The ends of an edge may come in either order.
pub fn tree(edges: &[(usize, usize)], root: usize) -> Picture<'_> {
    check_size(edges.len() + 1, edges.len());
    let span = Span::of_tree(edges, root);
    let mut branches = vec![Branch { value: 0, holds: 0 }; span.parents.len()];
    for (far, &near) in span.parents.iter().enumerate().skip(1) {
        count_edge(&mut branches, near as usize, far);
    }
    Picture::new(edges, span, branches)
}

/// The picture of any undirected graph, with the vertices `ground` on the ground. O(n + m).
pub fn graph<'a>(vertices: usize, edges: &'a [(usize, usize)], ground: &[usize]) -> Picture<'a> {
    check_size(vertices, edges.len());
    let span = Span::depth_first(vertices, edges, ground);
    let mut branches = vec![Branch { value: 0, holds: 0 }; span.parents.len()];
    for (_, near, far) in span.ranked(edges) {
        count_edge(&mut branches, near, far);
    }
    Picture::new(edges, span, branches)
}

/// A vertex of the spanning tree with all that grows from it.
#[derive(Clone, Copy, Debug)]
struct Branch {
    /// What it adds to the value of its parent, by xor. The edges that hold it count as its own.
    value: u32,
    /// How many edges join it to the rest. If one, that is a bridge.
    holds: i32,
}

/// Counts an edge as a loop at its far end, and as holding the branches between its ends.
fn count_edge(branches: &mut [Branch], near: usize, far: usize) {
    branches[far].value ^= 1;
    branches[far].holds += 1;
    branches[near].holds -= 1;
}

/// A position of Green Hackenbush.
#[derive(Clone, Debug)]
pub struct Picture<'a> {
    edges: &'a [(usize, usize)],
    span: Span,
    /// By rank; the first is the whole picture.
    branches: Vec<Branch>,
}

impl<'a> Picture<'a> {
    /// Each of `branches` starts with what its own vertex adds.
    fn new(edges: &'a [(usize, usize)], span: Span, mut branches: Vec<Branch>) -> Self {
        for rank in (1..branches.len()).rev() {
            let Branch { mut value, holds } = branches[rank];
            if holds == 1 {
                // The bridge was counted as a loop.
                value = (value ^ 1) + 1;
            }
            branches[rank].value = value;
            let parent = &mut branches[span.parents[rank] as usize];
            parent.value ^= value;
            parent.holds += holds;
        }
        Self { edges, span, branches }
    }

    /// The Grundy value. O(1).
    pub fn grundy(&self) -> u64 {
        self.branches[0].value.into()
    }

    /// Whether the player to move wins. O(1).
    pub fn first_wins(&self) -> bool {
        self.grundy() != 0
    }

    /// The index of an edge whose cut leaves the opponent lost. O(n) on a tree, else
    /// O(n + m log m).
    pub fn winning_move(&self) -> Option<usize> {
        self.move_to(0)
    }

    /// The index of an edge whose cut leaves the Grundy value `value`, as a sum of games asks
    /// for. `None` unless `value` is below the present one. Costs as `winning_move` does.
    pub fn move_to(&self, value: u64) -> Option<usize> {
        if value >= self.grundy() {
            return None;
        }
        // A block is what stays together when the bridges go. Walk out from the ground as in Nim,
        // to the branch that must shrink so that the value of the block changes by `change`.
        let (mut block, mut change) = (0, (self.grundy() ^ value) as u32);
        let mut blocks = vec![0; self.branches.len()];
        for (rank, branch) in self.branches.iter().enumerate().skip(1) {
            let parent = self.span.parents[rank] as usize;
            blocks[rank] = if branch.holds == 1 { rank as u32 } else { blocks[parent] };
            let wanted = branch.value ^ change;
            if branch.holds == 1 && blocks[parent] == block && wanted < branch.value {
                if wanted == 0 {
                    return self.edge_under(rank);
                }
                (block, change) = (rank as u32, (branch.value - 1) ^ (wanted - 1));
            }
        }
        // No branch has the top bit of the change, so that is the bit of the block's own edges.
        cycle_cut::flip_parity(self, |rank| blocks[rank] == block)
    }

    /// An edge from the vertex of this rank to its parent.
    fn edge_under(&self, rank: usize) -> Option<usize> {
        self.edge_between((self.span.parents[rank] as usize, rank))
    }

    /// An edge whose ends have these ranks. Any will do, as parallel edges are alike.
    fn edge_between(&self, ends: (usize, usize)) -> Option<usize> {
        self.span.ranked(self.edges).find(|&(_, near, far)| (near, far) == ends).map(|edge| edge.0)
    }
}
