//! CSES 2207: Grundy's Game
//!
//! URL: <https://cses.fi/problemset/task/2207>
//! Limits: 1 s, 512 MB
//!
//! A move splits a heap into two of unequal size. Who wins from one heap of n coins?

use games::grundys_game;
use proconio::input;

/// No larger heap up to 10^6 loses: a computed fact, which the library's tests establish.
const LAST_LOST: u64 = 1222;

fn main() {
    input! { heaps: [u64] }
    let mut game = grundys_game::game();
    let winner =
        |heap| if heap > LAST_LOST || game.first_wins(&[heap]) { "first\n" } else { "second\n" };
    print!("{}", heaps.into_iter().map(winner).collect::<String>());
}
