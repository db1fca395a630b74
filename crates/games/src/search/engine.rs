//! The one search under every solver: a memoised depth-first search with its stack on the heap.
//!
//! A solver evaluates a position by running the rules and looking each successor up on the spot.
//! Only successors with no value yet are stored. They are solved next, and then either merged
//! into the position's value or found by a new attempt at it.

use super::memo::Memo;

/// Up to this many positions wait freely. Beyond it each frame is held to its `room`, so a deep
/// game with many moves takes memory for its depth, not for its depth times its moves.
const FREE_ROOM: usize = 1 << 14;

/// One frame in this many has room for this many.
const LOOK_ROUND: usize = 1 << 10;

/// What a solver keeps of a move while the position it leads to waits for a value `V`.
pub(crate) trait Note<V>: Copy + Default {
    /// Whether `merge` makes a new attempt needless. Successors are then solved in the order of
    /// the rules.
    const MERGES: bool = true;

    /// Brings the move, whose successor is worth `reply`, into the `value` of the other moves.
    /// Tells whether that settles it, whatever moves remain.
    fn merge(self, value: &mut V, reply: V) -> bool;
}

/// The note of solvers whose values need all the moves at once.
#[derive(Clone, Copy, Default)]
pub(crate) struct Retry;

impl<V> Note<V> for Retry {
    const MERGES: bool = false;

    fn merge(self, _: &mut V, _: V) -> bool {
        false
    }
}

pub(crate) struct Search<P, M, V, N = Retry> {
    memo: M,
    /// The line of play from the root to the position in hand.
    path: Vec<Frame<P, V, N>>,
    waiting: Waiting<P, N>,
    opened: Opened,
    /// Whether the latest successors are solved from the last move to the first.
    backwards: bool,
    unfinished: bool,
}

/// A position that waits for its successors.
struct Frame<P, V, N> {
    position: P,
    slot: usize,
    /// The move that led here.
    note: N,
    /// The value of its moves so far.
    value: V,
    /// Where its successors start in `waiting`.
    start: usize,
    /// How many may wait in its next attempt, or 0 if it needs none. After an attempt that ran out
    /// of room it is four times as much, so attempts are few.
    room: u32,
}

/// Unsolved successors of the positions on the path.
pub(crate) struct Waiting<P, N> {
    /// The next to solve is last.
    moves: Vec<(P, N)>,
    /// Where those of the present attempt start.
    start: usize,
    /// Where they must end. It is within the capacity.
    limit: usize,
}

impl<P, N> Waiting<P, N> {
    #[inline]
    fn begin_attempt(&mut self, room: usize) {
        self.start = self.moves.len();
        self.moves.reserve(room);
        self.limit = (self.start + room).max(FREE_ROOM.min(self.moves.capacity()));
    }
}

/// A solver's access to known values while it evaluates one position.
pub(crate) struct Probe<'a, P, M, N = Retry> {
    pub memo: &'a M,
    pub waiting: &'a mut Waiting<P, N>,
}

impl<P, M, N> Probe<'_, P, M, N> {
    /// The value of `next`. Without one, `next` waits to be solved.
    #[inline(always)]
    pub fn get<V>(&mut self, next: P, note: N) -> Option<V>
    where
        M: Memo<P, V>,
    {
        let value = self.memo.find(&next).and_then(|slot| self.memo.get(slot));
        if value.is_none() {
            unlikely();
            let Waiting { moves, limit, .. } = self.waiting;
            // With the capacity tested, `push` calls nothing that would spill the registers
            // of the caller's loop.
            if moves.len() < *limit && moves.len() != moves.capacity() {
                moves.push((next, note));
            }
        }
        value
    }

    /// Whether every look-up so far found a value.
    pub fn is_complete(&self) -> bool {
        self.waiting.moves.len() == self.waiting.start
    }

    /// Lets the evaluation stand, because the missing values cannot change it.
    pub fn settle(self) {
        self.waiting.moves.truncate(self.waiting.start);
    }
}

#[cold]
#[inline]
fn unlikely() {}

/// A bit for each slot, set once its position has been on the path.
#[derive(Default)]
struct Opened(Vec<u64>);

impl Opened {
    #[inline]
    fn insert(&mut self, slot: usize) {
        if slot / 64 >= self.0.len() {
            self.0.resize(slot / 32 + 4, 0);
        }
        self.0[slot / 64] |= 1 << (slot % 64);
    }

