//! Vertices, stored in 32 bits.

/// The most vertices, and the most edges, of a graph. Twice as many still fit 32 bits.
pub(crate) const LIMIT: usize = 1 << 30;

/// Stands for no vertex or no edge.
pub(crate) const NONE: u32 = u32::MAX;

/// A stored vertex or edge, unless it is `NONE`.
pub(crate) fn some(stored: u32) -> Option<usize> {
    (stored != NONE).then_some(stored as usize)
}

/// Refuses a graph that is too large, before anything is allocated for it.
#[track_caller]
pub(crate) fn check_size(vertices: usize, edges: usize) {
    assert!(vertices <= LIMIT, "{vertices} vertices are more than the limit of 2^30");
    assert!(edges <= LIMIT, "{edges} edges are more than the limit of 2^30");
}

/// `vertex`, which must be below `vertices`.
#[inline]
#[track_caller]
pub(crate) fn checked(vertex: usize, vertices: usize) -> usize {
    if vertex >= vertices {
        out_of_range(vertex, vertices);
    }
    vertex
}

#[cold]
#[track_caller]
fn out_of_range(vertex: usize, vertices: usize) -> ! {
    panic!("vertex {vertex} is out of range: the graph has {vertices} vertices, numbered from 0")
}

#[cfg(test)]
mod tests {
    use super::*;

    // No test can afford to hand so many edges to a solver.
    #[test]
    #[should_panic(expected = "1073741825 edges are more than the limit")]
    fn too_many_edges_are_refused() {
        check_size(LIMIT, LIMIT + 1);
    }
}
