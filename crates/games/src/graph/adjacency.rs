//! A list of numbers for each vertex, all in one array.

use crate::vertex::checked;

/// Up to this many vertices, sorting in one step is as fast as in two.
const CACHED_VERTICES: usize = 1 << 17;
/// About how many places can be written in turn without leaving the first-level cache.
const GROUPS: usize = 200;

/// Takes 4 bytes a vertex, and the items.
#[derive(Clone, Debug)]
pub(crate) struct Adjacency<T = u32> {
    /// The list of `v` is `items[starts[v]..starts[v + 1]]`.
    starts: Vec<u32>,
    items: Vec<T>,
}

impl Adjacency {
    /// Sorts `(vertex, item)` pairs, whose items are below `bound`. Each list keeps their order.
    ///
    /// `inspect` sees every item once, which spares the caller a pass of its own.
    pub(crate) fn new(
        vertices: usize,
        bound: usize,
        pairs: impl Iterator<Item = (usize, usize)> + Clone,
        inspect: impl FnMut(usize),
    ) -> Self {
        let pairs = pairs.map(move |(vertex, item)| (checked(vertex, vertices), item));
        let narrow = pairs.clone().map(|(vertex, item)| (vertex, item as u32));
        if vertices <= CACHED_VERTICES || !looks_scattered(pairs.clone().map(|pair| pair.0)) {
            return Self::distribute(count(vertices, pairs, inspect), narrow);
        }
        // Writing all over a large array is slow. So the pairs first go to groups of vertices,
        // with the low bits of the vertex packed under the item.
        let shift = (bound as u32).leading_zeros().min((vertices / GROUPS).ilog2());
        let grouped = pairs.clone().map(move |(vertex, item)| (vertex >> shift, item));
        let lengths = count((vertices >> shift) + 1, grouped, inspect);
        // A group gets copied, which may take 4 bytes a vertex and no more.
        if lengths.iter().any(|&length| length as usize > vertices) {
            return Self::distribute(count(vertices, pairs, |_| ()), narrow);
        }
        let low = (1 << shift) - 1;
        let packed = pairs
            .map(move |(vertex, item)| (vertex >> shift, (item << shift | vertex & low) as u32));
        Self::distribute(lengths, packed).split_groups(vertices, shift)
    }

    /// Sorts each group of `1 << shift` vertices into their lists, within the cache.
    fn split_groups(mut self, vertices: usize, shift: u32) -> Self {
        let mut starts = vec![0; vertices + 1];
        let (mut group, low) = (Vec::with_capacity(vertices), (1 << shift) - 1);
        for (index, cursors) in starts[1..].chunks_mut(low + 1).enumerate() {
            group.clear();
            group.extend_from_slice(self.list(index));
            let pairs = group.iter().map(|&both| (both as usize & low, both >> shift));
            pairs.clone().for_each(|(vertex, _)| cursors[vertex] += 1);
            accumulate(cursors, self.starts[index]);
            fill(cursors, &mut self.items, pairs);
        }
        Self { starts, ..self }
    }

    /// The origins of the edges into each vertex, and the number of edges out of each.
    pub(crate) fn reversed(
        vertices: usize,
        edges: impl Iterator<Item = (usize, usize)> + Clone,
    ) -> (Self, Vec<u32>) {
        let mut degrees = vec![0; vertices];
        let counters = &mut degrees[..];
        let sources =
            Self::new(vertices, vertices, edges.map(|(from, to)| (to, from)), move |from| {
                counters[checked(from, counters.len())] += 1;
            });
        (sources, degrees)
    }

    /// The neighbours of each vertex, where an edge goes both ways.
    pub(crate) fn undirected(vertices: usize, edges: &[(usize, usize)]) -> Self {
        Self::new(vertices, vertices, edges.iter().flat_map(|&(a, b)| [(a, b), (b, a)]), |_| ())
    }
}

impl<T: Copy + Default> Adjacency<T> {
    /// Sorts `(vertex, item)` pairs in one step. `starts` is a zero, then the length of each list.
    pub(crate) fn distribute(
        mut starts: Vec<u32>,
        pairs: impl Iterator<Item = (usize, T)>,
    ) -> Self {
        let mut items = vec![T::default(); accumulate(&mut starts[1..], 0) as usize];
        fill(&mut starts[1..], &mut items, pairs);
        Self { starts, items }
    }

    #[inline]
    pub(crate) fn list(&self, vertex: usize) -> &[T] {
        &self.items[self.starts[vertex] as usize..self.starts[vertex + 1] as usize]
    }

    /// Brings the lists of `vertices` into the cache. Here the misses overlap; met one list
    /// at a time, each would wait behind a mispredicted end of a loop.
    #[inline]
    pub(crate) fn warm(&self, vertices: &[u32]) {
        let first = |&vertex: &u32| self.items.get(self.starts[vertex as usize] as usize);
        for &item in vertices.iter().filter_map(first) {
            std::hint::black_box(item);
        }
    }
}

/// Whether the first of `vertices` often jump far. Only speed depends on it.
fn looks_scattered(vertices: impl Iterator<Item = usize> + Clone) -> bool {
    let steps = vertices.clone().zip(vertices.skip(1)).take(64);
    steps.filter(|&(from, to)| from.abs_diff(to) > 4096).count() >= 16
}

/// A zero, then the length of each list.
fn count(
    lists: usize,
    pairs: impl Iterator<Item = (usize, usize)>,
    mut inspect: impl FnMut(usize),
) -> Vec<u32> {
    let mut lengths = vec![0; lists + 1];
    let counters = &mut lengths[1..];
    pairs.for_each(move |(list, item)| {
        counters[list] += 1;
        inspect(item);
    });
    lengths
}

/// Turns the lengths of lists into their starts, from `total` on, and returns the last end.
fn accumulate(lengths: &mut [u32], mut total: u32) -> u32 {
    for length in lengths {
        (*length, total) = (total, total + *length);
    }
    total
}

/// Fills the lists, which moves each cursor from the start of its list to that of the next.
fn fill<T>(cursors: &mut [u32], items: &mut [T], pairs: impl Iterator<Item = (usize, T)>) {
    pairs.for_each(move |(list, item)| {
        let slot = cursors[list];
        cursors[list] = slot + 1;
        items[slot as usize] = item;
    });
}
