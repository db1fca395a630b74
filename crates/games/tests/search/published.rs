//! The solvers against published values.

use crate::sum_moves;
use games::solver::Solver;
use games::win_loss::WinLoss;
use testkit::tables;

fn kayles(&heap: &u64) -> Vec<Vec<u64>> {
    [1, 2].iter().flat_map(|&take| knock_down(heap, take)).collect()
}

fn dawsons_kayles(&heap: &u64) -> Vec<Vec<u64>> {
    knock_down(heap, 2)
}

fn knock_down(heap: u64, take: u64) -> Vec<Vec<u64>> {
    let Some(rest) = heap.checked_sub(take) else { return vec![] };
    (0..=rest / 2)
        .map(|left| [left, rest - left].into_iter().filter(|&x| x > 0).collect())
        .collect()
}

fn grundys_game(&heap: &u64) -> Vec<Vec<u64>> {
    (1..heap.div_ceil(2)).map(|left| vec![left, heap - left]).collect()
}

type HeapRules = fn(&u64) -> Vec<Vec<u64>>;

#[test]
fn heap_games() {
    let squares: HeapRules =
        |heap| (1..).map_while(|root| Some(vec![heap.checked_sub(root * root)?])).collect();
    for (name, rules) in
        [("subtract_square", squares), ("kayles", kayles), ("grundys_game", grundys_game)]
    {
        let mut game =
            Solver::new(|heap, moves| rules(heap).into_iter().for_each(|to| moves.split(to)));
        for (heap, value) in tables::numbers(name).into_iter().enumerate().rev() {
            assert_eq!(game.grundy(&(heap as u64)), value, "{name} at {heap}");
        }
    }
}

/// A misère Grundy value is the one Nim pile beside which the game is lost.
#[test]
fn misere_heap_games() {
    let games: [(&str, HeapRules); 3] = [
        ("misere_kayles", kayles),
        ("misere_dawsons_kayles", dawsons_kayles),
        ("misere_grundys_game", grundys_game),
    ];
    for (name, rules) in games {
        let mut game = WinLoss::new(|(heaps, pile): &(Vec<u64>, u64), moves| {
            moves.extend((0..*pile).map(|pile| (heaps.clone(), pile)));
            moves.extend(sum_moves(heaps, rules).into_iter().map(|heaps| (heaps, *pile)));
        })
        .misere();
        for (heap, value) in (0..).zip(tables::numbers(name)) {
            let lost = (0..8).find(|&pile| !game.first_wins(&(vec![heap], pile)));
            assert_eq!(lost, Some(value), "{name} at {heap}");
        }
    }
}

#[test]
fn cram() {
    let boards: Vec<_> = tables::numbers("cram").chunks(3).map(|x| (x[0], x[1], x[2])).collect();
    let small: Vec<_> = boards.into_iter().filter(|board| board.0 * board.1 <= 20).collect();
    assert_eq!(small.len(), 2);
    for (rows, columns, value) in small {
        // Each row ends in a cell that is never free.
        let width = columns + 1;
        let mut game = Solver::new(|&free: &u64, moves| {
            let dominoes = (0..rows * width).flat_map(|at| [3 << at, (1 | 1 << width) << at]);
            moves.extend(dominoes.filter(|domino| domino & !free == 0).map(|domino| free ^ domino));
        });
        let empty = (0..rows).map(|row| ((1 << columns) - 1) << (row * width)).sum();
        assert_eq!(game.grundy(&empty), value, "{rows} x {columns}");
    }
}

/// From `(heap, most)`, take 1 to `most`; the next move may take `factor` times as many.
fn take_away((heap, most): (u64, u64), factor: u64) -> impl Iterator<Item = (u64, u64)> {
    (1..=most.min(heap)).map(move |take| (heap - take, (factor * take).min(heap - take)))
}

#[test]
fn take_away_games() {
    for (name, factor) in [("fibonacci_nim_grundy_heap10", 2), ("take_away_k3_grundy_heap10", 3)] {
        let mut game = Solver::new(|&position, moves| moves.extend(take_away(position, factor)));
        for (last, value) in (0..).zip(tables::numbers(name)) {
            assert_eq!(game.grundy(&(10, factor * last)), value, "{name} after {last}");
        }
    }
    let mut game = WinLoss::new(|&position, moves| moves.extend(take_away(position, 3)));
    let lost: Vec<u64> = (1..=300).filter(|&heap| !game.first_wins(&(heap, heap - 1))).collect();
    assert_eq!(lost, tables::numbers("take_away_k3_zeros")[..17]);
}
