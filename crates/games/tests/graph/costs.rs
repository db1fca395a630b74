use crate::{DEEP, LARGE, assert_refused, graphs, path};
use games::costs::{self, Player::*};
use proptest::prelude::*;
use testkit::Random;

type Edge = (usize, usize, u64);

const ENDLESS: u128 = u128::MAX;

/// The totals for Min and for Max to move, by minimax that is deepened until nothing changes.
/// `allowed` says which edges a player may take.
fn totals(n: usize, edges: &[Edge], allowed: impl Fn(usize, usize) -> bool) -> Vec<[u128; 2]> {
    let mut totals = vec![[ENDLESS; 2]; n];
    loop {
        let offers = |vertex, mover: usize| {
            let (totals, allowed) = (&totals, &allowed);
            let out = (0..edges.len()).filter(move |&e| edges[e].0 == vertex && allowed(e, mover));
            out.map(move |e| totals[edges[e].1][1 - mover].saturating_add(edges[e].2.into()))
        };
        let best = |v| [offers(v, 0).min().unwrap_or(0), offers(v, 1).max().unwrap_or(0)];
        let deeper: Vec<_> = (0..n).map(best).collect();
        if deeper == totals {
            return totals;
        }
        totals = deeper;
    }
}

fn check(n: usize, edges: &[Edge]) {
    let (game, expected) = (costs::solve(n, edges), totals(n, edges, |_, _| true));
    for (side, player) in [Min, Max].into_iter().enumerate() {
        for (vertex, expected) in expected.iter().enumerate() {
            assert_eq!(game.total(vertex, player).map_or(ENDLESS, u128::from), expected[side]);
            let origin = game.best_move(vertex, player).map(|edge| edges[edge].0);
            assert_eq!(origin, edges.iter().map(|edge| edge.0).find(|&from| from == vertex));
        }
        // A player who only ever makes the returned moves does no worse.
        let advised = |edge: usize| game.best_move(edges[edge].0, player) == Some(edge);
        assert_eq!(totals(n, edges, |edge, mover| mover != side || advised(edge)), expected);
    }
}

proptest! {
    #![proptest_config(testkit::seeded(1000))]

    #[test]
    fn random_graphs((n, edges) in graphs(12, 20), top in 0..3usize, seed: u64) {
        let (mut random, top) = (Random::new(seed), [1, 3, 1 << 56][top]);
        check(n, &edges.iter().map(|&(a, b)| (a, b, random.below(top))).collect::<Vec<_>>());
    }
}

#[test]
fn costs_of_every_width() {
    for cost in (1..63).flat_map(|bits| [(1 << bits) - 1, 1 << bits]) {
        let edges = [(1, 0, cost), (2, 1, 1), (2, 0, cost), (3, 2, cost + 1), (3, 1, 0)];
        [4, 5, 33].into_iter().for_each(|n| check(n, &edges));
    }
}

#[test]
fn graphs_that_fill_several_levels_of_the_heap() {
    let mut random = Random::new(2);
    for _ in 0..3 {
        let mut edge = |_| {
            let from = 10 + random.index(190);
            (from, random.index((from + 5).min(200)), random.below(1000))
        };
        check(200, &(0..600).map(&mut edge).collect::<Vec<_>>());
    }
}

#[test]
fn a_large_acyclic_graph_with_hubs() {
    let mut random = Random::new(3);
    let mut edge = |index| {
        let from = 1 + random.index(LARGE - 1);
        (
            from,
            random.index(if index % 9 == 8 { from.min(99) } else { from }),
            random.below(1 << 30),
        )
    };
    let edges: Vec<Edge> = (0..2 * LARGE).map(&mut edge).collect();
    let (game, mut lists) = (costs::solve(LARGE, &edges), vec![vec![]; LARGE]);
    edges.iter().for_each(|&(from, to, cost)| lists[from].push((to, cost)));
    // Without cycles, only the right totals satisfy the rule at every vertex.
    for (vertex, list) in lists.iter().enumerate() {
        let offers = |next| list.iter().map(move |&(to, cost)| (to, cost, next));
        let total = |(to, cost, next)| game.total(to, next).unwrap() + cost;
        assert_eq!(game.total(vertex, Min), offers(Max).map(total).min().or(Some(0)));
        assert_eq!(game.total(vertex, Max), offers(Min).map(total).max().or(Some(0)));
    }
}

#[test]
fn a_deep_path() {
    let edges: Vec<Edge> = path(DEEP).into_iter().map(|(a, b)| (a, b, 1 << 40)).collect();
    assert_eq!(costs::solve(DEEP, &edges).total(DEEP - 1, Max), Some((DEEP as u64 - 1) << 40));
}

#[test]
fn an_overflow_is_reported_only_where_it_is_the_answer() {
    let game = costs::solve(4, &[(1, 0, u64::MAX - 2), (2, 1, 5), (2, 0, 7), (3, 0, u64::MAX)]);
    assert_eq!(game.total(1, Max), Some(u64::MAX - 2));
    assert_eq!(game.total(2, Min), Some(7));
    assert_refused("total from vertex 2 overflows", || game.total(2, Max));
    assert_refused("total from vertex 3 overflows", || game.best_move(3, Min));
}

#[test]
fn bad_input_is_refused_by_name() {
    assert_refused("vertex 2 is out of range", || costs::solve(2, &[(2, 0, 1)]));
    assert_refused("vertex 3 is out of range", || costs::solve(2, &[(0, 3, 1)]));
    assert_refused("vertex 0 is out of range", || costs::solve(0, &[]).total(0, Min));
    assert_refused("vertices are more than the limit", || costs::solve(usize::MAX, &[]));
}
