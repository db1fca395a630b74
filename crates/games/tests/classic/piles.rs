//! Nim and its relatives.

use crate::size;
use games::nim::{self, Move};
use games::{misere, moore, staircase};
use proptest::collection::vec;
use proptest::prelude::*;
use testkit::Oracle;

/// Every row of up to `len` piles below `end`.
fn rows(len: u32, end: u64) -> impl Iterator<Item = Vec<u64>> {
    let row = move |len, code: u64| (0..len).map(|digit| code / end.pow(digit) % end).collect();
    (0..=len).flat_map(move |len| (0..end.pow(len)).map(move |code| row(len, code)))
}

fn takes(piles: &[u64]) -> impl Iterator<Item = Move> + '_ {
    (0..piles.len()).flat_map(|pile| (1..=piles[pile]).map(move |take| Move { pile, take }))
}

/// Plays moves that must be on different piles, in order.
fn after(piles: &[u64], moves: &[Move]) -> Vec<u64> {
    assert!(moves.windows(2).all(|pair| pair[0].pile < pair[1].pile));
    let mut piles = piles.to_vec();
    for &Move { pile, take } in moves {
        assert!((1..=piles[pile]).contains(&take));
        piles[pile] -= take;
    }
    piles
}

fn nim_rules(piles: &[u64]) -> Vec<Vec<u64>> {
    takes(piles).map(|take| after(piles, &[take])).collect()
}

fn slid(steps: &[u64], slide: Move) -> Vec<u64> {
    let mut steps = after(steps, &[slide]);
    steps[slide.pile - 1] += slide.take;
    steps
}

#[test]
fn nim_follows_the_rules() {
    let mut oracle = Oracle::normal(|piles: &Vec<u64>| nim_rules(piles));
    for piles in rows(4, 8) {
        assert_eq!(nim::grundy(&piles), oracle.grundy(&piles));
        assert_eq!(nim::first_wins(&piles), oracle.first_wins(&piles));
        let all: Vec<_> = nim::winning_moves(&piles).map(|take| after(&piles, &[take])).collect();
        assert_eq!(all, oracle.winning_moves(&piles));
        assert_eq!(
            nim::winning_move(&piles).map(|take| after(&piles, &[take])).as_ref(),
            all.first()
        );
    }
}

#[test]
fn nim_takes_more_than_the_top_bit_suggests() {
    assert!(nim::winning_moves(&[9, 6, 5]).eq([Move { pile: 0, take: 6 }]));
}

#[test]
fn misere_nim_follows_the_rules() {
    let mut oracle = Oracle::misere(|piles: &Vec<u64>| nim_rules(piles));
    for piles in rows(4, 7).chain(rows(7, 3)) {
        assert_eq!(misere::first_wins(&piles), oracle.first_wins(&piles), "{piles:?}");
        let next = misere::winning_move(&piles).map(|take| after(&piles, &[take]));
        assert_eq!(next.as_ref(), oracle.winning_moves(&piles).first(), "{piles:?}");
        let all = misere::winning_moves(&piles).map(|take| after(&piles, &[take]));
        assert!(all.eq(oracle.winning_moves(&piles)), "{piles:?}");
    }
}

#[test]
fn misere_corners() {
    let corners: [&[u64]; 4] = [&[1, 1], &[1, 1, 1], &[2, 2], &[]];
    assert_eq!(corners.map(misere::first_wins), [true, false, false, true]);
    assert_eq!(misere::winning_move(&[]), None);
}

#[test]
fn the_staircase_follows_the_rules() {
    let mut oracle = Oracle::normal(|steps: &Vec<u64>| {
        takes(steps).filter(|slide| slide.pile > 0).map(|slide| slid(steps, slide)).collect()
    });
    for steps in rows(5, 4).chain(rows(7, 2)) {
        assert_eq!(staircase::grundy(&steps), oracle.grundy(&steps));
        assert_eq!(staircase::first_wins(&steps), oracle.first_wins(&steps));
        oracle.replay(&steps, staircase::winning_move(&steps).map(|slide| slid(&steps, slide)));
        let all = staircase::winning_moves(&steps).map(|slide| slid(&steps, slide));
        assert!(all.eq(oracle.winning_moves(&steps)), "{steps:?}");
    }
}

#[test]
fn moores_nim_follows_the_rules() {
    for k in [1, 2, 3, 4, usize::MAX] {
        let mut oracle = Oracle::normal(|piles: &Vec<u64>| {
            let mut reached = vec![(Vec::new(), 0)];
            for &pile in piles {
                let extend = |(start, shrunk): (Vec<u64>, usize)| {
                    (0..=pile).map(move |left| {
                        ([&start[..], &[left]].concat(), shrunk + usize::from(left < pile))
                    })
                };
                reached = reached
                    .into_iter()
                    .flat_map(extend)
                    .filter(|&(_, shrunk)| shrunk <= k)
                    .collect();
            }
            reached.into_iter().filter(|&(_, shrunk)| shrunk > 0).map(|(next, _)| next).collect()
        });
        for piles in rows(3, 9).chain(rows(5, 3)).chain(rows(4, 5)) {
            assert_eq!(moore::first_wins(&piles, k), oracle.first_wins(&piles));
            oracle
                .replay(&piles, moore::winning_move(&piles, k).map(|moves| after(&piles, &moves)));
        }
    }
}

#[test]
fn moores_counts_pass_one_byte() {
    assert!(!moore::first_wins(&[u64::MAX; 1001], 1000));
    assert!(moore::first_wins(&[u64::MAX; 256], 1000));
}

#[test]
#[should_panic(expected = "`k` must be at least 1")]
fn moores_move_must_touch_a_pile() {
    moore::first_wins(&[], 0);
}

/// Whether each bit is in a multiple of `round` piles.
fn balanced(piles: &[u64], round: usize) -> bool {
    (0..64).all(|bit| piles.iter().filter(|&pile| pile & (1 << bit) != 0).count() % round == 0)
}

proptest! {
    #![proptest_config(testkit::seeded(1000))]

    #[test]
    fn moves_on_large_piles_leave_a_balance(piles in vec(size(), 0..40), k in 1..12usize) {
        assert_eq!(nim::winning_move(&piles).is_none(), balanced(&piles, 2));
        assert!(nim::winning_moves(&piles).all(|take| balanced(&after(&piles, &[take]), 2)));

        let moves = moore::winning_move(&piles, k).unwrap_or_default();
        assert_eq!(moore::first_wins(&piles, k), !moves.is_empty());
        assert!(moves.len() <= k && balanced(&after(&piles, &moves), k + 1));

        let left = after(&piles, misere::winning_move(&piles).as_slice());
        let ones_only = left.iter().all(|&pile| pile <= 1);
        assert!(balanced(&left, 2) != ones_only || piles.iter().all(|&pile| pile == 0));

        // The step below is even, so what lands there does not count.
        let slide = staircase::winning_move(&piles);
        let odd: Vec<u64> = after(&piles, slide.as_slice()).into_iter().skip(1).step_by(2).collect();
        assert!(balanced(&odd, 2) && slide.iter().all(|slide| slide.pile % 2 == 1));
    }
}
