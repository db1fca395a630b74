//! HDU 1536: S-Nim
//!
//! URL: <https://acm.hdu.edu.cn/showproblem.php?pid=1536>
//! Limits: 1 s, 125 MB (assumed)
//!
//! A move takes one of the given amounts from one pile. Who wins each position?

use games::subtraction;
use proconio::input;

fn main() {
    loop {
        input! { moves: [u64] }
        if moves.is_empty() {
            break;
        }
        input! { positions: [[u64]] }
        let mut game = subtraction::game(moves);
        let verdicts = positions.iter().map(|piles| if game.first_wins(piles) { 'W' } else { 'L' });
        println!("{}", verdicts.collect::<String>());
    }
}
