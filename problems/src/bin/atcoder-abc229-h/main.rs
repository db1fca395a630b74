//! AtCoder ABC229 H: Advance or Eat
//!
//! URL: <https://atcoder.jp/contests/abc229/tasks/abc229_h>
//! Limits: 2 s, 1024 MB
//!
//! A move pushes one's own piece up into an empty cell, or removes one of the opponent's.
//! Takahashi has the white pieces and starts. Who wins?

use games::partisan::{Partisan, Player};
use proconio::{input, marker::Bytes};

fn main() {
    input! { n: usize, board: [Bytes; n] }
    let mut game = Partisan::new(|column: &Vec<u8>, player, moves| {
        let own = if player == Player::Left { b'W' } else { b'B' };
        for i in (0..n).filter(|&i| column[i] != b'.') {
            let mut next = column.clone();
            next[i] = b'.';
            if column[i] != own {
                moves.to(next);
            } else if i > 0 && column[i - 1] == b'.' {
                next[i - 1] = own;
                moves.to(next);
            }
        }
    });
    let columns: Vec<Vec<u8>> = (0..n).map(|j| board.iter().map(|row| row[j]).collect()).collect();
    let wins = game.sum(&columns).first_wins(Player::Left).expect("every column is a number");
    println!("{}", if wins { "Takahashi" } else { "Snuke" });
}
