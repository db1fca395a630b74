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

/// All that is known of a vertex, together so that an edge costs one cache miss.
#[derive(Clone, Copy, Debug)]
pub(super) struct Node {
    /// Positive: how many moves are not known to lose. Zero: a drawn end.
    /// Negative: settled, as `!(2 * length + won)`, which fits since `length < 2^30`.
    state: i32,
    best: u32,
}

impl Node {
    pub(super) const UNCOUNTED: Self = Self { state: 0, best: NONE };

    #[inline]
    pub(super) fn count_move(&mut self) {
        self.state += 1;
    }
}

#[inline]
fn settled(length: i32, won: bool) -> i32 {
    !(2 * length + i32::from(won))
}

/// Takes the origins of the moves into one vertex.
pub struct Predecessors<'a> {
    nodes: &'a mut [Node],
    queue: &'a mut Queue,
    target: u32,
    /// How many open moves each of these closes: all if the target is lost, none if drawn.
    closes: i32,
    /// The state of an origin that has no open move left.
    verdict: i32,
}

impl Predecessors<'_> {
    /// Reports one move from `vertex`.
    #[inline]
    pub fn push(&mut self, vertex: usize) {
        let node = &mut self.nodes[checked(vertex, self.nodes.len())];
        if node.state > 0 {
            let open = node.state - self.closes;
            *node = Node { state: if open > 0 { open } else { self.verdict }, best: self.target };
            self.queue.push_if(vertex, open <= 0);
        }
    }

    /// Reports one move from each of `vertices`.
    #[inline]
    pub fn extend(&mut self, vertices: impl IntoIterator<Item = usize>) {
        vertices.into_iter().for_each(|vertex| self.push(vertex));
    }
}

/// `status` is also given the number of moves counted in `nodes`.
pub(super) fn solve(
    mut nodes: Vec<Node>,
    mut status: impl FnMut(usize, usize) -> Status,
    mut predecessors: impl FnMut(usize, &mut Predecessors),
    announce: impl Fn(&[u32]),
) -> Solution {
    let vertices = nodes.len();
    let mut queue = Queue::new(vertices);
    for (vertex, node) in nodes.iter_mut().enumerate() {
        node.state = match status(vertex, node.state as usize) {
            Status::Moves(0) | Status::Over(Outcome::Loss) => settled(0, false),
            Status::Over(Outcome::Win) => settled(0, true),
            Status::Over(Outcome::Draw) => 0,
            Status::Moves(moves @ ..=LIMIT) => moves as i32,
            Status::Moves(moves) => {
                panic!("vertex {vertex} has {moves} moves, more than the limit of 2^30")
            }
        };
        queue.push_if(vertex, node.state < 0);
    }
    // The draws go last and settle nothing: they only become the best move of other draws.
    let mut unqueued = 0..vertices;
    while queue.history().len() < vertices {
        let next = queue.pop(&announce).or_else(|| unqueued.find(|&v| nodes[v].state >= 0));
        let Some(vertex) = next else { break };
        let code = !nodes[vertex].state;
        let lost = code & 1 == 0;
        let closes = if code < 0 {
            0
        } else if lost {
            i32::MAX
        } else {
            1
        };
        let verdict = settled((code >> 1) + 1, lost);
        let (nodes, queue, target) = (&mut nodes[..], &mut queue, vertex as u32);
        predecessors(vertex, &mut Predecessors { nodes, queue, target, closes, verdict });
    }
    Solution { nodes }
}

/// Best play from every vertex. Each query is O(1).
#[derive(Clone, Debug)]
pub struct Solution {
    nodes: Vec<Node>,
}

impl Solution {
    /// The result for the player to move at `vertex`.
    #[inline]
    pub fn outcome(&self, vertex: usize) -> Outcome {
        match !self.node(vertex).state {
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
        usize::try_from(!self.node(vertex).state >> 1).ok()
    }

    /// Where to go for the quickest win, the slowest loss or a draw. `None` where play stops.
    #[inline]
    pub fn best_move(&self, vertex: usize) -> Option<usize> {
        some(self.node(vertex).best)
    }

    /// The best move, if it wins. Following these ends the game, whatever the opponent does.
    pub fn winning_move(&self, vertex: usize) -> Option<usize> {
        self.best_move(vertex).filter(|_| self.first_wins(vertex))
    }

    #[inline]
    fn node(&self, vertex: usize) -> Node {
        self.nodes[checked(vertex, self.nodes.len())]
    }

    /// A true draw has a move to a draw.
    pub(super) fn check_draws(&self) {
        for (vertex, node) in self.nodes.iter().enumerate() {
            assert!(
                node.state <= 0 || some(node.best).is_some_and(|to| self.nodes[to].state >= 0),
                "`status` counts more moves from vertex {vertex} than `predecessors` pushes"
            );
        }
    }
}
