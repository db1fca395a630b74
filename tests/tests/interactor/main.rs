//! The interactor of atcoder-abc278-g accepts a sound player and rejects every flawed one.

use end_to_end::root;
use judge::{Case, Judge, Problem, Program, Verdict};
use std::fs;
use std::path::Path;
use std::sync::LazyLock;

fn verdict(flaw: &str, case: &str) -> Verdict {
    static BUILT: LazyLock<(Judge, Program)> = LazyLock::new(|| {
        let cache = Path::new(env!("CARGO_TARGET_TMPDIR"));
        let problem = Problem::open(&root().join("problems/src/bin/atcoder-abc278-g/main.rs"));
        let player = Program::compile(&root().join("tests/tests/interactor/player.rs"), cache);
        (problem.unwrap().judge(cache).unwrap(), player.unwrap())
    });
    let (judge, player) = &*BUILT;
    let input = tempfile::NamedTempFile::new().unwrap();
    fs::write(&input, case).unwrap();
    let case = Case { name: case.into(), input: input.path().into(), answer: None };
    judge.run(&player.with([flaw]), &case).unwrap().verdict
}

#[track_caller]
fn assert_rejected(flaw: &str, case: &str, why: &str) {
    let verdict = verdict(flaw, case);
    let named = matches!(&verdict, Verdict::WrongAnswer(reason) if reason.contains(why));
    assert!(named, "{flaw} on {case}: {verdict:?}");
}

fn short_rows() -> impl Iterator<Item = String> {
    let rules = [(1, 1), (2, 2), (3, 3), (1, 2), (2, 4)];
    (8..=15).flat_map(move |n| rules.map(|(l, r)| format!("{n} {l} {r}")))
}

#[test]
fn a_sound_player_beats_both_opponents() {
    for row in short_rows() {
        for opponent in ["perfect", "random"] {
            assert_eq!(verdict("none", &format!("{row} {opponent} 1")), Verdict::Accepted, "{row}");
        }
    }
}

#[test]
fn the_perfect_opponent_never_lets_a_win_go() {
    for row in short_rows() {
        assert_rejected("wrong side", &format!("{row} perfect 2"), "no move left");
    }
    assert_rejected("greedy", "6 1 2 perfect 1", "no move left");
}

#[test]
fn the_random_opponent_sometimes_does() {
    let verdicts: Vec<_> =
        (0..20).map(|seed| verdict("wrong side", &format!("2 1 2 random {seed}"))).collect();
    assert!(verdicts.contains(&Verdict::Accepted));
    assert!(verdicts.iter().any(|verdict| *verdict != Verdict::Accepted));
}

#[test]
fn each_breach_of_the_rules_is_named() {
    for (flaw, why) in [
        ("spelling", "\"first\" is neither First nor Second"),
        ("same move", "the 1 cards from 1 are not all there"),
        ("counts from 0", "the 1 cards from 0 are not all there"),
        ("past the end", "the 1 cards from 10 are not all there"),
        ("too many", "2 cards are not between 1 and 1"),
        ("resigns", "0 cards are not between 1 and 1"),
        ("negative", "\"-1\" is no card or count"),
        ("stops", "stopped before the game was over"),
        ("goes on", "\"1\" came after the game was over"),
    ] {
        assert_rejected(flaw, "9 1 1 perfect 1", why);
    }
}
