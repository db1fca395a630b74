//! AtCoder ABC278 F: Shiritori
//!
//! URL: <https://atcoder.jp/contests/abc278/tasks/abc278_f>
//! Limits: 2 s, 1024 MB
//!
//! A move says an unused word that starts with the last letter of the word before. Who wins?

use games::win_loss::WinLoss;
use proconio::{input, marker::Bytes};

fn main() {
    input! { n: usize, words: [Bytes; n] }
    let mut game = WinLoss::new(|&(used, letter): &(u32, Option<&u8>), moves| {
        for (i, word) in words.iter().enumerate() {
            if used >> i & 1 == 0 && (used == 0 || word.first() == letter) {
                moves.to((used | 1 << i, word.last()));
            }
        }
    });
    println!("{}", if game.first_wins(&(0, None)) { "First" } else { "Second" });
}
