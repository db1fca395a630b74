use crate::{acyclic, sum_moves};
use games::win_loss::WinLoss;
use proptest::prelude::*;
use std::cell::Cell;
use testkit::Oracle;

proptest! {
    #![proptest_config(testkit::seeded(100))]

    #[test]
    fn both_kinds_of_play_match_the_oracle(graph in acyclic(40, |earlier| earlier)) {
        let rules = |&p: &usize| graph[p].clone();
        let mut hashed = WinLoss::new(|p, moves| moves.extend(rules(p)));
        let mut numbered = WinLoss::numbered(|&p| p, |p, moves| {
            rules(p).into_iter().for_each(|next| moves.to(next));
        });
        for mut oracle in [Oracle::normal(rules), Oracle::misere(rules)] {
            for p in (0..graph.len()).rev() {
                prop_assert_eq!(hashed.first_wins(&p), oracle.first_wins(&p));
                prop_assert_eq!(hashed.winning_moves(&p), oracle.winning_moves(&p));
                prop_assert_eq!(numbered.winning_move(&p), oracle.winning_moves(&p).first().copied());
                prop_assert_eq!(numbered.first_wins(&p), oracle.first_wins(&p));
            }
            // The verdicts of normal play must not outlive this.
            (hashed, numbered) = (hashed.misere(), numbered.misere());
        }
    }
}

#[test]
fn misere_nim_corners() {
    let shrink = |&pile: &u32| (0..pile).map(|left| vec![left]).collect();
    let mut game =
        WinLoss::new(|piles: &Vec<u32>, moves| moves.extend(sum_moves(piles, shrink))).misere();
    let corners = [vec![1, 1], vec![1, 1, 1], vec![2, 2], vec![]];
    assert_eq!(corners.map(|piles| game.first_wins(&piles)), [true, false, false, true]);
    assert_eq!(game.winning_move(&vec![]), None);
}

#[test]
fn stops_at_the_first_winning_move() {
    let mut game = WinLoss::new(|&p: &u32, moves| match p {
        0 => {}
        1 => moves.to(0),
        2 => moves.extend([1, 0, 3]),
        _ => panic!("the search went past a winning move"),
    });
    assert!(game.first_wins(&2));
    assert_eq!(game.winning_move(&2), Some(0));
}

#[test]
fn makes_no_moves_after_a_known_win() {
    let made = Cell::new(0);
    let mut game = WinLoss::new(|&heap: &u32, moves| {
        moves.extend((0..heap).inspect(|_| made.set(made.get() + 1)));
    });
    assert!(!game.first_wins(&0) && game.first_wins(&1_000_000));
    assert_eq!(made.get(), 1);
}

#[test]
fn play_can_end_on_the_spot() {
    let mut game = WinLoss::new(|&p: &u32, moves| match p {
        0 => moves.win(),
        1 => moves.lose(),
        _ => {
            moves.lose();
            moves.to(p - 2);
        }
    });
    for _ in 0..2 {
        assert_eq!([0, 1, 2, 3].map(|p| game.first_wins(&p)), [true, false, false, true]);
        assert_eq!([0, 3].map(|p| game.winning_move(&p)), [None, Some(1)]);
        game = game.misere();
    }
}
