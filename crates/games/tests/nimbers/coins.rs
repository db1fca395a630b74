use crate::word;
use games::coins::{Custom, Game, MockTurtles, Moves, Product, Ruler, Turtles};
use proptest::prelude::*;
use std::cell::Cell;
use std::fmt::Debug;
use testkit::{Oracle, tables};

/// Rules, as a test of the set of coins turned. Bit 0 is coin 1.
type Allowed = fn(u32) -> bool;

const TWO_AT_MOST: Allowed = |set| set.count_ones() <= 2;
const THREE_AT_MOST: Allowed = |set| set.count_ones() <= 3;
const THREE: Allowed = |set| set.count_ones() == 3;
const RUN: Allowed = |set| ((set >> set.trailing_zeros()) + 1).is_power_of_two();

fn mask(coins: impl IntoIterator<Item = u64>) -> u32 {
    coins.into_iter().map(|coin| 1 << (coin - 1)).sum()
}

fn coins(mask: u32) -> impl Iterator<Item = u64> {
    (1..=32).filter(move |coin| mask >> (coin - 1) & 1 == 1)
}

fn sets(len: u32, allowed: Allowed) -> Vec<u32> {
    (1..1 << len).filter(|&set| allowed(set)).collect()
}

fn custom(len: u32, allowed: Allowed) -> Custom<impl Fn(u64, &mut Moves)> {
    Custom::new(len.into(), move |coin, moves| {
        let leader = mask([coin]);
        (0..leader)
            .filter(|others| allowed(others | leader))
            .for_each(|others| moves.turn(coins(others)));
    })
}

/// Compares every position of `board` with a search over whole positions.
fn check<G: Game>(game: G, board: &[G::Coin], moves: &[u32], turned: impl Fn(G::Move) -> u32) {
    let mut oracle = Oracle::normal(|&heads: &u32| {
        moves.iter().filter(|set| heads >> set.ilog2() & 1 == 1).map(|set| heads ^ set).collect()
    });
    for position in 0..1 << board.len() {
        let heads: Vec<G::Coin> = coins(position).map(|coin| board[coin as usize - 1]).collect();
        assert_eq!(game.grundy(&heads), oracle.grundy(&position));
        assert_eq!(game.first_wins(&heads), oracle.first_wins(&position));
        oracle.replay(&position, game.winning_move(&heads).map(|found| position ^ turned(found)));
    }
}

trait Row: Game<Coin = u64> {}
impl<G: Game<Coin = u64>> Row for G {}

fn check_row<G: Row>(game: G, allowed: Allowed)
where
    G::Move: IntoIterator<Item = u64>,
{
    check(game, &Vec::from_iter(1..=9), &sets(9, allowed), mask);
}

fn check_grid<A: Row, B: Row>(rows: (A, u32, Allowed), columns: (B, u32, Allowed))
where
    A::Move: IntoIterator<Item = u64>,
    B::Move: IntoIterator<Item = u64>,
{
    let width = u64::from(columns.1);
    let cross = |rows, columns: u32| coins(rows).map(|row| columns << ((row - 1) * width)).sum();
    let board: Vec<_> =
        (1..=rows.1.into()).flat_map(|row| (1..=width).map(move |column| (row, column))).collect();
    let mut moves = Vec::new();
    for across in sets(columns.1, columns.2) {
        moves.extend(sets(rows.1, rows.2).into_iter().map(|down| cross(down, across)));
    }
    check(Product(rows.0, columns.0), &board, &moves, |(a, b)| cross(mask(a), mask(b)));
}

#[test]
fn rows_match_the_oracle() {
    check_row(Turtles, TWO_AT_MOST);
    check_row(MockTurtles, THREE_AT_MOST);
    check_row(Ruler, RUN);
    for allowed in [THREE, RUN, |set| set % 7 == 3, |_| false] {
        check_row(custom(9, allowed), allowed);
    }
}

#[test]
fn grids_match_the_oracle() {
    check_grid((Turtles, 3, TWO_AT_MOST), (Turtles, 4, TWO_AT_MOST));
    check_grid((Ruler, 4, RUN), (MockTurtles, 3, THREE_AT_MOST));
    check_grid((&custom(5, THREE), 5, THREE), (Ruler, 2, RUN));
}

#[test]
fn a_cube_matches_the_oracle() {
    let board: Vec<_> = (0..8).map(|at| ((at / 4 + 1, at / 2 % 2 + 1), at % 2 + 1)).collect();
    let cross = |x: u32, y: u32, z: u32| {
        let inside = |&((a, b), c): &((u64, u64), u64)| {
            x & mask([a]) != 0 && y & mask([b]) != 0 && z & mask([c]) != 0
        };
        mask((1..).zip(&board).filter(|(_, coin)| inside(coin)).map(|(place, _)| place))
    };
    let moves: Vec<u32> = (0..27).map(|i| cross(i / 9 + 1, i / 3 % 3 + 1, i % 3 + 1)).collect();
    let cube = Product(Product(Turtles, Turtles), Turtles);
    check(cube, &board, &moves, |((x, y), z)| cross(mask(x), mask(y), mask(z)));
}