    /// For a slot with no value: if it was opened, it is still on the path.
    #[inline]
    fn refuse_cycle(&self, slot: usize) {
        assert!(
            self.0.get(slot / 64).map_or(0, |word| word >> (slot % 64) & 1) == 0,
            "the rules have a cycle: a position can follow itself. Solve it with games::retrograde"
        );
    }
}

impl<P: Clone, M: Memo<P, V>, V: Copy, N: Note<V>> Search<P, M, V, N> {
    pub fn new(memo: M) -> Self {
        let waiting = Waiting { moves: Vec::with_capacity(32), start: 0, limit: 0 };
        Self {
            memo,
            path: Vec::with_capacity(16),
            waiting,
            opened: Opened::default(),
            backwards: false,
            unfinished: false,
        }
    }

    /// Forgets every value.
    pub fn clear(&mut self) {
        self.memo.clear();
        self.opened.0.clear();
    }

    /// A probe for running the rules only to list their moves.
    pub fn idle_probe(&mut self) -> Probe<'_, P, M, N> {
        Probe { memo: &self.memo, waiting: &mut self.waiting }
    }

    /// The value of `root`, where `evaluate` gives a position's value from its known successors'.
    #[inline]
    pub fn solve(&mut self, root: &P, mut evaluate: impl FnMut(&P, Probe<P, M, N>) -> V) -> V {
        let Self { memo, path, waiting, opened, backwards, unfinished } = self;
        let slot = memo.enter(root);
        if let Some(value) = memo.get(slot) {
            return value;
        }
        // A search that panicked left its path open, which would look like a cycle.
        if std::mem::replace(unfinished, true) {
            path.clear();
            opened.0.clear();
            waiting.moves.clear();
        }
        let (mut position, mut slot, mut note, mut room) = (root.clone(), slot, N::default(), 1);
        loop {
            // The search may never turn back in an endless game, so now and then it looks at many
            // moves for one that closes a cycle.
            let looks_round = path.len() % LOOK_ROUND == LOOK_ROUND - 1;
            waiting.begin_attempt(if looks_round {
                LOOK_ROUND.max(room as usize)
            } else {
                room as usize
            });
            let start = waiting.start;
            let value = evaluate(&position, Probe { memo, waiting });
            let mut solved = None;
            if waiting.moves.len() == start {
                memo.set(slot, value);
                solved = Some((note, value));
            } else {
                opened.insert(slot);
                if looks_round {
                    let slots =
                        waiting.moves[start..].iter().filter_map(|(next, _)| memo.find(next));
                    slots.for_each(|slot| opened.refuse_cycle(slot));
                }
                let room = if waiting.moves.len() < waiting.limit {
                    u32::from(!N::MERGES)
                } else {
                    u32::try_from(4 * (waiting.limit - start)).unwrap_or(u32::MAX)
                };
                path.push(Frame { position, slot, note, value, start, room });
                // Rules tend to list moves by size. Turning round after each failed attempt
                // finds the end from which one attempt a position is enough.
                if !*backwards {
                    waiting.moves[start..].reverse();
                }
                *backwards = !*backwards && !N::MERGES;
            }
            // Hand values up the path until some position needs an attempt.
            (position, slot, note, room) = loop {
                let Some(frame) = path.last_mut() else {
                    *unfinished = false;
                    return solved.expect("the root is solved last").1;
                };
                if solved.take().is_some_and(|(note, reply)| note.merge(&mut frame.value, reply)) {
                    waiting.moves.truncate(frame.start);
                    frame.room = 0;
                }
                if waiting.moves.len() > frame.start {
                    let (next, note) = waiting.moves.pop().expect("a successor waits");
                    let slot = memo.enter(&next);
                    solved = memo.get(slot).map(|value| (note, value));
                    if solved.is_none() {
                        opened.refuse_cycle(slot);
                        break (next, slot, note, 1);
                    }
                } else {
                    let frame = path.pop().expect("the frame is on the path");
                    if frame.room > 0 {
                        break (frame.position, frame.slot, frame.note, frame.room);
                    }
                    memo.set(frame.slot, frame.value);
                    solved = Some((frame.note, frame.value));
                }
            };
        }
    }
}
