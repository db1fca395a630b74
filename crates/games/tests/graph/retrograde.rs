use crate::{DEEP, assert_refused, graphs, path, subgraphs, targets};
use games::Outcome::{self, Draw, Loss, Win};
use games::retrograde::{self, Solution, Status};
use proptest::prelude::*;

/// The outcome, the length and the best move.
type Answer = (Outcome, Option<usize>, Option<usize>);

/// A win in `k` moves scores `MATE - k`, a loss the opposite, and a draw 0.
const MATE: i64 = 1000;

/// The score of moving to a position that scores `score`.
fn before(score: i64) -> i64 {
    score.signum() - score
}

/// Minimax, deepened until nothing changes.
fn scores(edges: &[(usize, usize)], ends: &[Option<Outcome>]) -> Vec<i64> {
    let mut scores = vec![0; ends.len()];
    loop {
        let score = |vertex: usize| match ends[vertex] {
            Some(Win) => MATE,
            Some(Loss) => -MATE,
            Some(Draw) => 0,
            None => {
                targets(edges, vertex).iter().map(|&to| before(scores[to])).fold(-MATE, i64::max)
            }
        };
        let deeper: Vec<i64> = (0..ends.len()).map(score).collect();
        if deeper == scores {
            return scores;
        }
        scores = deeper;
    }
}

fn answer(game: &Solution, vertex: usize) -> Answer {
    let wins = game.outcome(vertex) == Win;
    assert_eq!(game.first_wins(vertex), wins);
    assert_eq!(game.winning_move(vertex), game.best_move(vertex).filter(|_| wins));
    (game.outcome(vertex), game.length(vertex), game.best_move(vertex))
}

/// Solves the game in each of the three forms, and replays every move.
fn check(edges: &[(usize, usize)], ends: &[Option<Outcome>]) {
    let (n, scores) = (ends.len(), scores(edges, ends));
    let verify = |vertex: usize, (outcome, length, best): Answer| {
        let (score, legal) = (scores[vertex], targets(edges, vertex));
        assert_eq!(outcome, [Loss, Draw, Win][(score.signum() + 1) as usize], "{edges:?}");
        assert_eq!(length, (score != 0).then_some((MATE - score.abs()) as usize));
        match best {
            Some(to) => {
                assert!(
                    ends[vertex].is_none() && legal.contains(&to) && before(scores[to]) == score
                )
            }
            None => assert!(ends[vertex].is_some() || legal.is_empty()),
        }
    };

    let listed = retrograde::from_edges_with_ends(n, edges, |vertex| ends[vertex]);
    let mut asked = vec![false; n];
    let implicit = retrograde::from_predecessors(
        n,
        |vertex| ends[vertex].map_or(Status::Moves(targets(edges, vertex).len()), Status::Over),
        |vertex, before| {
            assert!(!std::mem::replace(&mut asked[vertex], true));
            before.extend(edges.iter().filter(|e| e.1 == vertex).map(|e| e.0));
        },
    );
    let explored = retrograde::from_starts((0..n).rev(), |&vertex, moves| {
        if let Some(outcome) = ends[vertex] {
            moves.end(outcome);
        }
        moves.extend(targets(edges, vertex));
    });
    for vertex in 0..n {
        verify(vertex, answer(&listed, vertex));
        verify(vertex, answer(&implicit, vertex));
        let (outcome, best) = (explored.outcome(&vertex), explored.best_move(&vertex));
        verify(vertex, (outcome, explored.length(&vertex), best.copied()));
        assert_eq!(explored.first_wins(&vertex), outcome == Win);
        assert_eq!(explored.winning_move(&vertex), best.filter(|_| outcome == Win));
    }
}

#[test]
fn every_graph_on_three_vertices_with_every_end() {
    let all: Vec<_> = (0..9).map(|edge| (edge / 3, edge % 3)).collect();
    for edges in subgraphs(&all) {
        for end in [None, Some(Win), Some(Loss), Some(Draw)] {
            check(&edges, &[None, end, None]);
        }
    }
}