#[test]
fn published_values() {
    let first_20 = |game: &dyn Fn(u64) -> u64| (1..=20).map(game).collect::<Vec<_>>();
    assert_eq!(first_20(&|coin| MockTurtles.value(coin)), tables::numbers("coins_mock_turtles"));
    assert_eq!(first_20(&|coin| Ruler.value(coin)), tables::numbers("coins_ruler"));
    assert_eq!(custom(20, THREE).values(), tables::numbers("coins_triplets"));
}

#[test]
fn the_last_coins_have_values_and_moves() {
    assert_eq!(Turtles.winning_move(&[u64::MAX, 5]), Some(vec![5, u64::MAX]));
    assert_eq!(MockTurtles.value(1 << 63), u64::MAX - 1);
    assert_eq!(Ruler.move_to(1 << 63, 1 << 62), Some(1..=1 << 63));
    assert_eq!(Ruler.winning_move(&[u64::MAX]), Some(u64::MAX..=u64::MAX));
}

/// Checks that a lone head's move is in order, has at most `most` coins and reaches `target`.
fn check_far_move<G: Game<Coin = u64, Move = Vec<u64>> + Debug>(
    game: G,
    most: usize,
    coin: u64,
    target: u64,
) {
    let found = game.move_to(coin, target);
    assert_eq!(found.is_some(), target < game.value(coin));
    if let Some(mut turned) = found {
        assert!(
            turned.len() <= most && turned.windows(2).all(|pair| pair[0] < pair[1]),
            "{game:?}"
        );
        assert_eq!(turned.pop(), Some(coin));
        assert_eq!(game.grundy(&turned), target);
    }
}

proptest! {
    #![proptest_config(testkit::seeded(1000))]

    #[test]
    fn far_coins_have_their_moves(coin in word(), target in word()) {
        check_far_move(Turtles, 2, coin.max(1), target);
        let coin = coin / 2 + 1;
        check_far_move(MockTurtles, 3, coin, target);
        check_far_move(MockTurtles, 3, coin, MockTurtles.value(coin) - 1);
    }

    #[test]
    fn far_runs_reach_their_targets(blocks in 1..1_u64 << 50, target in 0..256_u64) {
        let mut turned: Vec<u64> = Ruler.move_to(blocks << 8, target).unwrap().collect();
        prop_assert_eq!(turned.pop(), Some(blocks << 8));
        prop_assert_eq!(Ruler.grundy(&turned), target);
    }
}

#[test]
#[should_panic(expected = "coin 0 is not in 1..=")]
fn turtles_start_at_coin_1() {
    Turtles.first_wins(&[0]);
}

#[test]
#[should_panic(expected = "coin 0 is not in 1..=")]
fn the_ruler_starts_at_coin_1() {
    Ruler.first_wins(&[0]);
}

#[test]
#[should_panic(expected = "coin 9223372036854775809 is not in 1..=9223372036854775808")]
fn a_value_past_64_bits_is_refused() {
    MockTurtles.value((1 << 63) + 1);
}

#[test]
#[should_panic(expected = "coin 6 is not in 1..=5")]
fn a_coin_past_the_table_is_refused() {
    custom(5, RUN).value(6);
}

#[test]
#[should_panic(expected = "coin 1 cannot lead coin 1")]
fn the_leader_is_not_among_the_others() {
    Custom::new(5, |coin, moves| moves.turn([coin]));
}

#[test]
#[should_panic(expected = "coin 1 cannot lead coin 0")]
fn no_move_turns_coin_0() {
    Custom::new(5, |coin, moves| moves.turn([coin - 1]));
}

#[test]
#[should_panic(expected = "the rules for coin 1 have changed")]
fn rules_that_change_give_no_false_move() {
    let allowed = Cell::new(true);
    let game = Custom::new(1, |_, moves| {
        if allowed.replace(false) {
            moves.turn([]);
        }
    });
    game.winning_move(&[1]);
}

#[test]
#[should_panic(expected = "the head at index 0 is listed twice")]
fn a_repeated_head_gives_no_false_move() {
    Turtles.winning_move(&[3, 3, 2]);
}

#[test]
fn values_from_a_closure_outgrow_a_byte() {
    let turtles = Custom::new(600, |coin, moves| {
        moves.turn([]);
        (1..coin).for_each(|other| moves.turn([other]));
    });
    assert_eq!(turtles.values(), Vec::from_iter(1..=600));
    assert_eq!(turtles.winning_move(&[300, 600]), Some(vec![300, 600]));
}
