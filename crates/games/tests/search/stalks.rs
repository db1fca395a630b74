use crate::sum_moves;
use games::dyadic::Dyadic;
use games::partisan::{Partisan, Player};
use games::stalks::Color::{self, Blue, Red};
use games::stalks::{self, Move};
use proptest::prelude::*;
use testkit::Oracle;

fn color(blue: bool) -> Color {
    if blue { Blue } else { Red }
}

fn colors(stalk: &[bool]) -> Vec<Color> {
    stalk.iter().copied().map(color).collect()
}

fn cuts(stalk: &[bool], blue: bool) -> impl Iterator<Item = Vec<bool>> + '_ {
    (0..stalk.len()).filter(move |&edge| stalk[edge] == blue).map(|edge| stalk[..edge].to_vec())
}

proptest! {
    #![proptest_config(testkit::seeded(300))]

    #[test]
    fn gardens_match_the_oracle(
        garden in prop::collection::vec(prop::collection::vec(any::<bool>(), 0..6), 0..4),
        blue: bool,
    ) {
        let mut oracle = Oracle::normal(|(garden, blue): &(Vec<Vec<bool>>, bool)| {
            let next = sum_moves(garden, |stalk| cuts(stalk, *blue).map(|cut| vec![cut]).collect());
            next.into_iter().map(|garden| (garden, !blue)).collect()
        });
        let colored: Vec<Vec<Color>> = garden.iter().map(|stalk| colors(stalk)).collect();
        let position = (garden.clone(), blue);
        prop_assert_eq!(stalks::first_wins(&colored, color(blue)), oracle.first_wins(&position));
        let played = stalks::winning_move(&colored, color(blue)).map(|Move { stalk, edge }| {
            (crate::replace(&garden, stalk, &[garden[stalk][..edge].to_vec()]), !blue)
        });
        oracle.replay(&position, played);
    }

    #[test]
    fn values_match_the_solver(stalk in prop::collection::vec(any::<bool>(), 0..75)) {
        let mut game = Partisan::new(|stalk: &Vec<bool>, player, moves| {
            moves.extend(cuts(stalk, player == Player::Left));
        });
        let value = game.value(&stalk).ok().map(|value| value.number);
        prop_assert_eq!(stalks::value(&colors(&stalk)), value);
    }
}

#[test]
fn verdicts_outlast_values() {
    let thin = |first, rest, len| [vec![first], vec![rest; len]].concat();
    assert_eq!(stalks::value(&thin(Blue, Red, 64)), Some(Dyadic::new(1, 1 << 64)));
    assert_eq!(stalks::value(&thin(Blue, Red, 65)), None);
    // 2^-1000, less 2^-1001 once and then twice.
    let garden = [thin(Blue, Red, 1000), thin(Red, Blue, 1001), thin(Red, Blue, 1001)];
    assert_eq!(stalks::winning_move(&garden[..2], Blue), Some(Move { stalk: 1, edge: 1001 }));
    assert!(!stalks::first_wins(&garden, Blue) && !stalks::first_wins(&garden, Red));
}
