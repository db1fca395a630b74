use crate::{acyclic, replace, sum_moves};
use games::dyadic::Dyadic;
use games::partisan::Player::{self, Left, Right};
use games::partisan::{Move, NoValue, Partisan, Value};
use proptest::prelude::*;
use testkit::Oracle;

/// What each move leaves, and who may make it: 0 for Left, 1 for Right, more for both.
type Graph = Vec<Vec<(Vec<usize>, u8)>>;

fn options(graph: &Graph, p: usize, player: Player) -> Vec<Vec<usize>> {
    let own = graph[p].iter().filter(|(_, owner)| *owner != player.opponent() as u8);
    own.map(|(parts, _)| parts.clone()).collect()
}

/// A sum of positions, and whether Left is to move.
type Turn = (Vec<usize>, bool);

fn turns(graph: &Graph, (parts, left): &Turn) -> Vec<Turn> {
    let next = sum_moves(parts, |&p| options(graph, p, if *left { Left } else { Right }));
    next.into_iter().map(|parts| (parts, !left)).collect()
}

fn push(graph: &mut Graph, left: Option<usize>, right: Option<usize>) -> usize {
    let moves = [(left, 0), (right, 1)].into_iter();
    graph.push(moves.filter_map(|(next, owner)| Some((vec![next?], owner))).collect());
    graph.len() - 1
}

/// Adds a position worth `number`, by walking down the tree of numbers.
fn add_number(graph: &mut Graph, number: Dyadic) -> usize {
    let (mut left, mut right, mut here) = (None, None, Dyadic::ZERO);
    let mut step = Dyadic::from(1);
    loop {
        let p = push(graph, left, right);
        if here == number {
            return p;
        }
        *if here < number { &mut left } else { &mut right } = Some(p);
        if left.is_some() && right.is_some() {
            step = Dyadic::new(1, 2 * step.denominator());
        }
        here += if here < number { step } else { -step };
    }
}

/// Adds Nim piles of 0 to `most`, and gives the position of the first.
fn add_piles(graph: &mut Graph, most: usize) -> usize {
    let first = graph.len();
    graph.extend((first..=first + most).map(|p| (first..p).map(|next| (vec![next], 2)).collect()));
    first
}

proptest! {
    #![proptest_config(testkit::seeded(150))]

    /// A game has a value just if the mover loses when its negative is played beside it.
    #[test]
    fn values_are_found_just_where_play_shows_them(
        mut graph in acyclic(8, |earlier| (earlier.prop_map(|p| vec![p]), 0..4u8)),
    ) {
        let root = graph.len() - 1;
        let found =
            Partisan::new(|&p, player, moves| moves.extend(options(&graph, p, player).concat()))
                .value(&root);
        let numbers = match found {
            Ok(value) => vec![value.number],
            Err(_) => (-8..=8).map(|quarters| Dyadic::new(quarters, 4)).collect(),
        };
        let negatives: Vec<usize> = numbers.iter().map(|&x| add_number(&mut graph, -x)).collect();
        let piles = add_piles(&mut graph, 4);
        let mut oracle = Oracle::normal(|turn| turns(&graph, turn));
        let mut played = Err(NoValue::OtherKind);
        for (&number, &negative) in numbers.iter().zip(&negatives) {
            for nimber in 0..=4 {
                let parts = vec![root, negative, piles + nimber as usize];
                if [true, false].iter().all(|&left| !oracle.first_wins(&(parts.clone(), left))) {
                    played = Ok(Value { number, nimber });
                }
            }
        }
        prop_assert_eq!(found, played);
    }

    /// With no splits and one part of any kind, there is always a verdict.
    #[test]
    fn one_part_of_any_kind_is_decided(
        mut graph in acyclic(12, |earlier| (earlier.prop_map(|p| vec![p]), 0..5u8)),
    ) {
        let n = graph.len();
        let piles = add_piles(&mut graph, 3);
        let mut oracle = Oracle::normal(|turn| turns(&graph, turn));
        let mut game = Partisan::numbered(|&p| p, |&p, player, moves| {
            moves.extend(options(&graph, p, player).concat());
        });
        for (p, player) in (0..n).flat_map(|p| [(p, Left), (p, Right)]) {
            let left = player == Left;
            prop_assert_eq!(game.first_wins(&p, player), Ok(oracle.first_wins(&(vec![p], left))));
            let played = game.winning_move(&p, player).unwrap().map(|parts| (parts, !left));
            oracle.replay(&(vec![p], left), played);
            for parts in (piles..piles + 4).map(|pile| vec![p, pile]) {
                let wins = game.sum(&parts).first_wins(player);
                prop_assert_eq!(wins, Ok(oracle.first_wins(&(parts, left))));
            }
        }
    }

    #[test]
    fn sums_of_splitting_games_are_never_wrong(
        graph in acyclic(6, |earlier| (prop::collection::vec(earlier, 0..3), 0..3u8)),
        picks in prop::collection::vec(0..60usize, 0..3),
    ) {
        let parts: Vec<usize> = picks.iter().map(|pick| pick % graph.len()).collect();
        let mut oracle = Oracle::normal(|turn| turns(&graph, turn));
        let mut game = Partisan::new(|&p, player, moves| {
            options(&graph, p, player).into_iter().for_each(|parts| moves.split(parts));
        });
        let mut sum = game.sum(&parts);
        for player in [Left, Right] {
            let turn = (parts.clone(), player == Left);
            let wins = oracle.first_wins(&turn);
            prop_assert!([Ok(wins), Err(NoValue::Undecided)].contains(&sum.first_wins(player)));
            prop_assert!(sum.value().map_or(true, |value| value.first_wins(player) == wins));
            match sum.winning_move(player) {
                Ok(found) => {
                    let play = |Move { part, becomes, .. }| (replace(&parts, part, &becomes), !turn.1);
                    oracle.replay(&turn, found.map(play));
                }
                Err(failure) => prop_assert_eq!(failure, NoValue::Undecided),
            }
        }
    }
}

