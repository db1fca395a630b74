//! A heap of vertices whose keys can fall.

const CHILDREN: usize = 4;
const NEW: u32 = u32::MAX;
const POPPED: u32 = NEW - 1;

/// Holds a vertex at most once, so it takes 4 bytes a vertex and 12 an entry, where `BinaryHeap`
/// could take 16 an edge.
pub(super) struct Heap {
    keys: Vec<u64>,
    vertices: Vec<u32>,
    /// Where each vertex stands in those two, or else `NEW` or `POPPED`.
    slots: Vec<u32>,
}

impl Heap {
    pub(super) fn new(vertices: usize, most_entries: usize) -> Self {
        Self {
            keys: Vec::with_capacity(most_entries),
            vertices: Vec::with_capacity(most_entries),
            slots: vec![NEW; vertices],
        }
    }

    /// Enters `vertex` or lowers its key. None enters twice.
    #[inline]
    pub(super) fn offer(&mut self, vertex: usize, key: u64) {
        let slot = match self.slots[vertex] {
            POPPED => return,
            NEW => {
                self.keys.push(key);
                self.vertices.push(0);
                self.keys.len() - 1
            }
            slot if key < self.keys[slot as usize] => slot as usize,
            _ => return,
        };
        self.rise(slot, key, vertex as u32);
    }

    pub(super) fn least_key(&self) -> Option<u64> {
        self.keys.first().copied()
    }

    /// The top three levels, where the next few vertices mostly are.
    pub(super) fn front(&self) -> &[u32] {
        &self.vertices[..self.vertices.len().min(1 + CHILDREN + CHILDREN * CHILDREN)]
    }

    /// Takes out the least key, with its vertex.
    pub(super) fn pop(&mut self) -> Option<(u64, usize)> {
        let top = (self.least_key()?, self.vertices[0] as usize);
        let (key, vertex) = (self.keys.pop()?, self.vertices.pop()?);
        // The gap sinks to the bottom, since the last entry seldom belongs far from there.
        let mut gap = 0;
        while CHILDREN * gap + 1 < self.keys.len() {
            let first = CHILDREN * gap + 1;
            let lesser = |a: usize, b: usize| if self.keys[b] < self.keys[a] { b } else { a };
            let child = |index: usize| (first + index).min(self.keys.len() - 1);
            let below = lesser(lesser(first, child(1)), lesser(child(2), child(3)));
            self.put(gap, self.keys[below], self.vertices[below]);
            gap = below;
        }
        if !self.keys.is_empty() {
            self.rise(gap, key, vertex);
        }
        self.slots[top.1] = POPPED;
        Some(top)
    }

    /// Puts an entry in the free `slot`, or as far above it as it belongs.
    fn rise(&mut self, mut slot: usize, key: u64, vertex: u32) {
        while slot > 0 && key < self.keys[(slot - 1) / CHILDREN] {
            let above = (slot - 1) / CHILDREN;
            self.put(slot, self.keys[above], self.vertices[above]);
            slot = above;
        }
        self.put(slot, key, vertex);
    }

    fn put(&mut self, slot: usize, key: u64, vertex: u32) {
        (self.keys[slot], self.vertices[slot]) = (key, vertex);
        self.slots[vertex as usize] = slot as u32;
    }
}
