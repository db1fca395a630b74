use crate::{DEEP, Edges, assert_refused, graphs, path, subgraphs};
use games::hackenbush::{self, Picture};
use proptest::prelude::*;
use testkit::{Oracle, Random};

/// Which of the edges in the mask `present` are joined to the ground.
fn standing(edges: &[(usize, usize)], ground: &[usize], present: u32) -> u32 {
    let mut reached = ground.iter().fold(0u32, |mask, vertex| mask | 1 << vertex);
    let mut kept = 0;
    loop {
        let before = kept;
        for (edge, &(a, b)) in edges.iter().enumerate() {
            if present >> edge & 1 == 1 && reached & (1 << a | 1 << b) != 0 {
                (kept, reached) = (kept | 1 << edge, reached | 1 << a | 1 << b);
            }
        }
        if kept == before {
            return kept;
        }
    }
}

fn check(picture: &Picture, edges: &[(usize, usize)], ground: &[usize]) {
    let cut = |present: u32, edge: usize| standing(edges, ground, present & !(1 << edge));
    let mut oracle = Oracle::normal(|&present: &u32| {
        (0..edges.len()).filter(|edge| present >> edge & 1 == 1).map(|e| cut(present, e)).collect()
    });
    let start = standing(edges, ground, u32::MAX);
    assert_eq!(picture.grundy(), oracle.grundy(&start), "{edges:?} on {ground:?}");
    assert_eq!(picture.first_wins(), oracle.first_wins(&start));
    oracle.replay(&start, picture.winning_move().map(|edge| cut(start, edge)));
    for value in 0..picture.grundy() {
        assert_eq!(oracle.grundy(&cut(start, picture.move_to(value).unwrap())), value);
    }
    assert_eq!((picture.move_to(picture.grundy()), picture.move_to(u64::MAX)), (None, None));
}

/// Replays cuts in a picture too large to search, by the value that the small ones have checked.
fn replay(n: usize, edges: &[(usize, usize)], values: impl Fn(u64) -> Vec<u64>) {
    let picture = hackenbush::graph(n, edges, &[0]);
    for value in values(picture.grundy()) {
        let mut rest = edges.to_vec();
        rest.swap_remove(picture.move_to(value).unwrap());
        assert_eq!(hackenbush::graph(n, &rest, &[0]).grundy(), value);
    }
}

#[test]
fn every_simple_graph_on_five_vertices() {
    let all: Edges = (0..5).flat_map(|a| (0..a).map(move |b| (a, b))).collect();
    subgraphs(&all).for_each(|edges| check(&hackenbush::graph(5, &edges, &[2]), &edges, &[2]));
}

proptest! {
    #![proptest_config(testkit::seeded(300))]

    #[test]
    fn random_graphs_on_any_ground((n, edges) in graphs(8, 9), seed: u64) {
        let mut random = Random::new(seed);
        let ground: Vec<usize> = (0..random.index(4)).map(|_| random.index(n)).collect();
        check(&hackenbush::graph(n, &edges, &ground), &edges, &ground);
    }

    #[test]
    fn random_trees_from_any_root(n in 1..12usize, seed: u64) {
        let mut random = Random::new(seed);
        let (names, root) = (random.permutation(n), random.index(n));
        let edges: Edges = (1..n).map(|v| (names[v], names[random.index(v)])).collect();
        check(&hackenbush::tree(&edges, root), &edges, &[root]);
    }

    #[test]
    fn only_trees_pass_as_trees((n, mut edges) in graphs(5, 4)) {
        edges.resize(n - 1, (0, n - 1));
        let connected = standing(&edges, &[0], u32::MAX).count_ones() as usize == n - 1
            && (1..n).all(|v| edges.iter().any(|&(a, b)| a == v || b == v));
        if connected {
            check(&hackenbush::tree(&edges, 0), &edges, &[0]);
        } else {
            assert_refused("not a tree", || hackenbush::tree(&edges, 0));
        }
    }

    /// Long cycles with stalks on them are where the cut is hard to find.
    #[test]
    fn cuts_in_rings_with_ears_and_stalks(ears in 1..6, stalks in 0..12, seed: u64) {
        let (mut random, mut edges, mut n) = (Random::new(seed), vec![], 1);
        for part in 0..ears + stalks {
            let (mut tip, back) = (random.index(n), random.index(n));
            for _ in 0..random.index(24) {
                edges.push((tip, n));
                (tip, n) = (n, n + 1);
            }
            if part < ears {
                edges.push((tip, back));
            }
        }
        let edges: Edges = random.permutation(edges.len()).iter().map(|&e| edges[e]).collect();
        replay(n, &edges, |grundy| (0..grundy).collect());
    }
}

#[test]
fn a_deep_stalk_and_a_long_ring() {
    let mut edges = path(DEEP + 1);
    let stalk = hackenbush::tree(&edges, 0);
    assert_eq!((stalk.grundy(), stalk.move_to(7)), (DEEP as u64, Some(7)));
    edges.push((0, DEEP));
    let ring = hackenbush::graph(DEEP + 1, &edges, &[0]);
    assert_eq!((ring.grundy(), ring.winning_move()), (1, Some(DEEP / 2)));
}

#[test]
fn bad_input_is_refused_by_name() {
    assert_eq!(hackenbush::graph(0, &[], &[]).grundy(), 0);
    assert_refused("vertex 2 is out of range", || hackenbush::tree(&[(1, 2)], 1));
    assert_refused("vertex 3 is out of range", || hackenbush::tree(&[(0, 1)], 3));
    assert_refused("vertex 4 is out of range", || hackenbush::graph(2, &[(0, 4)], &[0]));
    assert_refused("vertex 5 is out of range", || hackenbush::graph(2, &[(0, 1)], &[5]));
    assert_refused("vertices are more than the limit", || hackenbush::graph(usize::MAX, &[], &[]));
}
