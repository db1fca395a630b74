//! Plays atcoder-abc278-g on a short row by trying every move, with the flaw its argument names.

use std::collections::HashMap;
use std::io;

/// Card `n` is bit `n` of a row.
fn cards(first: i64, count: i64) -> u64 {
    ((1 << count) - 1) << first
}

struct Search {
    moves: Vec<(i64, i64)>,
    lost: HashMap<u64, bool>,
}

impl Search {
    fn legal(&self, row: u64) -> Vec<(i64, i64)> {
        self.moves
            .iter()
            .copied()
            .filter(|&(first, count)| cards(first, count) & !row == 0)
            .collect()
    }

    fn winning_move(&mut self, row: u64) -> Option<(i64, i64)> {
        self.legal(row).into_iter().find(|&(first, count)| {
            let next = row ^ cards(first, count);
            let lost = self.lost.get(&next).copied();
            let lost = lost.unwrap_or_else(|| self.winning_move(next).is_none());
            self.lost.insert(next, lost);
            lost
        })
    }
}

fn read() -> Vec<i64> {
    let line = io::stdin().lines().next().unwrap().unwrap();
    line.split_whitespace().map(|word| word.parse().unwrap()).collect()
}

fn main() {
    let flaw = std::env::args().nth(1).unwrap();
    let [n, l, r] = read()[..] else { panic!("three numbers") };
    let moves = (l..=r).flat_map(|count| (1..=n - count + 1).map(move |first| (first, count)));
    let mut search = Search { moves: moves.collect(), lost: HashMap::new() };
    let mut row = cards(1, n);
    let mut our_turn = search.winning_move(row).is_some() != (flaw == "wrong side");
    println!(
        "{}",
        if flaw == "spelling" {
            "first"
        } else if our_turn {
            "First"
        } else {
            "Second"
        }
    );
    loop {
        let (first, count) = if our_turn {
            let best = search.winning_move(row).filter(|_| flaw != "greedy");
            let (first, count) = best.or(search.legal(row).first().copied()).unwrap_or((0, 0));
            match flaw.as_str() {
                "same move" => println!("1 {l}"),
                "counts from 0" => println!("0 {count}"),
                "past the end" => println!("{} {count}", n + 1),
                "too many" => println!("1 {}", r + 1),
                "resigns" => println!("0 0"),
                "negative" => println!("-1 {count}"),
                "stops" => return,
                _ => println!("{first} {count}"),
            }
            (first, count)
        } else {
            let [first, count] = read()[..] else { panic!("two numbers") };
            let legal = first <= 0 || search.legal(row).contains(&(first, count));
            assert!(legal, "the interactor's move is legal");
            (first, count)
        };
        if first <= 0 {
            break;
        }
        row ^= cards(first, count);
        our_turn = !our_turn;
    }
    if flaw == "goes on" {
        println!("1 1");
    }
}
