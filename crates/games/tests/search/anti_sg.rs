use crate::{acyclic, replace, sum_moves};
use games::anti_sg;
use proptest::prelude::*;
use testkit::{Oracle, tables};

fn grundies(graph: &[Vec<usize>]) -> Vec<u64> {
    let mut oracle = Oracle::normal(|&p: &usize| graph[p].clone());
    (0..graph.len()).map(|p| oracle.grundy(&p)).collect()
}

proptest! {
    #![proptest_config(testkit::seeded(300))]

    #[test]
    fn holds_under_either_condition(
        mut graph in acyclic(12, |earlier| earlier),
        picks in prop::collection::vec(0..1000usize, 0..4),
        stops_at_zeros: bool,
    ) {
        let values = grundies(&graph);
        for (moves, &value) in graph.iter_mut().zip(&values) {
            // Without its moves, a position of value 0 keeps its value and meets the condition.
            if !stops_at_zeros && value == 0 && moves.iter().all(|&next| values[next] != 1) {
                moves.clear();
            }
        }
        let mut oracle = Oracle::misere(|parts: &Vec<usize>| {
            if stops_at_zeros && parts.iter().all(|&p| values[p] == 0) {
                return vec![];
            }
            sum_moves(parts, |&p| graph[p].iter().map(|&next| vec![next]).collect())
        });
        let parts: Vec<usize> = picks.iter().map(|pick| pick % graph.len()).collect();
        let piles: Vec<u64> = parts.iter().map(|&p| values[p]).collect();
        prop_assert_eq!(anti_sg::first_wins(&piles), oracle.first_wins(&parts));
        let played = anti_sg::winning_move(&piles).map(|found| {
            let next = graph[parts[found.part]].iter().find(|&&next| values[next] == found.grundy);
            replace(&parts, found.part, &[*next.expect("a move to that value")])
        });
        if played.is_some() || piles.iter().any(|&pile| pile > 0) {
            oracle.replay(&parts, played);
        }
    }
}

#[test]
fn the_conditions_are_needed() {
    let (normal, misere) = (tables::numbers("kayles"), tables::numbers("misere_kayles"));
    assert_eq!([normal[4], normal[8]], [1, 1]);
    assert!(!anti_sg::first_wins(&[1]) && misere[4] == 0 && misere[8] != 0);
}
