use crate::{acyclic, replace, sum_moves};
use games::solver::{Move, Solver};
use proptest::prelude::*;
use testkit::Oracle;

proptest! {
    #![proptest_config(testkit::seeded(100))]

    /// The oracle plays the whole sum out, so it takes no xor.
    #[test]
    fn sums_of_splitting_games_match_the_oracle(
        graph in acyclic(6, |earlier| prop::collection::vec(earlier, 0..3)),
        picks in prop::collection::vec(0..60usize, 0..3),
    ) {
        let parts: Vec<usize> = picks.iter().map(|pick| pick % graph.len()).collect();
        let mut oracle = Oracle::normal(|sum: &Vec<usize>| sum_moves(sum, |&p| graph[p].clone()));
        let mut game = Solver::new(|&p: &usize, moves| {
            graph[p].iter().for_each(|to| moves.split(to.iter().copied()));
        });
        let mut sum = game.sum(&parts);
        prop_assert_eq!(sum.grundy(), oracle.grundy(&parts));
        prop_assert_eq!(sum.first_wins(), oracle.first_wins(&parts));
        let played = |found: &Move<usize>| replace(&parts, found.part, &found.becomes);
        let winning = sum.winning_moves();
        prop_assert_eq!(winning.iter().map(played).collect::<Vec<_>>(), oracle.winning_moves(&parts));
        prop_assert_eq!(sum.winning_move(), winning.first().cloned());
        prop_assert!(winning.iter().all(|found| graph[parts[found.part]][found.choice] == found.becomes));
    }

    #[test]
    fn hashed_and_numbered_match_the_oracle(graph in acyclic(40, |earlier| earlier)) {
        let mut oracle = Oracle::normal(|&p: &usize| graph[p].clone());
        let mut hashed = Solver::new(|&p: &usize, moves| moves.extend(graph[p].clone()));
        let mut numbered =
            Solver::numbered(|&p: &usize| 50 * (40 - p), |&p, moves| moves.extend(graph[p].clone()));
        for p in (0..graph.len()).rev() {
            let winning = hashed.winning_moves(&p);
            prop_assert_eq!(winning.concat(), oracle.winning_moves(&p));
            prop_assert_eq!(numbered.winning_move(&p), winning.first().cloned());
            prop_assert_eq!(hashed.grundy(&p), oracle.grundy(&p));
            prop_assert_eq!(numbered.grundy(&p), oracle.grundy(&p));
            prop_assert_eq!(numbered.first_wins(&p), oracle.first_wins(&p));
            let ones = graph[p].iter().copied().filter(|next| oracle.grundy(next) == 1);
            prop_assert_eq!(hashed.moves_to(&p, 1).concat(), ones.collect::<Vec<_>>());
        }
    }
}

#[test]
fn a_winning_move_may_raise_a_value() {
    let mut game = Solver::new(|&heap: &u32, moves| moves.extend(heap.saturating_sub(2)..heap));
    let raise = Move { part: 0, choice: 0, becomes: vec![1] };
    assert_eq!(game.sum(&[3, 1]).winning_move(), Some(raise));
}

#[test]
fn values_pass_a_byte() {
    let mut wythoff = Solver::numbered(
        |&(a, b): &(usize, usize)| a * 169 + b,
        |&(a, b), moves| {
            moves.extend((0..a).map(|a| (a, b)));
            moves.extend((0..b).map(|b| (a, b)));
            moves.extend((1..=a.min(b)).map(|take| (a - take, b - take)));
        },
    );
    assert_eq!(wythoff.grundy(&(168, 168)), 256);
    let diagonal = testkit::tables::numbers("wythoff_grundy_diagonal");
    assert!((0..).zip(diagonal).all(|(n, value)| wythoff.grundy(&(n, n)) == value));
}

#[test]
fn values_pass_sixteen_bits() {
    // Position k can become any set of smaller ones, so it is worth 2^k.
    let mut game = Solver::new(|&k: &u32, moves| {
        (0..1 << k).for_each(|set| moves.split((0..k).filter(|bit| set >> bit & 1 == 1)));
    });
    assert_eq!(game.grundy(&16), 65_536);
}

#[test]
fn positions_may_own_memory() {
    // Remove two equal neighbours.
    let mut game = Solver::new(|word: &String, moves| {
        for at in (1..word.len()).filter(|&at| word.as_bytes()[at - 1] == word.as_bytes()[at]) {
            moves.to(format!("{}{}", &word[..at - 1], &word[at + 1..]));
        }
    });
    assert_eq!(game.winning_move(&"abbaa".into()), None);
    assert_eq!(game.winning_move(&"abcc".into()), Some(vec!["ab".into()]));
}
