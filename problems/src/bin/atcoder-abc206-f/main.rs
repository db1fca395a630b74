//! AtCoder ABC206 F: Interval Game 2
//!
//! URL: <https://atcoder.jp/contests/abc206/tasks/abc206_f>
//! Limits: 2 s, 1024 MB
//!
//! A move picks a half-open interval that overlaps none picked before. Does Alice, who starts, win?

use games::solver::Solver;
use proconio::input;

fn main() {
    input! { cases: usize }
    for _ in 0..cases {
        input! { n: usize, intervals: [(u32, u32); n] }
        let mut game = Solver::new(|&(from, to): &(u32, u32), moves| {
            for &(l, r) in intervals.iter().filter(|&&(l, r)| from <= l && r <= to) {
                moves.split([(from, l), (r, to)]);
            }
        });
        println!("{}", if game.first_wins(&(1, 100)) { "Alice" } else { "Bob" });
    }
}
