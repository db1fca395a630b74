use crate::plain::{self, Options};
use games::grundys_game::game;
use testkit::tables;

fn options(heap: u64) -> Options {
    (1..heap).filter(|&part| 2 * part < heap).map(|part| (0, [part, heap - part])).collect()
}

#[test]
fn values_follow_the_rules_and_the_table() {
    assert_eq!(game().values(6000).collect::<Vec<_>>(), plain::values(6000, options));
    let published = tables::numbers("grundys_game");
    assert!(game().values(published.len() as u64 - 1).eq(published));
}

/// The solution of CSES 2207 rests on this.
#[test]
fn no_heap_from_1223_to_a_million_loses() {
    let mut game = game();
    let lost = (0..).zip(game.values(1_000_000)).filter(|&(_, value)| value == 0);
    let lost: Vec<u64> = lost.map(|(heap, _)| heap).collect();
    assert_eq!(lost.last(), Some(&1222));
    assert_eq!(lost, tables::numbers("grundys_game_zeros"));
}

#[test]
fn plays_sums() {
    for heaps in [&[][..], &[0, 1, 2], &[8], &[20], &[6, 6], &[3, 5, 12], &[9, 4, 10]] {
        plain::check_play(&mut game(), heaps, options);
    }
}

#[test]
fn heap_92679_has_46339_moves() {
    // Beside a heap of some value, the moves that leave that value win.
    let mut game = game();
    let values: Vec<u64> = game.values(92679).collect();
    let options = options(92679);
    assert_eq!(options.len(), 46339);
    for wanted in 0..32 {
        let other = values.iter().position(|&value| value == wanted).unwrap() as u64;
        let found = game.winning_moves(&[92679, other]).collect::<Vec<_>>();
        let found = found.iter().filter(|found| found.pile == 0).map(|found| found.parts);
        let worth = |&[a, b]: &[u64; 2]| values[a as usize] ^ values[b as usize] == wanted;
        assert!(found.eq(options.iter().map(|option| option.1).filter(worth)));
    }
}

#[test]
fn claims_no_period() {
    assert_eq!(game().period(u64::MAX), None);
}

#[test]
#[should_panic(expected = "heap 1000000001 is too large for a table, and no period is proved")]
fn refuses_a_huge_heap() {
    game().grundy(1_000_000_001);
}
