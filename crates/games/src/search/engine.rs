//! The one search under every solver: a memoised depth-first search with its stack on the heap.
//!
//! A solver evaluates a position by running the rules and looking each successor up on the spot,
//! so that moves are never stored. If some successors have no value yet, the result is dropped,
//! they are solved first, and the position is evaluated again.

use super::memo::{Memo, Slot};

/// Up to this many positions wait freely. Beyond it each frame is held to its `room`, so a deep
/// game with many moves takes memory for its depth, not for its depth times its moves.
const FREE_ROOM: usize = 1 << 14;

pub(crate) struct Search<P, M> {
    pub memo: M,
    /// The line of play from the root to the position in hand.
    path: Vec<Frame<P>>,
    /// Unsolved successors of the positions on the path. The next to solve is last.
    waiting: Vec<P>,
    /// Whether the latest successors are solved from the last move to the first.
    backwards: bool,
}

struct Frame<P> {
    position: P,
    /// Where its successors start in `waiting`.
    start: usize,
    /// How many may wait. It grows fourfold at each attempt, so attempts are few.
    room: usize,
}

/// A solver's access to known values while it evaluates one position.
pub(crate) struct Probe<'a, P, M> {
    memo: &'a M,
    waiting: &'a mut Vec<P>,
    start: usize,
    limit: usize,
}

impl<P, M> Probe<'_, P, M> {
    /// The value of `next`. Without one, `next` is solved before the next attempt.
    #[inline(always)]
    pub fn get<V>(&mut self, next: P) -> Option<V>
    where
        M: Memo<P, V>,
    {
        match self.memo.get(&next) {
            Slot::Known(value) => return Some(value),
            Slot::Open => cycle(),
            Slot::Unseen => postpone(self.waiting, self.limit, next),
        }
        None
    }

    /// Whether every look-up so far found a value, so that the evaluation will stand.
    pub fn is_complete(&self) -> bool {
        self.waiting.len() == self.start
    }

    /// Lets the evaluation stand, because the missing values cannot change it.
    pub fn settle(self) {
        self.waiting.truncate(self.start);
    }
}

#[cold]
#[inline]
fn postpone<P>(waiting: &mut Vec<P>, limit: usize, next: P) {
    if waiting.len() < limit {
        waiting.push(next);
    }
}

#[cold]
fn cycle() -> ! {
    panic!("the rules have a cycle: a position can follow itself. Solve it with games::retrograde")
}

impl<P: Clone, M> Search<P, M> {
    pub fn new(memo: M) -> Self {
        Self { memo, path: Vec::new(), waiting: Vec::new(), backwards: false }
    }

    /// A probe for running the rules only to list their moves.
    pub fn idle_probe(&mut self) -> Probe<'_, P, M> {
        Probe { memo: &self.memo, waiting: &mut self.waiting, start: 0, limit: 0 }
    }

    /// The value of `root`, where `evaluate` gives a position's value from its successors'.
    ///
    /// With a `cutoff` of `(reply, value)`, successors are solved in the order of the rules, and
    /// the first that is worth `reply` makes its position worth `value`.
    #[inline]
    pub fn solve<V: Copy + PartialEq>(
        &mut self,
        root: &P,
        cutoff: Option<(V, V)>,
        mut evaluate: impl FnMut(&P, Probe<P, M>) -> V,
    ) -> V
    where
        M: Memo<P, V>,
    {
        if let Slot::Known(value) = self.memo.get(root) {
            return value;
        }
        let Self { memo, path, waiting, backwards } = self;
        // A search that panicked left its path open, which would look like a cycle.
        while let Some(frame) = path.pop() {
            memo.set(frame.position, Slot::Unseen);
        }
        waiting.clear();
        path.push(Frame { position: root.clone(), start: 0, room: 1 });
        // The value of the successor just solved.
        let mut reply = None;
        while let Some(frame) = path.last_mut() {
            let start = frame.start;
            let value = match cutoff {
                Some((decisive, value)) if reply == Some(decisive) => {
                    waiting.truncate(start);
                    value
                }
                _ if waiting.len() > start => {
                    let position = waiting.pop().expect("a successor waits");
                    reply = None;
                    match memo.get(&position) {
                        Slot::Known(value) => reply = Some(value),
                        Slot::Open => cycle(),
                        Slot::Unseen => {
                            path.push(Frame { position, start: waiting.len(), room: 1 })
                        }
                    }
                    continue;
                }
                _ => {
                    let limit = start.saturating_add(frame.room).max(FREE_ROOM);
                    let value = evaluate(&frame.position, Probe { memo, waiting, start, limit });
                    if waiting.len() > start {
                        memo.set(frame.position.clone(), Slot::Open);
                        frame.room = frame.room.saturating_mul(4);
                        // Rules tend to list moves by size. Turning round after each failed
                        // attempt finds the end from which one attempt a position is enough.
                        if !*backwards {
                            waiting[start..].reverse();
                        }
                        *backwards = !*backwards && cutoff.is_none();
                        continue;
                    }
                    value
                }
            };
            let solved = path.pop().expect("the frame is on the path");
            memo.set(solved.position, Slot::Known(value));
            reply = Some(value);
        }
        reply.expect("the root is solved last")
    }
}
