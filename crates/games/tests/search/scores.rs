use crate::acyclic;
use games::minimax::{Minimax, Player};
use games::negamax::Negamax;
use proptest::prelude::*;

#[derive(Clone, Copy, Debug)]
enum Kind {
    To,
    Again,
    End,
}

type Edge = (usize, i64, Kind, bool);

fn edge(earlier: std::ops::Range<usize>) -> impl Strategy<Value = Edge> {
    let kinds = vec![Kind::To, Kind::To, Kind::To, Kind::Again, Kind::End];
    (earlier, -9..10i64, prop::sample::select(kinds), any::<bool>())
}

/// Walks the whole tree. Gives the score, and where the first best move leads.
fn play(moves: &dyn Fn(usize, bool) -> Vec<Edge>, p: usize, max: bool) -> (i64, Option<usize>) {
    let results = moves(p, max).into_iter().map(|(next, gain, kind, _)| match kind {
        Kind::To => (gain + play(moves, next, !max).0, Some(next)),
        Kind::Again => (gain + play(moves, next, max).0, Some(next)),
        Kind::End => (gain, None),
    });
    results.min_by_key(|&(score, _)| if max { -score } else { score }).unwrap_or((0, None))
}

proptest! {
    #![proptest_config(testkit::seeded(150))]

    #[test]
    fn negamax_matches_the_whole_tree(graph in acyclic(14, edge)) {
        let signed = |p: usize, max: bool| {
            let sign = if max { 1 } else { -1 };
            graph[p].iter().map(|&(next, gain, kind, _)| (next, sign * gain, kind, max)).collect()
        };
        let mut game = Negamax::numbered(|&p: &usize| p, |&p, moves| {
            for &(next, gain, kind, _) in &graph[p] {
                match kind {
                    Kind::To => moves.to(next, gain),
                    Kind::Again => moves.again(next, gain),
                    Kind::End => moves.end(gain),
                }
            }
        });
        for p in (0..graph.len()).rev() {
            let best = game.best_move(&p);
            prop_assert_eq!((game.lead(&p), best), play(&signed, p, true));
        }
    }

    #[test]
    fn minimax_keeps_the_players_apart(graph in acyclic(20, edge)) {
        let own = |p: usize, max| graph[p].iter().copied().filter(|edge| edge.3 == max).collect();
        let mut game = Minimax::numbered(|&p: &usize| p, |&p, player, moves| {
            let edges: Vec<Edge> = own(p, player == Player::Max);
            for (next, gain, kind, _) in edges {
                match kind {
                    Kind::To => moves.to(next, gain),
                    Kind::Again => moves.again(next, gain),
                    Kind::End => moves.end(gain),
                }
            }
        });
        for p in (0..graph.len()).rev() {
            for player in [Player::Max, Player::Min] {
                let found = (game.score(&p, player), game.best_move(&p, player));
                prop_assert_eq!(found, play(&own, p, player == Player::Max));
            }
        }
    }
}

/// The lead when the players collect `gains` in turn.
fn forced(gains: &[i64]) -> i64 {
    let mut game = Negamax::new(|&at: &usize, moves| {
        if let Some(&gain) = gains.get(at) {
            moves.to(at + 1, gain);
        }
    });
    game.lead(&0)
}

#[test]
fn scores_reach_the_ends_of_their_range() {
    assert_eq!(forced(&[0, i64::MAX]), -i64::MAX);
    assert_eq!(forced(&[i64::MAX, i64::MAX, i64::MAX]), i64::MAX);
    assert_eq!(forced(&[i64::MIN, -1]), -i64::MAX);
}

#[test]
#[should_panic(expected = "a score overflows")]
fn a_gain_with_no_negative_panics() {
    Minimax::new(|_: &u8, _, moves| moves.end(i64::MIN)).score(&0, Player::Min);
}

#[test]
#[should_panic(expected = "a score overflows")]
fn too_high_a_score_panics() {
    forced(&[i64::MAX, -1]);
}

#[test]
#[should_panic(expected = "a score overflows")]
fn too_low_a_score_panics() {
    forced(&[i64::MIN]);
}
