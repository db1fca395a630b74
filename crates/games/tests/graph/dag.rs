use crate::{DEEP, Edges, LARGE, assert_refused, graphs, path, targets};
use games::dag::{self, Cycle};
use proptest::prelude::*;
use std::collections::BTreeSet;
use testkit::{Oracle, Random};

/// Turns each edge towards its lower end, and drops the loops.
fn acyclic(edges: &[(usize, usize)]) -> Edges {
    edges.iter().filter(|(a, b)| a != b).map(|&(a, b)| (a.max(b), a.min(b))).collect()
}

fn check_values(n: usize, edges: &[(usize, usize)]) {
    let mut oracle = Oracle::normal(|&vertex: &usize| targets(edges, vertex));
    let expected: Vec<u64> = (0..n).map(|vertex| oracle.grundy(&vertex)).collect();
    assert_eq!(dag::grundy(n, edges), Ok(expected));
}

/// Whether some walk is as long as there are vertices.
fn has_cycle(n: usize, edges: &[(usize, usize)]) -> bool {
    let step = |at: BTreeSet<usize>, _| at.iter().flat_map(|&v| targets(edges, v)).collect();
    !(0..n).fold((0..n).collect(), step).is_empty()
}

proptest! {
    #![proptest_config(testkit::seeded(500))]

    #[test]
    fn values_or_a_true_cycle((n, edges) in graphs(10, 10)) {
        if has_cycle(n, &edges) {
            let Cycle { vertices } = dag::grundy(n, &edges).unwrap_err();
            prop_assert!(!vertices.is_empty());
            prop_assert_eq!(BTreeSet::from_iter(&vertices).len(), vertices.len());
            for (index, &from) in vertices.iter().enumerate() {
                prop_assert!(edges.contains(&(from, vertices[(index + 1) % vertices.len()])));
            }
        } else {
            check_values(n, &edges);
        }
    }

    #[test]
    fn sums_of_tokens((n, edges) in graphs(7, 20), seed: u64) {
        let (edges, mut random) = (acyclic(&edges), Random::new(seed));
        let tokens: Vec<usize> = (0..random.index(4)).map(|_| random.index(n)).collect();
        let pushed = |tokens: &[usize], token: usize, to| {
            let mut next = tokens.to_vec();
            next[token] = to;
            next
        };
        let mut oracle = Oracle::normal(|tokens: &Vec<usize>| {
            let moves = |i: usize| targets(&edges, tokens[i]).into_iter().map(move |to| (i, to));
            (0..tokens.len()).flat_map(moves).map(|(i, to)| pushed(tokens, i, to)).collect()
        });
        let game = dag::solve(n, &edges).unwrap();
        prop_assert_eq!(game.grundy(&tokens), oracle.grundy(&tokens));
        prop_assert_eq!(game.first_wins(&tokens), oracle.first_wins(&tokens));
        oracle.replay(&tokens, game.winning_move(&tokens).map(|m| pushed(&tokens, m.token, m.to)));
    }
}

#[test]
fn values_are_not_capped_by_a_word() {
    let nim: Edges = (0..300).flat_map(|heap| (0..heap).map(move |left| (heap, left))).collect();
    assert_eq!(dag::grundy(300, &nim), Ok((0..300).collect()));
}

#[test]
fn a_gap_at_any_value_is_found() {
    // Vertices 0 to 99 are Nim heaps; each later one reaches all of them but one.
    let mut edges: Edges = (0..100).flat_map(|a| (0..a).map(move |b| (a, b))).collect();
    for gap in 0..100 {
        edges.extend((0..100).filter(|&heap| heap != gap).map(|heap| (100 + gap, heap)));
    }
    // Large values that a vertex with few moves has no bits for.
    edges.extend([(200, 99), (200, 0), (201, 32)]);
    edges.extend((0..32).chain([64, 99]).map(|heap| (202, heap)));
    check_values(203, &edges);
}

#[test]
fn every_number_of_moves_near_a_word() {
    for heaps in 22..70 {
        let mut edges: Edges = (0..heaps).flat_map(|a| (0..a).map(move |b| (a, b))).collect();
        edges.extend((0..heaps).map(|_| (heaps, heaps - 1)));
        check_values(heaps + 1, &edges);
        edges.push((heaps, heaps));
        assert_eq!(dag::grundy(heaps + 1, &edges), Err(Cycle { vertices: vec![heaps] }));
    }
}

#[test]
fn large_graphs_with_and_without_a_hub() {
    let mut random = Random::new(1);
    for hub_edges in [0, LARGE] {
        let mut edges: Edges =
            (0..2 * LARGE).map(|_| (random.index(LARGE), random.index(LARGE))).collect();
        edges.extend((0..hub_edges).map(|vertex| (vertex, 0)));
        let (edges, mut lists) = (acyclic(&edges), vec![vec![]; LARGE]);
        edges.iter().for_each(|&(from, to)| lists[from].push(to));
        let mut expected: Vec<u64> = vec![];
        for list in lists {
            let is_missing = |value: &u64| list.iter().all(|&to| expected[to] != *value);
            expected.push((0..).find(is_missing).unwrap());
        }
        assert!(dag::grundy(LARGE, &edges) == Ok(expected));
    }
}

#[test]
fn a_deep_path_and_a_long_cycle() {
    let mut edges = path(DEEP);
    assert_eq!(dag::grundy(DEEP, &edges).unwrap()[DEEP - 2..], [0, 1]);
    edges.push((0, DEEP - 1));
    let cycle = dag::solve(DEEP, &edges).unwrap_err();
    assert!(cycle.to_string().starts_with("the graph has a cycle of length 1000000 through"));
}

#[test]
fn bad_input_is_refused_by_name() {
    assert_eq!(dag::grundy(0, &[]), Ok(vec![]));
    assert_refused("vertex 3 is out of range", || dag::grundy(3, &[(3, 0)]));
    assert_refused("vertex 4 is out of range", || dag::grundy(3, &[(0, 4)]));
    assert_refused("vertex 5 is out of range", || dag::solve(3, &[]).unwrap().winning_move(&[5]));
    assert_refused("vertices are more than the limit", || dag::grundy(usize::MAX, &[]));
}
