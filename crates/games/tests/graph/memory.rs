//! No solver takes more than 8 bytes an edge and 32 a vertex beyond its input.

use crate::{Edges, LARGE, path};
use games::retrograde::Status;
use games::{costs, dag, geography, hackenbush, retrograde};
use testkit::Random;

/// Room for the few buffers of a fixed size.
const SLACK: usize = 256;

#[track_caller]
fn assert_within<T>(bytes: usize, work: impl FnOnce() -> T) {
    let most = allocation_counter::measure(|| drop(work())).bytes_max as usize;
    assert!(most > 0 && most <= bytes + SLACK, "{most} bytes were held, against {bytes}");
}

const N: usize = 4097;

/// Shapes that are bipartite, and acyclic as directed.
fn shapes() -> Vec<(usize, Edges)> {
    let mut random = Random::new(1);
    let mut scattered = |n: usize, m: usize| {
        let mut edge = |_| (2 * random.index(n / 2), 2 * random.index(n / 2) + 1);
        (n, (0..m).map(&mut edge).map(|(a, b)| (a.max(b), a.min(b))).collect())
    };
    let star = (1..N).map(|leaf| (leaf, 0)).collect();
    let large = scattered(LARGE, 2 * LARGE);
    vec![
        large,
        (N, vec![]),
        (N, path(N)),
        (N, star),
        scattered(N, 5 * N),
        scattered(100, 5 * N + 1),
    ]
}

#[test]
fn every_solver_on_every_shape() {
    for (n, edges) in shapes() {
        let m = edges.len();
        let priced: Vec<_> = edges.iter().map(|&(a, b)| (a, b, (a ^ b) as u64)).collect();
        assert_within(16 * n + 4 * m, || retrograde::from_edges(n, &edges));
        assert_within(17 * n + 5 * m, || dag::solve(n, &edges).unwrap().winning_move(&[n - 2]));
        assert_within(32 * n + 8 * m, || costs::solve(n, &priced));
        assert_within(25 * n + 8 * m, || geography::solve(n, &edges).unwrap().strategy(0));
        assert_within(32 * n + 8 * m, || hackenbush::graph(n, &edges, &[0]).winning_move());
        if m + 1 == n {
            assert_within(24 * n, || hackenbush::tree(&edges, 1).winning_move());
        }
    }
}

#[test]
fn one_long_cycle() {
    let mut ring = path(N);
    ring.push((0, N - 1));
    assert_within(17 * N + 5 * N, || dag::grundy(N, &ring).unwrap_err());
    assert_within(32 * N + 8 * N, || hackenbush::graph(N, &ring, &[0]).winning_move().unwrap());
}

#[test]
fn predecessors_from_a_closure_store_no_edge() {
    assert_within(12 * 300, || {
        retrograde::from_predecessors(300, Status::Moves, |to, before| before.extend(to + 1..300))
    });
}
