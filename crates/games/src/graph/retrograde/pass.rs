//! The backward pass, and what it finds.

use crate::Outcome;
use crate::queue::Queue;
use crate::vertex::{LIMIT, NONE, checked, some};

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

/// Fits, since `length < 2^30`.
#[inline]
fn settled(length: i32, won: bool) -> State {
    !(2 * length + i32::from(won))
}

/// Takes the origins of the moves into one vertex.
pub struct Predecessors<'a> {
    states: &'a mut [State],
    best: &'a mut [u32],
    queue: &'a mut Queue,
    target: u32,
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
        if *state > self.closes {
            *state -= 1;
        } else if *state > 0 {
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

/// `status` is also given the vertex's entry in `degrees`.
pub(super) fn solve(
    degrees: Vec<u32>,
    mut status: impl FnMut(usize, usize) -> Status,
    mut predecessors: impl FnMut(usize, &mut Predecessors),
    announce: impl Fn(&[u32]),
) -> Solution {
    let vertices = degrees.len();
    let (mut best, mut queue) = (vec![NONE; vertices], Queue::new(vertices));
    let opening = |(vertex, degree)| {
        let state = match status(vertex, degree as usize) {
            Status::Moves(0) | Status::Over(Outcome::Loss) => settled(0, false),
            Status::Over(Outcome::Win) => settled(0, true),
            Status::Over(Outcome::Draw) => DRAWN,
            Status::Moves(moves @ ..=LIMIT) => moves as i32,
            Status::Moves(moves) => {
                panic!("vertex {vertex} has {moves} moves, more than the limit of 2^30")
            }
        };
        queue.push_if(vertex, state < 0);
        state
    };
    let mut states: Vec<State> = degrees.into_iter().enumerate().map(opening).collect();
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
        let (states, best, queue) = (&mut states[..], &mut best[..], &mut queue);
        let target = vertex as u32;
        predecessors(vertex, &mut Predecessors { states, best, queue, target, closes, verdict });
    }
    if let Some(vertex) = states.iter().position(|&state| state > 0) {
        panic!("`status` counts more moves from vertex {vertex} than `predecessors` pushes");
    }
    Solution { states, best }
}

/// Best play from every vertex. Each query is O(1).
#[derive(Clone, Debug)]
pub struct Solution {
    states: Vec<State>,
    best: Vec<u32>,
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
        some(self.best[checked(vertex, self.best.len())])
    }

    /// The best move, if it wins. Following these ends the game, whatever the opponent does.
    pub fn winning_move(&self, vertex: usize) -> Option<usize> {
        self.best_move(vertex).filter(|_| self.first_wins(vertex))
    }

    #[inline]
    fn state(&self, vertex: usize) -> State {
        self.states[checked(vertex, self.states.len())]
    }
}
