//! Tables as people print and save them.

use crate::{assert_refused, command, explore, run};
use itertools::Itertools;

fn values() -> Vec<u64> {
    (0..70).map(|n| [0, 1, 0, 1, 2, 3, 2][n % 7]).collect()
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
}

/// Asserts that each form, however it is saved, gives the result of the first.
#[track_caller]
fn assert_alike(arguments: &str, forms: &[String]) {
    let clean = explore(arguments, &forms[0]);
    assert!(clean.contains("Conjecture"), "{clean}");
    for form in forms {
        let windows = format!("The table (n < 70):\n{form}\n\n").replace('\n', "\r\n");
        for saved in [form.clone().into_bytes(), utf16(&windows, u16::to_le_bytes)] {
            assert_eq!(explore(arguments, saved), clean, "{form}");
        }
    }
    let old_mac = format!("\u{feff}\n\n{}", forms[0]).replace('\n', "\r");
    for saved in [old_mac.into_bytes(), utf16(&forms[0], u16::to_be_bytes)] {
        assert_eq!(explore(arguments, saved), clean);
    }
}

#[test]
fn sequences_of_values() {
    let values = values();
    let pairs =
        |between: &str| values.iter().zip(0..).map(|(v, n)| format!("{n}{between}{v}")).join("\n");
    let forms = [
        values.iter().join("\n"),
        values.iter().join(" "),
        values.iter().join("\t"),
        values.iter().join(",") + ",",
        values.chunks(2).map(|row| row.iter().join(" ")).join("\n"),
        values.chunks(16).map(|row| row.iter().join("; ")).join("\n"),
        format!("{values:?}"),
        format!("vec!{values:#?}"),
        format!("{:?}", values.iter().enumerate().collect_vec()),
        pairs(" "),
        pairs(","),
        pairs(": "),
    ];
    assert_alike("sequence", &forms);
}

#[test]
fn sequences_of_outcomes() {
    let spelt =
        |lose, win| values().into_iter().map(move |value| if value == 0 { lose } else { win });
    let forms = [
        spelt("0", "1").join("\n"),
        spelt("L", "W").join(" "),
        spelt("L", "W").join(""),
        spelt("false", "true").join(", "),
        format!("[{}]", spelt("False", "True").join(", ")),
        format!("[{}]", spelt("'L'", "'W'").join(", ")),
        spelt("L", "W").zip(0..).map(|(outcome, n)| format!("{n} {outcome}")).join("\n"),
    ];
    assert_alike("sequence", &forms);
    assert!(explore("sequence --rust", &forms[0]).contains("fn value"));
    assert!(!explore("sequence --rust", &forms[1]).contains("fn value"));
}

#[test]
fn grids() {
    let rows = (0..12u64).map(|a| (0..12).map(|b| a ^ b).collect_vec()).collect_vec();
    let lines = |between| rows.iter().map(|row| row.iter().join(between)).join("\n");
    let wrapped = |row: &Vec<u64>| {
        format!("[{}]", row.chunks(5).map(|part| part.iter().join(" ")).join("\n  "))
    };
    let forms = [
        lines(" "),
        lines("\t"),
        lines(","),
        lines("\n"),
        format!("{rows:?}"),
        format!("{rows:#?}"),
        rows.iter().map(|row| format!("{row:?}")).join("\n"),
        format!("[{}]", rows.iter().map(wrapped).join("\n ")),
    ];
    assert_alike("grid", &forms);
    let from_one = explore("grid --from 1", &forms[0]);
    assert!(from_one.contains("a = 1 to 12 and b = 1 to 12"));
    let labelled =
        rows.iter().zip(1..).map(|(row, a)| format!("{a} {}", row.iter().join(" "))).join("\n");
    assert_eq!(explore("grid", format!("a/b {}\n{labelled}", (1..=12).join(" "))), from_one);
}

#[test]
fn pairs_carry_their_first_index() {
    let pairs = values().iter().zip(5..).map(|(value, n)| format!("{n} {value}")).join("\n");
    let listed = explore("sequence --from 5", values().iter().join(" "));
    assert!(listed.contains("n mod 7 is 0 or 5"), "{listed}");
    assert_eq!(explore("sequence", &pairs), listed);
    assert_eq!(explore("sequence - --from 5", &pairs), listed);
    assert_refused("sequence --from 1", &pairs, "the first index is 5, but --from says 1");
    assert_refused("sequence", "2000000000000000000: 1", "above the limit");
}

#[test]
fn bad_tables_are_quoted_with_their_line() {
    for (arguments, input, words) in [
        ("sequence", "title\r\n0 1\r\n2 x3 4", "line 3: \"x3\" is not a value"),
        ("sequence", "-1 0 1\n2 3", "line 1: \"-1\" is not a value"),
        ("sequence", "０ 1\n2", "line 1: \"０\""),
        ("sequence", "0 1.5", "line 1: \"1.5\""),
        ("sequence", "0\n\x1b[2J", "line 2: \"\\u{1b}\""),
        ("sequence", "0\n18446744073709551616", "is above 18446744073709551615"),
        ("sequence", "0 0\n1 1\n2 0\n4 1\n5 1", "line 4, \"4 1\", has index 4, after index 2"),
        ("sequence", "0 0\n1 1\n2 0\n3", "line 4, \"3\", is not an `index value` pair"),
        ("sequence", "0 1\n2 0\n4 1\n6 0", "line 2, \"2 0\", has index 2"),
        ("sequence", "[0, 1,\n2", "line 1: a list is never closed"),
        ("sequence", "0 1]", "line 1: \"]\" closes nothing"),
        ("sequence", "0 1: 2", "line 1: \":\" may only follow an index"),
        ("sequence", "\nsg = [0, 1]", "line 2, \"sg = [0, 1]\", does not start with a value"),
        ("sequence", " \n", "no values"),
        ("grid", "\n0 1 2\n1 0\n2 1 0", "line 3, \"1 0\", has 2 values, but line 2 has 3"),
        ("grid", "0: 0 1\n1: 1 0", "line 1, \"0: 0 1\", starts with a label"),
        ("grid no-such-table.txt", "", "cannot read no-such-table.txt"),
    ] {
        assert_refused(arguments, input, words);
    }
}

#[test]
fn files_are_read_unless_they_are_too_large() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("my table.txt");
    let read = || {
        let mut command = command("sequence --values");
        command.arg(&path);
        run(command, "")
    };
    std::fs::write(&path, "L W 7").unwrap();
    assert_eq!(read().stdout, b"0\n1\n7\n");
    std::fs::File::create(&path).unwrap().set_len((1 << 30) + 1).unwrap();
    assert!(String::from_utf8(read().stderr).unwrap().contains("limit of 1073741824 bytes"));
}
