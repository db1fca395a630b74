//! AtCoder ABC209 E: Shiritori
//!
//! URL: <https://atcoder.jp/contests/abc209/tasks/abc209_e>
//! Limits: 2 s, 1024 MB
//!
//! The players say listed words in turn, each starting with the last three letters of the one
//! before. Words may repeat. For each opening word of Takahashi's, who wins, if anyone?

use games::{Outcome, retrograde};
use itertools::Itertools;
use proconio::{input, marker::Bytes};

fn main() {
    input! { n: usize, words: [Bytes; n] }
    // The low six bits tell the 52 letters apart.
    let vertex = |letters: &[u8]| letters.iter().fold(0, |key, &c| key << 6 | usize::from(c & 63));
    let edges = words.iter().map(|w| (vertex(&w[..3]), vertex(&w[w.len() - 3..]))).collect_vec();
    let game = retrograde::from_edges(1 << 18, &edges);
    let mut winners = edges.iter().map(|&(_, ending)| match game.outcome(ending) {
        Outcome::Loss => "Takahashi",
        Outcome::Win => "Aoki",
        Outcome::Draw => "Draw",
    });
    println!("{}", winners.join("\n"));
}
