//! A heap of vertices whose keys can fall.

use crate::vertex::{NONE, some};

const CHILDREN: usize = 4;

/// Holds a vertex at most once and leaves the keys with the caller, so it takes 4 bytes a vertex
/// and 4 an entry, where `BinaryHeap` could take 16 an edge.
pub(super) struct Heap {
    entries: Vec<u32>,
    /// Where each vertex stands in `entries`.
    slots: Vec<u32>,
}

impl Heap {
    pub(super) fn new(vertices: usize, most_entries: usize) -> Self {
        Self { entries: Vec::with_capacity(most_entries), slots: vec![NONE; vertices] }
    }

    /// Enters `vertex`, or moves it up after its key has fallen. It must not have been popped.
    pub(super) fn lower(&mut self, vertex: usize, key: impl Fn(usize) -> u64) {
        let mut slot = some(self.slots[vertex]).unwrap_or_else(|| {
            self.entries.push(NONE);
            self.entries.len() - 1
        });
        while slot > 0 {
            let above = (slot - 1) / CHILDREN;
            let parent = self.entries[above] as usize;
            if key(parent) <= key(vertex) {
                break;
            }
            self.put(parent, slot);
            slot = above;
        }
        self.put(vertex, slot);
    }

    /// Takes out a vertex with the least key.
    pub(super) fn pop(&mut self, key: impl Fn(usize) -> u64) -> Option<usize> {
        let last = self.entries.pop()? as usize;
        let Some(&top) = self.entries.first() else { return Some(last) };
        let mut slot = 0;
        loop {
            let children = self.entries.iter().enumerate().skip(CHILDREN * slot + 1).take(CHILDREN);
            let keyed = children.map(|(below, &child)| (key(child as usize), below));
            match keyed.min_by_key(|&(key, _)| key) {
                Some((least, below)) if least < key(last) => {
                    self.put(self.entries[below] as usize, slot);
                    slot = below;
                }
                _ => break,
            }
        }
        self.put(last, slot);
        Some(top as usize)
    }

    fn put(&mut self, vertex: usize, slot: usize) {
        self.entries[slot] = vertex as u32;
        self.slots[vertex] = slot as u32;
    }
}
