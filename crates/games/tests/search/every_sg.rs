use crate::acyclic;
use games::every_sg::EverySg;
use proptest::prelude::*;
use testkit::Oracle;

/// Every way to move in all the parts that have a move.
fn turns(graph: &[Vec<usize>], parts: &[usize]) -> Vec<Vec<usize>> {
    let mut turns = vec![vec![]];
    for &part in parts {
        let choices = if graph[part].is_empty() { vec![part] } else { graph[part].clone() };
        let extend =
            |turn: Vec<usize>| choices.iter().map(move |&next| [&turn, &[next][..]].concat());
        turns = turns.into_iter().flat_map(extend).collect();
    }
    turns.retain(|turn| turn != parts);
    turns
}

proptest! {
    #![proptest_config(testkit::seeded(200))]

    #[test]
    fn matches_the_oracle(
        graph in acyclic(14, |earlier| earlier),
        picks in prop::collection::vec(0..1000usize, 0..4),
    ) {
        let parts: Vec<usize> = picks.iter().map(|pick| pick % graph.len()).collect();
        let mut oracle = Oracle::normal(|parts: &Vec<usize>| turns(&graph, parts));
        let mut game = EverySg::numbered(|&p: &usize| p, |&p, moves| moves.extend(graph[p].clone()));
        prop_assert_eq!(game.first_wins(&parts), oracle.first_wins(&parts));
        oracle.replay(&parts, game.winning_move(&parts));
    }
}
