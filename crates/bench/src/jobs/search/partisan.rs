use super::{HASHED, duel, sized};
use crate::job::Job;
use games::partisan::{Partisan, Player};
use games::stalks::{self, Color};
use rustc_hash::FxHashMap;
use testkit::Random;

pub fn jobs() -> Vec<Job> {
    let cutcake = |n| sized("partisan-cutcake", n, cutcake, cutcake_by_hand).against(HASHED);
    let stalks = |n| {
        Job::new(format!("search/stalks-{n}"), move || {
            let mut random = Random::new(1);
            let mut color = |_| [Color::Blue, Color::Red][random.index(2)];
            let garden: Vec<Vec<Color>> =
                (0..n).map(|_| (0..40).map(&mut color).collect()).collect();
            duel(
                &garden[..],
                |garden| stalks::first_wins(garden, Color::Blue).into(),
                stalks_by_hand,
            )
        })
        .against("textbook fixed point")
    };
    [[4, 100, 220].map(cutcake), [3, 1000, 10_000].map(stalks)].into_iter().flatten().collect()
}

fn cutcake(&n: &usize) -> u64 {
    let mut game = Partisan::new(|&(rows, columns): &(u32, u32), player, moves| match player {
        Player::Left => (1..columns).for_each(|at| moves.split([(rows, at), (rows, columns - at)])),
        Player::Right => {
            (1..rows).for_each(|at| moves.split([(at, columns), (rows - at, columns)]))
        }
    });
    game.value(&(n as u32 / 2, 2 * n as u32)).expect("a number").number.numerator() as u64
}

/// Knows that every cake is worth an integer.
fn cutcake_by_hand(&n: &usize) -> u64 {
    fn value(rows: u32, columns: u32, memo: &mut FxHashMap<(u32, u32), i64>) -> i64 {
        if let Some(&value) = memo.get(&(rows, columns)) {
            return value;
        }
        let left =
            (1..columns).map(|at| value(rows, at, memo) + value(rows, columns - at, memo)).max();
        let right =
            (1..rows).map(|at| value(at, columns, memo) + value(rows - at, columns, memo)).min();
        let value = 0.clamp(left.map_or(i64::MIN, |x| x + 1), right.map_or(i64::MAX, |x| x - 1));
        memo.insert((rows, columns), value);
        value
    }
    value(n as u32 / 2, 2 * n as u32, &mut FxHashMap::default()) as u64
}

/// Right only for short stalks.
fn stalks_by_hand(garden: &[Vec<Color>]) -> u64 {
    let mut sum = 0i128;
    for stalk in garden {
        let (mut weight, mut changed) = (1i64 << 62, false);
        for &color in stalk {
            changed |= color != stalk[0];
            weight >>= u8::from(changed);
            sum += i128::from(if color == Color::Blue { weight } else { -weight });
        }
    }
    (sum > 0).into()
}