proptest! {
    #![proptest_config(testkit::seeded(1000))]

    #[test]
    fn random_graphs_with_random_ends(
        (n, edges) in graphs(20, 40),
        kinds in proptest::collection::vec(0..15usize, 20),
    ) {
        let ends: Vec<_> = kinds[..n].iter().map(|&k| [Win, Loss, Draw].get(k).copied()).collect();
        check(&edges, &ends);
    }
}

#[test]
fn a_graph_wider_than_a_batch_of_the_queue() {
    let mut random = testkit::Random::new(1);
    let edges: Vec<_> = (0..700).map(|_| (random.index(400), random.index(400))).collect();
    check(&edges, &[None; 400]);
}

#[test]
fn the_best_move_is_not_just_the_quickest_end() {
    let game = retrograde::from_edges(4, &[(1, 0), (2, 1), (3, 2), (3, 1)]);
    assert_eq!(answer(&game, 3), (Win, Some(3), Some(2)));
}

#[test]
fn a_long_win_beside_a_cycle_is_no_draw() {
    let mut edges = path(DEEP);
    edges.push((DEEP - 1, DEEP - 1));
    let game = retrograde::from_edges(DEEP, &edges);
    assert_eq!(answer(&game, DEEP - 1), (Win, Some(DEEP - 1), Some(DEEP - 2)));
}

#[test]
fn a_deep_game_from_its_start() {
    let game = retrograde::from_start(DEEP as u32, |&heap, moves| {
        if heap > 0 {
            moves.to(heap - 1);
        }
    });
    assert_eq!(game.length(&(DEEP as u32)), Some(DEEP));
}

#[test]
fn the_mover_is_part_of_the_position() {
    // One player takes 1 item and the other 2.
    let game = retrograde::from_starts([(1, 1), (1, 2)], |&(heap, take): &(u32, u32), moves| {
        if heap >= take {
            moves.to((heap - take, 3 - take));
        }
    });
    assert_eq!((game.outcome(&(1, 1)), game.outcome(&(1, 2))), (Win, Loss));
}

#[test]
fn only_what_play_reaches_is_explored_and_only_once() {
    let mut asked = vec![];
    let game = retrograde::from_starts([0, 0], |&number: &u32, moves| {
        asked.push(number);
        moves.to(number + 1);
        moves.to(0);
        if number == 2 {
            moves.end(Draw);
        }
    });
    assert_eq!((game.positions(), &asked[..]), (&[0, 1, 2][..], &[0, 1, 2][..]));
    assert_refused("no play from a start reaches", || game.outcome(&3));
}

#[test]
fn the_empty_graph_has_no_vertex_to_ask_about() {
    let game = retrograde::from_edges(0, &[]);
    assert_refused("vertex 0 is out of range", || game.outcome(0));
}

#[test]
fn bad_input_is_refused_by_name() {
    let implicit = |n, moves, from| {
        retrograde::from_predecessors(n, |_| Status::Moves(moves), |_, before| before.push(from))
    };
    assert_refused("vertex 7 is out of range", || retrograde::from_edges(2, &[(7, 0)]));
    assert_refused("vertex 2 is out of range", || retrograde::from_edges(2, &[(0, 2)]));
    assert_refused("vertex 5 is out of range", || implicit(2, 1, 5));
    assert_refused("vertices are more than the limit", || retrograde::from_edges(usize::MAX, &[]));
    assert_refused("vertices are more than the limit", || implicit(usize::MAX, 1, 0));
    assert_refused("vertex 0 has 1073741825 moves", || implicit(1, (1 << 30) + 1, 0));
    assert_refused("more moves from vertex 1 than", || implicit(2, 1, 0));
    assert_refused("more moves from vertex 1 than", || {
        let status = |vertex| [Status::Over(Win), Status::Moves(2)][vertex];
        retrograde::from_predecessors(2, status, |to, before| before.extend((to == 0).then_some(1)))
    });
}
