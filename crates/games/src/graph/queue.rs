//! The queue of a breadth-first pass.

/// How many vertices are announced at a time: enough to keep the memory busy.
const BATCH: usize = 64;

/// A queue that each vertex enters at most once. Takes 4 bytes a vertex.
pub(crate) struct Queue {
    /// One slot more than there are vertices, for `push_if` to write to when the queue is full.
    slots: Vec<u32>,
    head: usize,
    announced: usize,
    tail: usize,
}

impl Queue {
    pub(crate) fn new(vertices: usize) -> Self {
        Self { slots: vec![0; vertices + 1], head: 0, announced: 0, tail: 0 }
    }

    pub(crate) fn clear(&mut self) {
        (self.head, self.announced, self.tail) = (0, 0, 0);
    }

    /// Has no branch, since in a game graph `wanted` is hard to predict.
    #[inline]
    pub(crate) fn push_if(&mut self, vertex: usize, wanted: bool) {
        self.slots[self.tail] = vertex as u32;
        self.tail += usize::from(wanted);
    }

    /// The next vertex. Now and then `announce` is told which ones are about to come.
    #[inline]
    pub(crate) fn pop(&mut self, announce: impl FnOnce(&[u32])) -> Option<usize> {
        if self.head == self.announced {
            self.announced = self.tail.min(self.head + BATCH);
            match &self.slots[self.head..self.announced] {
                [] => return None,
                [_] => (),
                batch => announce(batch),
            }
        }
        self.head += 1;
        Some(self.slots[self.head - 1] as usize)
    }

    /// Every vertex that has entered, in order.
    #[inline]
    pub(crate) fn history(&self) -> &[u32] {
        &self.slots[..self.tail]
    }
}
