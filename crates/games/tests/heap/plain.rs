//! Heap games straight from their rules.

use games::heap_game::{HeapGame, Move};
use games::period::Period;
use testkit::Oracle;

/// The moves on one heap as `(take, parts)`, in the order that `winning_moves` promises.
pub type Options = Vec<(u64, [u64; 2])>;

pub fn values(last: u64, options: impl Fn(u64) -> Options) -> Vec<u64> {
    let mut values: Vec<u64> = Vec::new();
    for heap in 0..=last {
        let options = options(heap);
        let mut seen = vec![false; options.len() + 1];
        for (_, [a, b]) in options {
            if let Some(seen) = seen.get_mut((values[a as usize] ^ values[b as usize]) as usize) {
                *seen = true;
            }
        }
        values.push(seen.iter().position(|&seen| !seen).unwrap() as u64);
    }
    values
}

/// Compares the verdict and the winning moves with a search of the whole position.
pub fn check_play(game: &mut HeapGame, heaps: &[u64], options: impl Fn(u64) -> Options) {
    let moves = |heaps: &[u64]| -> Vec<(Move, Vec<u64>)> {
        let on_pile = |pile: usize| {
            options(heaps[pile]).into_iter().map(move |(take, parts)| Move { pile, take, parts })
        };
        let play = |played: Move| {
            let mut next =
                [&heaps[..played.pile], &heaps[played.pile + 1..], &played.parts].concat();
            next.retain(|&heap| heap > 0);
            next.sort_unstable();
            (played, next)
        };
        (0..heaps.len()).flat_map(on_pile).map(play).collect()
    };
    let mut oracle =
        Oracle::normal(|heaps: &Vec<u64>| moves(heaps).into_iter().map(|(_, next)| next).collect());
    let winning = moves(heaps).into_iter().filter(|(_, next)| !oracle.first_wins(next));
    let winning: Vec<Move> = winning.map(|(played, _)| played).collect();
    assert_eq!(game.winning_moves(heaps).collect::<Vec<_>>(), winning);
    assert_eq!(game.winning_move(heaps), winning.first().copied());
    assert_eq!(game.first_wins(heaps), !winning.is_empty());
}

/// The least period that the second half of `values` has, with its preperiod.
pub fn period(values: &[u64]) -> Period {
    let start = |length: usize| {
        (0..values.len() - length)
            .rfind(|&at| values[at] != values[at + length])
            .map_or(0, |at| at + 1)
    };
    let length = (1..).find(|&length| start(length) <= values.len() / 2).unwrap();
    Period { preperiod: start(length) as u64, length: length as u64 }
}
