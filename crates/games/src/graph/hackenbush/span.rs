//! A spanning tree of what is joined to the ground.

use crate::adjacency::Adjacency;
use crate::queue::Queue;
use crate::vertex::{NONE, checked};

/// A tree in which every edge of the graph joins a vertex to one of its ancestors, or to itself.
#[derive(Clone, Debug)]
pub(super) struct Span {
    /// The rank of each vertex: 0 on the ground, above its parent's elsewhere, `NONE` if fallen.
    ranks: Vec<u32>,
    /// For each rank, that of the parent.
    pub(super) parents: Vec<u32>,
}

impl Span {
    /// Plucks leaves. A leaf's parent is the xor of its neighbours, so no lists are needed.
    pub(super) fn of_tree(edges: &[(usize, usize)], root: usize) -> Self {
        let vertices = edges.len() + 1;
        let mut links = vec![[0u32; 2]; vertices];
        for &(a, b) in edges {
            for (vertex, next) in [(a, b), (b, a)] {
                let [degree, xor] = &mut links[checked(vertex, vertices)];
                (*degree, *xor) = (*degree + 1, *xor ^ next as u32);
            }
        }
        // The root is never a leaf.
        links[checked(root, vertices)][0] += 2;
        let mut leaves = Queue::new(vertices);
        for (vertex, &[degree, _]) in links.iter().enumerate() {
            leaves.push_if(vertex, degree == 1);
        }
        while let Some(leaf) = leaves.pop(|_| ()) {
            let [degree, parent] = links[leaf];
            // Two leaves that were joined only to each other.
            if degree == 0 {
                break;
            }
            let [degree, xor] = &mut links[parent as usize];
            (*degree, *xor) = (*degree - 1, *xor ^ leaf as u32);
            leaves.push_if(parent as usize, *degree == 1);
        }
        let plucked = leaves.history();
        assert!(
            plucked.len() == edges.len() && links[root][0] == 2,
            "the edges are not a tree on the vertices 0 to {}; use `hackenbush::graph`",
            edges.len()
        );
        let (mut ranks, mut parents) = (vec![0; vertices], vec![0; vertices]);
        for (rank, &vertex) in (1..vertices).zip(plucked.iter().rev()) {
            ranks[vertex as usize] = rank as u32;
            parents[rank] = ranks[links[vertex as usize][1] as usize];
        }
        Self { ranks, parents }
    }

    /// Searches depth first, with all of `ground` as one vertex.
    pub(super) fn depth_first(vertices: usize, edges: &[(usize, usize)], ground: &[usize]) -> Self {
        let graph = Adjacency::undirected(vertices, edges);
        let mut ranks = vec![NONE; vertices];
        for &vertex in ground {
            ranks[checked(vertex, vertices)] = 0;
        }
        let mut parents = Vec::with_capacity(vertices + 1);
        parents.push(0);
        // Each vertex on the way from the ground, with how many neighbours it has tried.
        let mut path: Vec<(u32, u32)> = Vec::with_capacity(vertices);
        for root in 0..vertices {
            if ranks[root] == 0 {
                path.push((root as u32, 0));
            }
            while let Some((vertex, tried)) = path.pop() {
                let rest = &graph.list(vertex as usize)[tried as usize..];
                if let Some(index) = rest.iter().position(|&next| ranks[next as usize] == NONE) {
                    ranks[rest[index] as usize] = parents.len() as u32;
                    parents.push(ranks[vertex as usize]);
                    if index + 1 < rest.len() {
                        path.push((vertex, tried + index as u32 + 1));
                    }
                    path.push((rest[index], 0));
                }
            }
        }
        Self { ranks, parents }
    }

    /// The edges that have not fallen: the index, the rank nearer the ground, and the other.
    pub(super) fn ranked<'a>(
        &'a self,
        edges: &'a [(usize, usize)],
    ) -> impl Iterator<Item = (usize, usize, usize)> + Clone + 'a {
        edges.iter().enumerate().filter_map(|(edge, &(a, b))| {
            let (a, b) = (self.ranks[a], self.ranks[b]);
            (a != NONE).then_some((edge, a.min(b) as usize, a.max(b) as usize))
        })
    }
}
