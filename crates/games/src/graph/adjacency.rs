//! A list of numbers for each vertex, all in one array.

use crate::vertex::checked;

/// Takes 4 bytes a vertex and 4 an item.
#[derive(Clone, Debug)]
pub(crate) struct Adjacency {
    /// The list of `v` is `items[starts[v]..starts[v + 1]]`.
    starts: Vec<u32>,
    items: Vec<u32>,
}

impl Adjacency {
    /// Sorts `(vertex, item)` pairs by counting, in two passes. Each list keeps their order.
    ///
    /// `inspect` sees every item once, which spares the caller a pass of its own.
    pub(crate) fn new(
        vertices: usize,
        pairs: impl Iterator<Item = (usize, usize)> + Clone,
        mut inspect: impl FnMut(usize),
    ) -> Self {
        let mut starts = vec![0; vertices + 1];
        // Filling a list moves its cursor from its own start to that of the next list.
        let cursors = &mut starts[1..];
        pairs.clone().for_each(|(vertex, item)| {
            cursors[checked(vertex, cursors.len())] += 1;
            inspect(item);
        });
        let mut total = 0;
        for cursor in cursors.iter_mut() {
            (*cursor, total) = (total, total + *cursor);
        }
        let mut items = vec![0; total as usize];
        pairs.for_each(|(vertex, item)| {
            items[cursors[vertex] as usize] = item as u32;
            cursors[vertex] += 1;
        });
        Self { starts, items }
    }

    /// The neighbours of each vertex, where an edge goes both ways.
    pub(crate) fn undirected(vertices: usize, edges: &[(usize, usize)]) -> Self {
        Self::new(vertices, edges.iter().flat_map(|&(a, b)| [(a, b), (b, a)]), |_| ())
    }

    #[inline]
    pub(crate) fn list(&self, vertex: usize) -> &[u32] {
        &self.items[self.starts[vertex] as usize..self.starts[vertex + 1] as usize]
    }

    /// Brings the lists of `vertices` into the cache. Here the misses overlap; met one list
    /// at a time, each would wait behind a mispredicted end of a loop.
    #[inline]
    pub(crate) fn warm(&self, vertices: &[u32]) {
        let first = |&vertex: &u32| self.items.get(self.starts[vertex as usize] as usize);
        std::hint::black_box(vertices.iter().filter_map(first).fold(0, |xor, item| xor ^ item));
    }
}
