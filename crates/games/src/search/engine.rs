//! The one search under every solver: a memoised depth-first search with its stack on the heap.
//!
//! A solver evaluates a position by running the rules and looking each successor up on the spot.
//! Only successors with no value yet are stored. They are solved next, and then either merged
//! into a tally of the position's moves or found by a new attempt at it.

use super::memo::Memo;
use super::note::Note;
use std::ops::ControlFlow::{self, Break, Continue};

/// Up to this many positions wait freely. Beyond it each frame is held to its `room`, so a deep
/// game with many moves takes memory for its depth, not for its depth times its moves.
const FREE_ROOM: usize = 1 << 14;

/// One frame in this many has room for this many.
const LOOK_ROUND: usize = 1 << 10;

pub(crate) struct Search<P, M, V, N: Note<V>> {
    memo: M,
    /// The line of play from the root to the position in hand.
    path: Vec<Frame<P, N::Tally, N>>,
    waiting: Waiting<P, N>,
    opened: Opened,
    /// Whether the latest successors are solved from the last move to the first.
    backwards: bool,
    /// Whether a search has begun and not returned.
    unfinished: bool,
}

/// A position to solve.
struct Task<P, N> {
    position: P,
    slot: usize,
    /// The move that led here.
    note: N,
    /// How many successors may wait in its next attempt, or 0 if none was left out. After an
    /// attempt that ran out of room it is four times as much, so attempts are few.
    room: usize,
}

/// A position that waits for its successors.
struct Frame<P, T, N> {
    task: Task<P, N>,
    /// Its moves so far.
    tally: T,
    /// Where its successors start in `waiting`.
    start: usize,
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

    /// Drops the present attempt and makes room, if it ran out while room is still free.
    /// A whole list of successors can be solved in a good order, where a part of one cannot.
    #[inline(always)]
    fn start_over(&mut self) -> bool {
        let cramped = self.moves.len() == self.limit && self.limit < FREE_ROOM;
        if cramped {
            self.moves.truncate(self.start);
            self.moves.reserve((4 * self.limit).min(FREE_ROOM) - self.start);
        }
        cramped
    }
}

/// A solver's access to known values while it evaluates one position.
pub(crate) struct Probe<'a, P, M, N> {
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

/// Tells the compiler that a branch is seldom taken.
#[cold]
#[inline]
pub(super) fn unlikely() {}

/// A bit for each slot, set once its position has been on the path.
#[derive(Default)]
struct Opened(Vec<u64>);

impl Opened {
    #[inline]
    fn insert(&mut self, slot: usize) {
        if slot / 64 >= self.0.len() {
            self.0.resize(slot / 64 + 8, 0);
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

    /// Access to the values so far.
    #[inline(always)]
    pub fn probe(&mut self) -> Probe<'_, P, M, N> {
        Probe { memo: &self.memo, waiting: &mut self.waiting }
    }

    /// The value of `root`, where `evaluate` tallies a position's moves to known successors.
    #[inline]
    pub fn solve(
        &mut self,
        root: &P,
        mut evaluate: impl FnMut(&P, Probe<P, M, N>) -> N::Tally,
    ) -> V {
        let slot = self.memo.enter(root);
        if let Some(value) = self.memo.get(slot) {
            return value;
        }
        // A search that panicked left its path open, which would look like a cycle.
        if std::mem::replace(&mut self.unfinished, true) {
            self.path.clear();
            self.opened.0.clear();
            self.waiting.moves.clear();
        }
        let mut task = Task { position: root.clone(), slot, note: N::default(), room: 1 };
        loop {
            let least_room = if self.looks_round() { LOOK_ROUND } else { 0 };
            self.waiting.begin_attempt(least_room.max(task.room));
            let tally = evaluate(&task.position, self.probe());
            let solved = if self.probe().is_complete() {
                let value = N::value(tally).expect("the attempt missed nothing");
                self.memo.set(task.slot, value);
                Some((task.note, value))
            } else if self.waiting.start_over() {
                continue;
            } else {
                self.suspend(task, tally);
                None
            };
            match self.resume(solved) {
                Continue(next) => task = next,
                Break(value) => {
                    self.unfinished = false;
                    return value;
                }
            }
        }
    }

    /// The search may never turn back in an endless game, so now and then it looks through many
    /// moves for one that closes a cycle.
    #[inline(always)]
    fn looks_round(&self) -> bool {
        self.path.len() % LOOK_ROUND == LOOK_ROUND - 1
    }

    /// Puts a position on the path, to wait for the successors that its attempt missed.
    #[inline(always)]
    fn suspend(&mut self, mut task: Task<P, N>, tally: N::Tally) {
        let Waiting { start, limit, .. } = self.waiting;
        self.opened.insert(task.slot);
        if self.looks_round() {
            let missed = self.waiting.moves[start..].iter();
            let slots = missed.filter_map(|(next, _)| self.memo.find(next));
            slots.for_each(|slot| self.opened.refuse_cycle(slot));
        }
        let all_wait = self.waiting.moves.len() < limit;
        task.room = if all_wait { 0 } else { 4 * (limit - start) };
        self.path.push(Frame { task, tally, start });
        // Rules tend to list moves by size. Turning round after each failed attempt finds the end
        // from which one attempt a position is enough.
        N::arrange(&mut self.waiting.moves[start..], self.backwards);
        self.backwards = !self.backwards;
    }

    /// Hands values up the path, until a position needs an attempt or the root has its value.
    #[inline(always)]
    fn resume(&mut self, mut solved: Option<(N, V)>) -> ControlFlow<V, Task<P, N>> {
        let Self { memo, path, waiting, opened, .. } = self;
        while let Some(frame) = path.last_mut() {
            if solved.is_some_and(|(note, reply)| note.merge(&mut frame.tally, reply)) {
                waiting.moves.truncate(frame.start);
                frame.task.room = 0;
            }
            if waiting.moves.len() > frame.start {
                let (position, note) = waiting.moves.pop().expect("a successor waits");
                let slot = memo.enter(&position);
                solved = memo.get(slot).map(|value| (note, value));
                if solved.is_none() {
                    opened.refuse_cycle(slot);
                    return Continue(Task { position, slot, note, room: 1 });
                }
            } else {
                let Frame { task, tally, .. } = path.pop().expect("the frame is on the path");
                let Some(value) = N::value(tally).filter(|_| task.room == 0) else {
                    return Continue(Task { room: task.room.max(1), ..task });
                };
                memo.set(task.slot, value);
                solved = Some((task.note, value));
            }
        }
        Break(solved.expect("the root is solved last").1)
    }
}
