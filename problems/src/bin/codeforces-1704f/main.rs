//! Codeforces 1704F: Colouring Game
//!
//! URL: <https://codeforces.com/problemset/problem/1704/F>
//! Limits: 1 s, 256 MB
//!
//! A move whitens two adjacent cells, of which Alice needs one to be red and Bob one to be blue.
//! Alice starts. Who wins?

use games::octal;
use proconio::{input, marker::Bytes};

fn main() {
    input! { cases: [(usize, Bytes)] }
    let mut game = octal::dawsons_kayles();
    let mut winners = String::new();
    for (n, cells) in cases {
        assert_eq!(cells.len(), n, "the row has another length than stated");
        // Both take red-blue pairs while there are any, and then their own cells one by one.
        let red = cells.iter().filter(|&&cell| cell == b'R').count();
        let changes: Vec<bool> = cells.windows(2).map(|pair| pair[0] != pair[1]).collect();
        let runs: Vec<u64> =
            changes.split(|&change| !change).map(|run| run.len() as u64 + 1).collect();
        let alice_wins = 2 * red > n || 2 * red == n && game.first_wins(&runs);
        winners += if alice_wins { "Alice\n" } else { "Bob\n" };
    }
    print!("{winners}");
}
