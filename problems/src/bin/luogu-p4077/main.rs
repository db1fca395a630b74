//! Luogu P4077: Coin game
//!
//! URL: <https://www.luogu.com.cn/problem/P4077>
//! Limits: 1 s, 125 MB (assumed)
//!
//! A move picks a coin x that shows 0 and a power r of 2 or of 3, and turns x, x / r, …, x / r^q
//! for some q from 1 to a given most. Does the first player win?

use games::coins::{Custom, Game, Moves};
use proconio::input;
use std::collections::HashMap;

const LAST_COIN: u64 = 30_000;

fn rules(most: u32) -> impl Fn(u64, &mut Moves) {
    move |coin, moves| {
        for base in [2_u64, 3] {
            let divides = |exponent: &u32| coin % base.pow(*exponent) == 0;
            let factors = (1..).take_while(divides).count() as u32;
            for step in 1..=factors {
                for steps in 1..=most.min(factors / step) {
                    moves.turn((1..=steps).map(|taken| coin / base.pow(step * taken)));
                }
            }
        }
    }
}

fn main() {
    input! { cases: usize }
    let mut games = HashMap::new();
    for _ in 0..cases {
        input! { n: usize, most: u32, faces: [u8; n] }
        let game = games.entry(most).or_insert_with(|| Custom::new(LAST_COIN, rules(most)));
        let heads: Vec<u64> =
            (1..=n as u64).filter(|&coin| faces[coin as usize - 1] == 0).collect();
        println!("{}", if game.first_wins(&heads) { "win" } else { "lose" });
    }
}
