//! Codeforces 786A: Berzerk
//!
//! URL: <https://codeforces.com/problemset/problem/786/A>
//! Limits: 4 s, 256 MB
//!
//! A token goes round a ring of cells, and each player has a set of steps to move it by. Whoever
//! lands on the first cell wins. Give the outcome for each starter and each other cell.

use games::Outcome;
use games::retrograde::{self, Status};
use itertools::Itertools;
use proconio::input;

fn main() {
    input! { n: usize, steps: [[usize]; 2] }
    // A vertex is 2 * cell + the player to move. The 10^8 moves are never stored.
    let game = retrograde::from_predecessors(
        2 * n,
        |vertex| match vertex / 2 {
            0 => Status::Over(Outcome::Loss),
            _ => Status::Moves(steps[vertex % 2].len()),
        },
        |vertex, before| {
            let (cell, mover) = (vertex / 2, 1 - vertex % 2);
            for &step in &steps[mover] {
                let from = if step <= cell { cell - step } else { cell + n - step };
                before.push(2 * from + mover);
            }
        },
    );
    for starter in 0..2 {
        let mut words = (1..n).map(|cell| match game.outcome(2 * cell + starter) {
            Outcome::Win => "Win",
            Outcome::Loss => "Lose",
            Outcome::Draw => "Loop",
        });
        println!("{}", words.join(" "));
    }
}
