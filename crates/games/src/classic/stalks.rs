//! Blue-red Hackenbush on stalks: cut an edge of your colour, and all above it falls.
//!
//! Whoever cannot cut loses. A stalk is worth a number, positive for Blue: each edge counts 1
//! until the colour first changes, and from there on 1/2, 1/4, 1/8 and so on, with Red's edges
//! negative. Stalks side by side add up, and the player to move wins just if the sum is in their
//! favour. A cut of one's top edge in a stalk costs the weight of that stalk's last edge, and
//! every other cut costs more, so the best cut is in the stalk whose last edge weighs least.
//!
//! A stalk lists its edges from the ground up. Verdicts and moves are exact at any length.
//!
//! ```
//! use games::stalks::{self, Color::{Blue, Red}, Move};
//!
//! assert_eq!(stalks::value(&[Blue, Red, Blue]).unwrap().to_string(), "3/4");
//! let garden = [vec![Blue, Red, Blue], vec![Red, Blue]];
//! assert!(!stalks::first_wins(&garden, Red));
//! assert_eq!(stalks::winning_move(&garden, Blue), Some(Move { stalk: 0, edge: 2 }));
//! ```
#![doc(alias = "红蓝删边游戏")]

use crate::dyadic::Dyadic;
use std::cmp::Reverse;

/// The colour of an edge, and the player who may cut it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Color {
    /// Left, who gains from positive values.
    Blue,
    /// Right, who gains from negative values.
    Red,
}

/// A cut that leaves the stalk at index `stalk` with `edge` edges.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// The index of the stalk.
    pub stalk: usize,
    /// The index of the edge, from 0 at the ground.
    pub edge: usize,
}

/// How many edges come before the colour first changes.
fn base(stalk: &[Color]) -> usize {
    stalk.iter().take_while(|&&color| color == stalk[0]).count()
}

/// What an edge's weight counts for `player`.
fn sign(edge: Color, player: Color) -> i64 {
    if edge == player { 1 } else { -1 }
}

/// Adds the value of `stalk` for `player` to `digits`, of which the i-th counts 2^-i.
fn add_digits(digits: &mut [i64], stalk: &[Color], player: Color) {
    let (whole, fraction) = stalk.split_at(base(stalk));
    digits[0] += whole.first().map_or(0, |&edge| sign(edge, player) * whole.len() as i64);
    for (digit, &edge) in digits[1..].iter_mut().zip(fraction) {
        *digit += sign(edge, player);
    }
}

/// The value for Blue, or `None` if over 64 edges follow those of the first colour. O(n).
pub fn value(stalk: &[Color]) -> Option<Dyadic> {
    let mut digits = [0; 65];
    let digits = digits.get_mut(..=stalk.len() - base(stalk))?;
    add_digits(digits, stalk, Color::Blue);
    Some((0..).zip(digits).map(|(i, &mut digit)| Dyadic::new(digit.into(), 1 << i)).sum())
}

/// Whether `player` wins by moving first. O(n) in the edges.
pub fn first_wins(stalks: &[impl AsRef<[Color]>], player: Color) -> bool {
    let longest = stalks.iter().map(|stalk| stalk.as_ref().len()).max().unwrap_or(0);
    let mut digits = vec![0; longest + 1];
    for stalk in stalks {
        add_digits(&mut digits, stalk.as_ref(), player);
    }
    // Carrying from the finest digit rounds the sum up to an integer, positive just if it is.
    digits.iter().rfold(0, |carry, digit| digit + ((carry + 1) >> 1)) > 0
}

/// The cut that costs `player` least, on the earliest stalk among equals, if it wins. O(n).
pub fn winning_move(stalks: &[impl AsRef<[Color]>], player: Color) -> Option<Move> {
    let cuts = stalks.iter().map(AsRef::as_ref).enumerate().filter_map(|(stalk, edges)| {
        let edge = edges.iter().rposition(|&color| color == player)?;
        Some((edges.len() - base(edges), Move { stalk, edge }))
    });
    let (_, cut) = cuts.min_by_key(|&(halvings, _)| Reverse(halvings))?;
    first_wins(stalks, player).then_some(cut)
}