#[test]
fn named_games() {
    let mut game = Partisan::new(|&name: &&str, player, moves| {
        let sides: [&[&str]; 2] = match name {
            "1" => [&["0"], &[]],
            "-1" => [&[], &["0"]],
            "*" => [&["0"], &["0"]],
            "*2" => [&["0", "*"], &["0", "*"]],
            "1/2" => [&["0"], &["1"]],
            "1*" => [&["1"], &["1"]],
            "up" => [&["0"], &["*"]],
            "down" => [&["*"], &["0"]],
            "hot" => [&["1"], &["-1"]],
            "{*|*}" => [&["*"], &["*"]],
            "{hot|}" => [&["hot"], &[]],
            "{up|down}" => [&["up"], &["down"]],
            "{0,up|0}" => [&["0", "up"], &["0"]],
            _ => [&[], &[]],
        };
        moves.extend(sides[player as usize].iter().copied());
    });
    for name in ["0", "1", "-1", "*", "*2", "1/2", "1*"] {
        assert_eq!(game.value(&name).unwrap().to_string(), name);
    }
    for (name, same) in [("{*|*}", "0"), ("{hot|}", "0"), ("{up|down}", "*"), ("{0,up|0}", "*")] {
        assert_eq!(game.value(&name), Ok(game.value(&same).unwrap()), "{name}");
    }
    assert_eq!(["up", "hot"].map(|name| game.value(&name)), [Err(NoValue::OtherKind); 2]);
    assert_eq!(game.sum(&["up", "*"]).first_wins(Right), Ok(true));
    assert_eq!(game.sum(&["up", "*2"]).first_wins(Right), Ok(false));
    assert_eq!(game.sum(&["hot", "-1", "-1"]).first_wins(Left), Ok(false));
    assert_eq!(game.sum(&["hot", "1*", "-1"]).first_wins(Right), Ok(true));
    assert_eq!(game.sum(&["up", "down"]).value(), Err(NoValue::Undecided));
    let total: Value = ["1/2", "1*", "*2"].iter().map(|name| game.value(name).unwrap()).sum();
    assert_eq!(game.sum(&["1/2", "1*", "*2"]).value(), Ok(total));
    assert_eq!((-total).to_string(), "-3/2*3");
}

#[test]
fn overflow_is_reported() {
    // Position n is worth 2^-n.
    let mut halves = Partisan::new(|&n: &i32, player, moves| match player {
        _ if n < 0 => {}
        Left => moves.to(-1),
        Right => moves.extend((n > 0).then_some(n - 1)),
    });
    assert_eq!(halves.value(&64).unwrap().number, Dyadic::new(1, 1 << 64));
    assert_eq!(halves.value(&65), Err(NoValue::Overflow));
    assert_eq!(halves.winning_move(&70, Left), Err(NoValue::Overflow));
    // Position n is worth 2^(n + 1) - 1.
    let mut doubles = Partisan::new(|&n: &u32, player, moves| {
        if player == Left {
            moves.split(n.checked_sub(1).into_iter().flat_map(|half| [half, half]));
        }
    });
    assert_eq!(doubles.value(&62).unwrap().number, i64::MAX.into());
    assert_eq!(doubles.value(&63), Err(NoValue::Overflow));
    assert_eq!(doubles.sum(&[62, 0]).value(), Err(NoValue::Overflow));
}

#[test]
#[should_panic(expected = "overflows")]
fn adding_values_never_wraps() {
    let most = Value { number: i64::MAX.into(), nimber: 0 };
    let _ = most + most;
}
