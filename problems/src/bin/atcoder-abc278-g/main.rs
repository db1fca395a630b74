//! AtCoder ABC278 G: Generalized Subtraction Game
//!
//! URL: <https://atcoder.jp/contests/abc278/tasks/abc278_g>
//! Limits: 2 s, 1024 MB
//!
//! A move removes from a row of n cards between l and r that are adjacent and all still there.
//! Choose a side and beat the judge, interactively.

use games::octal;
use proconio::input_interactive;

/// The first card and the count of the judge's move, unless the game is over.
fn read_move() -> Option<(u64, u64)> {
    input_interactive! { first: i64, count: i64 }
    (first > 0).then_some((first as u64, count as u64))
}

/// Cuts the row into two equal halves, and then copies each move in the other half.
fn mirror(n: u64, middle: u64) {
    println!("First\n{} {middle}", (n - middle) / 2 + 1);
    while let Some((first, count)) = read_move() {
        println!("{} {count}", n + 2 - first - count);
    }
}

/// Every move takes `count` cards: the octal game 0.00…07 on the runs of cards.
fn play_runs(n: u64, count: u64) {
    let mut game = octal::game(&format!("0.{:0>1$}", 7, count as usize)).unwrap();
    let (mut firsts, mut runs) = (vec![1], vec![n]);
    let mut our_turn = game.first_wins(&runs);
    println!("{}", if our_turn { "First" } else { "Second" });
    loop {
        let first = if our_turn {
            let chosen = game.winning_move(&runs).expect("we chose the winning side");
            let first = firsts[chosen.pile] + chosen.parts[0];
            println!("{first} {count}");
            first
        } else {
            let Some((first, _)) = read_move() else { return };
            first
        };
        let pile = firsts.partition_point(|&start| start <= first) - 1;
        let left = first - firsts[pile];
        runs.splice(pile..=pile, [left, runs[pile] - left - count]);
        firsts.insert(pile + 1, first + count);
        our_turn = !our_turn;
    }
}

fn main() {
    input_interactive! { n: u64, l: u64, r: u64 }
    match (l..=r).find(|middle| (n - middle) % 2 == 0) {
        Some(middle) => mirror(n, middle),
        None => play_runs(n, l),
    }
}
