//! Games that are given by their rules alone.

use super::{Solution, from_pairs};
use crate::Outcome;
use crate::memo::{Hashed, Memo};
use crate::vertex::check_size;
use std::hash::Hash;

/// About this many moves are looked up together, so that their cache misses overlap.
const BATCH: usize = 64;

/// Takes the moves of one position.
pub struct Moves<P> {
    targets: Vec<P>,
    end: Option<Outcome>,
}

impl<P> Moves<P> {
    /// A move to `next`.
    pub fn to(&mut self, next: P) {
        self.targets.push(next);
    }

    /// A move to each of `positions`.
    pub fn extend(&mut self, positions: impl IntoIterator<Item = P>) {
        self.targets.extend(positions);
    }

    /// Ends the game here, with `outcome` for the player to move. Any moves are dropped.
    pub fn end(&mut self, outcome: Outcome) {
        self.end = Some(outcome);
    }
}

/// Solves every position that play can reach from `start`. `rules` reports the moves of a
/// position, once for each; whoever cannot move loses. O(n + m) expected.
///
/// ```
/// use games::{Outcome, retrograde};
///
/// // Double the number or add 3, modulo 10; whoever makes 0 wins.
/// let game = retrograde::from_start(1, |&number: &u32, moves| match number {
///     0 => moves.end(Outcome::Loss),
///     _ => moves.extend([number * 2 % 10, (number + 3) % 10]),
/// });
/// assert_eq!(game.winning_move(&7), Some(&0));
/// assert_eq!(game.outcome(&1), Outcome::Draw);
/// ```
pub fn from_start<P: Hash + Eq + Clone>(
    start: P,
    rules: impl FnMut(&P, &mut Moves<P>),
) -> Explored<P> {
    from_starts([start], rules)
}

/// As `from_start`, for every position that play can reach from any of `starts`.
pub fn from_starts<P: Hash + Eq + Clone>(
    starts: impl IntoIterator<Item = P>,
    mut rules: impl FnMut(&P, &mut Moves<P>),
) -> Explored<P> {
    let mut found = Numbering { positions: Vec::new(), numbers: Hashed::new() };
    for start in starts {
        found.number(start);
    }
    let mut moves = Moves { targets: Vec::new(), end: None };
    let (mut edges, mut ends) = (Vec::new(), Vec::new());
    while ends.len() < found.positions.len() {
        let numbered = edges.len();
        for position in &found.positions[ends.len()..] {
            let listed = moves.targets.len();
            rules(position, &mut moves);
            if moves.end.is_some() {
                moves.targets.truncate(listed);
            }
            edges.resize(numbered + moves.targets.len(), (ends.len() as u32, 0));
            ends.push(moves.end.take());
            if moves.targets.len() >= BATCH {
                break;
            }
        }
        found.numbers.warm(&moves.targets);
        for ((_, to), target) in edges[numbered..].iter_mut().zip(moves.targets.drain(..)) {
            *to = found.number(target);
        }
        check_size(found.positions.len(), edges.len());
    }
    let edges = edges.iter().map(|&(from, to)| (from as usize, to as usize));
    Explored { solution: from_pairs(ends.len(), edges, |vertex| ends[vertex]), found }
}

/// Positions, numbered in the order in which they were found.
#[derive(Clone)]
struct Numbering<P> {
    positions: Vec<P>,
    numbers: Hashed<P, ()>,
}

impl<P: Hash + Eq + Clone> Numbering<P> {
    fn number(&mut self, position: P) -> u32 {
        let number = self.numbers.enter(&position);
        if number == self.positions.len() {
            self.positions.push(position);
        }
        number as u32
    }
}

/// Best play from every position that was reached. Each query is O(1) expected, and panics on
/// any other position.
#[derive(Clone)]
pub struct Explored<P> {
    found: Numbering<P>,
    solution: Solution,
}

impl<P: Hash + Eq + Clone> Explored<P> {
    /// The positions that were reached, nearest first, beginning with the starts.
    pub fn positions(&self) -> &[P] {
        &self.found.positions
    }

    /// The result for the player to move.
    pub fn outcome(&self, position: &P) -> Outcome {
        self.solution.outcome(self.vertex(position))
    }

    /// Whether the player to move wins.
    pub fn first_wins(&self, position: &P) -> bool {
        self.solution.first_wins(self.vertex(position))
    }

    /// How many moves both players make, if the winner hurries and the loser delays.
    /// `None` for a draw.
    pub fn length(&self, position: &P) -> Option<usize> {
        self.solution.length(self.vertex(position))
    }

    /// Where to go for the quickest win, the slowest loss or a draw. `None` where play stops.
    pub fn best_move(&self, position: &P) -> Option<&P> {
        self.solution.best_move(self.vertex(position)).map(|to| &self.positions()[to])
    }

    /// The best move, if it wins. Following these ends the game, whatever the opponent does.
    pub fn winning_move(&self, position: &P) -> Option<&P> {
        self.solution.winning_move(self.vertex(position)).map(|to| &self.positions()[to])
    }

    fn vertex(&self, position: &P) -> usize {
        self.found.numbers.find(position).expect("no play from a start reaches this position")
    }
}
