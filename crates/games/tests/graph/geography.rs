use crate::{DEEP, Edges, assert_refused, both_ways, graphs, path, subgraphs, targets};
use games::geography;
use proptest::prelude::*;
use testkit::{Oracle, Random};

/// The token, and a bit for each vertex that it has been on.
type Position = (usize, u32);

fn moves(arcs: &[(usize, usize)], (token, used): Position) -> Vec<Position> {
    let free = targets(arcs, token).into_iter().filter(|to| used >> to & 1 == 0);
    free.map(|to| (to, used | 1 << to)).collect()
}

/// Plays `replies` from `position` against every defence.
fn assert_wins(arcs: &[(usize, usize)], replies: &[Option<usize>], position: Position) {
    let reply = replies[position.0].expect("the winner has a reply");
    let next = (reply, position.1 | 1 << reply);
    assert!(moves(arcs, position).contains(&next));
    moves(arcs, next).into_iter().for_each(|defence| assert_wins(arcs, replies, defence));
}

fn check(n: usize, edges: &[(usize, usize)]) {
    let (game, arcs) = (geography::solve(n, edges).unwrap(), both_ways(edges));
    let mut oracle = Oracle::normal(|&position: &Position| moves(&arcs, position));
    let winning: Vec<usize> = (0..n).filter(|&v| oracle.first_wins(&(v, 1 << v))).collect();
    assert_eq!(game.winning_starts().collect::<Vec<_>>(), winning, "{edges:?}");
    for start in 0..n {
        let opening = (start, 1 << start);
        oracle.replay(&opening, game.winning_move(start).map(|to| (to, opening.1 | 1 << to)));
        let turns = if game.first_wins(start) { vec![opening] } else { moves(&arcs, opening) };
        turns.into_iter().for_each(|turn| assert_wins(&arcs, &game.strategy(start), turn));
    }
}

#[test]
fn every_graph_of_three_and_four_vertices() {
    let all: Edges = (0..12).map(|edge| (edge / 4 * 2 + 1, edge % 4 * 2)).collect();
    subgraphs(&all).for_each(|edges| check(7, &edges));
}

proptest! {
    #![proptest_config(testkit::seeded(400))]

    #[test]
    fn random_bipartite_graphs((n, mut edges) in graphs(14, 36), sides: u16) {
        edges.retain(|&(a, b)| (sides >> a ^ sides >> b) & 1 == 1);
        check(n, &edges);
    }

    #[test]
    fn an_error_exactly_on_an_odd_cycle((n, edges) in graphs(7, 7)) {
        let splits = |sides: u32| edges.iter().all(|&(a, b)| (sides >> a ^ sides >> b) & 1 == 1);
        let result = geography::solve(n, &edges);
        prop_assert_eq!(result.is_ok(), (0..1 << n).any(splits));
        if let Err(error) = result {
            prop_assert!(both_ways(&edges).contains(&error.edge));
            assert!(error.to_string().contains(&format!("{:?} is on an odd", error.edge)));
        }
    }
}

/// Too large to search, so the answer has to prove itself: if the neighbours of the losing starts
/// all win and every winning start has its own reply, the replies are a strategy that never fails.
#[test]
fn larger_graphs_carry_a_proof() {
    let mut random = Random::new(3);
    for (n, m) in [(2000, 1500), (2000, 2700), (2000, 4000), (2000, 9000), (60, 2000)] {
        let mut edge = |_| (2 * random.index(n / 2), 2 * random.index(n / 2) + 1);
        let edges: Edges = (0..m).map(&mut edge).collect();
        let (game, arcs) = (geography::solve(n, &edges).unwrap(), both_ways(&edges));
        let mut lists = vec![vec![]; n];
        arcs.iter().for_each(|&(a, b)| lists[a].push(b));
        for start in (0..n).step_by(7) {
            let replies = game.strategy(start);
            let mut turns = if game.first_wins(start) { vec![start] } else { lists[start].clone() };
            let mut seen = vec![false; n];
            while let Some(turn) = turns.pop() {
                if !std::mem::replace(&mut seen[turn], true) {
                    let reply = replies[turn].expect("the winner has a reply");
                    assert!(lists[turn].contains(&reply) && replies[reply] == Some(turn));
                    assert_ne!(reply, start);
                    turns.extend(&lists[reply]);
                }
            }
        }
    }
}

#[test]
fn a_deep_path_is_won_from_every_other_vertex() {
    let game = geography::solve(DEEP + 1, &path(DEEP + 1)).unwrap();
    assert!(game.winning_starts().eq((1..DEEP).step_by(2)));
    assert_eq!(game.strategy(0)[DEEP - 1], Some(DEEP));
}

#[test]
fn bad_input_is_refused_by_name() {
    let game = geography::solve(0, &[]).unwrap();
    assert_refused("vertex 0 is out of range", || game.winning_move(0));
    assert_refused("vertex 1 is out of range", || game.strategy(1));
    assert_refused("vertex 2 is out of range", || geography::solve(2, &[(0, 2)]));
    assert_refused("vertex 3 is out of range", || geography::solve(2, &[(3, 0)]));
    assert_refused("vertices are more than the limit", || geography::solve(usize::MAX, &[]));
}
