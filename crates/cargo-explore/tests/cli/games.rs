//! The named games and the output options.

use crate::{assert_refused, command, explore, patterns, run};
use itertools::Itertools;
use serde_json::json;
use std::io::Read;
use testkit::{Oracle, tables};

fn values(arguments: &str) -> Vec<u64> {
    explore(&format!("{arguments} --values"), "")
        .lines()
        .map(|line| line.parse().unwrap())
        .collect()
}

#[test]
fn grids_follow_the_rules() {
    type Allows = fn(u64, u64, u64, u64) -> bool;
    let games: [(&str, Allows); 3] = [
        ("nim", |_, _, x, y| x == 0 || y == 0),
        ("wythoff", |_, _, x, y| x == 0 || y == 0 || x == y),
        ("euclid", |a, b, x, y| a * b > 0 && (x == 0 && y % a == 0 || y == 0 && x % b == 0)),
    ];
    for (name, allows) in games {
        let mut oracle = Oracle::normal(|&(a, b): &(u64, u64)| {
            let takes = (0..=a).cartesian_product(0..=b).skip(1);
            takes.filter(|&(x, y)| allows(a, b, x, y)).map(|(x, y)| (a - x, b - y)).collect()
        });
        let cells = (0..24).cartesian_product(0..24).map(|cell| oracle.grundy(&cell));
        assert_eq!(values(&format!("{name} --size 24")), cells.collect_vec(), "{name}");
    }
    let xors = (0..130).cartesian_product(0..130).map(|(a, b)| a ^ b);
    assert_eq!(values("nim --size 130"), xors.collect_vec());
}

#[test]
fn heaps_follow_the_rules() {
    let mut oracle = Oracle::normal(|&(heap, most): &(u64, u64)| {
        (1..=most.min(heap)).map(|take| (heap - take, 2 * take)).collect()
    });
    let wins = (0..60u64).map(|heap| u64::from(oracle.first_wins(&(heap, heap.saturating_sub(1)))));
    assert_eq!(values("fibonacci --heaps 60"), wins.collect_vec());
    for most in [1, 2, 9, 59, 60] {
        let mut oracle = Oracle::normal(|&heap: &u64| (heap.saturating_sub(most)..heap).collect());
        let expected = (0..60).map(|heap| oracle.grundy(&heap)).collect_vec();
        assert_eq!(values(&format!("bash {most} --heaps 60")), expected);
    }
    assert_eq!(values("subtraction 1,3,4 --heaps 8"), [0, 1, 0, 1, 2, 3, 2, 0]);
    assert_eq!(values("octal .77 --heaps 80"), tables::numbers("kayles")[..80]);
    assert_eq!(values("grundy --heaps 80"), tables::numbers("grundys_game")[..80]);
    assert_eq!(values("grundy --heaps 1"), [0]);
}

#[test]
fn each_game_shows_its_table_and_then_its_pattern() {
    for (arguments, finding) in [
        ("wythoff", "1.618034, the golden ratio"),
        ("nim", "a xor b = 0"),
        ("euclid", "cone"),
        ("bash 3", "n mod 4 is 0"),
        ("fibonacci", "the Fibonacci numbers"),
        ("grundy", "no n after 1222"),
        ("subtraction 1,3,4", "n mod 7 is 0 or 2"),
        ("octal 0.77", "period 12 from n = 71"),
        ("octal 0.007 --heaps 300", "no pattern found"),
    ] {
        let output = run(command(arguments), "");
        assert!(output.status.success() && output.stderr.is_empty(), "{arguments}");
        let text = String::from_utf8(output.stdout).unwrap();
        let (table, findings) = text.split_once("\n\n").unwrap();
        assert!(table.contains("  0 | ") && !table.contains('\x1b'), "{table}");
        assert!(findings.contains(finding), "{findings}");
    }
}

#[test]
fn only_a_theorem_proves() {
    let period = |arguments: &str, input: &str| {
        let found = &patterns(arguments, input)[0];
        json!([found["kind"], found["preperiod"], found["period"], found["proved"]])
    };
    assert_eq!(period("octal 0.77", ""), json!(["periodic", 71, 12, true]));
    let table = explore("octal 0.77 --values", "");
    assert_eq!(period("sequence", &table), json!(["periodic", 71, 12, false]));
    assert_eq!(period("bash 3", ""), json!(["periodic", 0, 4, true]));
    assert!(patterns("octal 0.002 --heaps 4", "").is_empty());
    // These tables are too short for the largest move to play its part.
    for arguments in ["bash 18446744073709551615 --heaps 100", "subtraction 1,1000 --heaps 100"] {
        assert_eq!(patterns(arguments, "")[0]["proved"], false);
    }
}

#[test]
fn json_gives_slopes_and_an_empty_list() {
    let found = &patterns("wythoff", "")[0];
    assert_eq!((&found["kind"], &found["proved"]), (&json!("beatty_lines"), &json!(false)));
    assert_eq!(found["checked"], json!([[0, 99], [0, 99]]));
    assert!((found["slope"].as_f64().unwrap() - 1.618_034).abs() < 1e-6);
    assert_eq!(found["lines"][0]["slope"]["name"], "the golden ratio");
    assert_eq!(explore("--json sequence", "3 1 4 1 5"), "{\"patterns\": []}\n");
}

#[test]
fn bad_requests_are_refused() {
    for (arguments, words) in [
        ("wythoff --size 10001", "the limit is 100000000 cells"),
        ("nim --size 0", "from 1 to 10000"),
        ("grundy --heaps 99999999999999999999999", "the limit is 100000000 cells"),
        ("bash 1000000000000", "--heaps"),
        ("bash 0", "invalid value '0'"),
        ("subtraction 0,1", "at least 1 item"),
        ("subtraction 1,x", "invalid value 'x'"),
        ("octal 0.78", "'8'"),
        ("--json nim --rust", "only one of"),
        ("sequence --from 1000000000000000001", "--from"),
        ("octal 0.007 --heaps 300 --rust", "no pattern found"),
    ] {
        assert_refused(arguments, "", words);
    }
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let mut child = command("bash 3 --heaps 500000 --values").spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 4]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}
