//! The backward pass, and what it finds.

use crate::Outcome;
use crate::queue::Queue;
use crate::vertex::{LIMIT, checked};

/// Whether play goes on at a vertex.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// The player to move has this many moves, and loses with none.
    Moves(usize),
    /// The game is over, with this outcome for the player to move.
    Over(Outcome),
}

/// What is known of a vertex, in 32 bits so that more of the graph stays in the cache.
///
/// Positive: how many moves are not known to lose. Zero: drawn. Negative: see `settled`.
type State = i32;

const DRAWN: State = 0;
const NO_MOVE: i32 = -1;

/// Fits, since `length < 2^30`.
#[inline]
fn settled(length: i32, won: bool) -> State {
    !(2 * length + i32::from(won))
}

#[inline]
fn opening(vertex: usize, status: Status) -> State {
    match status {
        Status::Moves(0) | Status::Over(Outcome::Loss) => settled(0, false),
        Status::Over(Outcome::Win) => settled(0, true),
        Status::Over(Outcome::Draw) => DRAWN,
        Status::Moves(moves @ ..=LIMIT) => moves as i32,
        Status::Moves(moves) => {
            panic!("vertex {vertex} has {moves} moves, more than the limit of 2^30")
        }
    }
}

/// Takes the origins of the moves into one vertex.
pub struct Predecessors<'a> {
    states: &'a mut [State],
    best: &'a mut [i32],
    queue: &'a mut Queue,
    target: i32,
    /// How many open moves each of these closes: one if the target is won, else all.
    closes: i32,
    /// The state of an origin that has no open move left.
    verdict: State,
}

impl Predecessors<'_> {
    /// Reports one move from `vertex`.
    #[inline]
    pub fn push(&mut self, vertex: usize) {
        let state = &mut self.states[checked(vertex, self.states.len())];
        if *state <= 0 {
            return;
        }
        if *state > self.closes {
            *state -= 1;
        } else {
            (*state, self.best[vertex]) = (self.verdict, self.target);
            self.queue.push_if(vertex, true);
        }
    }

    /// Reports one move from each of `vertices`.
    #[inline]
    pub fn extend(&mut self, vertices: impl IntoIterator<Item = usize>) {
        vertices.into_iter().for_each(|vertex| self.push(vertex));
    }
}

pub(super) fn solve(
    vertices: usize,
    mut status: impl FnMut(usize) -> Status,
    mut predecessors: impl FnMut(usize, &mut Predecessors),
    announce: impl Fn(&[u32]),
) -> Solution {
    let mut words = Vec::with_capacity(2 * vertices);
    words.extend((0..vertices).map(move |vertex| opening(vertex, status(vertex))));
    words.resize(2 * vertices, NO_MOVE);
    let (states, best) = words.split_at_mut(vertices);
    let mut queue = Queue::new(vertices);
    for (vertex, &state) in states.iter().enumerate() {
        queue.push_if(vertex, state < 0);
    }
    // Once the queue runs dry the rest are draws, which still need a move to one another.
    let mut rest = 0..vertices;
    while queue.history().len() < vertices {
        let next = if rest.start == 0 { queue.pop(&announce) } else { None };
        let Some(vertex) = next.or_else(|| rest.find(|&v| states[v] >= 0)) else { break };
        let (closes, verdict) = match !states[vertex] {
            ..=-1 => (i32::MAX, DRAWN),
            code if code & 1 == 1 => (1, settled(code / 2 + 1, false)),
            code => (i32::MAX, settled(code / 2 + 1, true)),
        };
        let (states, best, queue) = (&mut *states, &mut *best, &mut queue);
        let target = vertex as i32;
        predecessors(vertex, &mut Predecessors { states, best, queue, target, closes, verdict });
    }
    if let Some(vertex) = states.iter().position(|&state| state > 0) {
        panic!("`status` counts more moves from vertex {vertex} than `predecessors` pushes");
    }
    Solution { words }
}

/// Best play from every vertex. Each query is O(1).
#[derive(Clone, Debug)]
pub struct Solution {
    /// The states, then the best moves. An allocator keeps one large block for the next game,
    /// where it would hand two halves back to the system.
    words: Vec<i32>,
}

impl Solution {
    /// The result for the player to move at `vertex`.
    #[inline]
    pub fn outcome(&self, vertex: usize) -> Outcome {
        match !self.state(vertex) {
            ..=-1 => Outcome::Draw,
            code if code & 1 == 1 => Outcome::Win,
            _ => Outcome::Loss,
        }
    }

    /// Whether the player to move at `vertex` wins.
    pub fn first_wins(&self, vertex: usize) -> bool {
        self.outcome(vertex) == Outcome::Win
    }

    /// How many moves both players make, if the winner hurries and the loser delays.
    /// `None` for a draw.
    #[inline]
    pub fn length(&self, vertex: usize) -> Option<usize> {
        usize::try_from(!self.state(vertex) >> 1).ok()
    }

    /// Where to go for the quickest win, the slowest loss or a draw. `None` where play stops.
    #[inline]
    pub fn best_move(&self, vertex: usize) -> Option<usize> {
        let vertices = self.words.len() / 2;
        usize::try_from(self.words[vertices + checked(vertex, vertices)]).ok()
    }

    /// The best move, if it wins. Following these ends the game, whatever the opponent does.
    pub fn winning_move(&self, vertex: usize) -> Option<usize> {
        self.best_move(vertex).filter(|_| self.first_wins(vertex))
    }

    #[inline]
    fn state(&self, vertex: usize) -> State {
        self.words[checked(vertex, self.words.len() / 2)]
    }
}
