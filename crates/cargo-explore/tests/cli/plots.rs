//! `--plot`.

use crate::{assert_refused, command, run};
use itertools::Itertools;

/// The file that a run draws.
#[track_caller]
fn plot(arguments: &str, input: &str, name: &str) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let mut command = command(arguments);
    command.arg("--plot").arg(folder.path().join(name));
    let output = run(command, input);
    assert!(output.status.success(), "{arguments}: {}", String::from_utf8_lossy(&output.stderr));
    std::fs::read(folder.path().join(name)).unwrap()
}

#[track_caller]
fn svg(arguments: &str, input: &str) -> String {
    String::from_utf8(plot(arguments, input, "plot.svg")).unwrap()
}

#[test]
fn a_grid_has_its_title_axes_losses_and_lines() {
    let picture = svg("wythoff --size 20", "");
    for words in ["Wythoff&apos;s game", "heap a", "heap b", "golden", "lines of slope 1.6180"] {
        assert!(picture.contains(words), "no {words:?}");
    }
    // (0, 0), seven cells on each line, and the key.
    assert_eq!(picture.matches("fill=\"#D62828\"").count(), 16);
    assert!(plot("wythoff --size 20", "", "plot.PNG").starts_with(b"\x89PNG"));
}

#[test]
fn a_long_table_makes_a_small_picture() {
    let picture = svg("octal 0.77 --heaps 200000", "");
    for words in
        ["Octal game 0.77", "heap size n", "Grundy value", "All 200000 positions", "Proved"]
    {
        assert!(picture.contains(words), "no {words:?}");
    }
    assert!(picture.len() < 200_000);
    assert!(svg("fibonacci", "").contains("losing positions up to n"));
}

#[test]
fn odd_tables_are_drawn_too() {
    let extremes = (0..300).map(|n| [0, u64::MAX, 1][n % 3]).join(" ");
    for (arguments, input) in [
        ("sequence", "0"),
        ("sequence --values", "5 5"),
        ("sequence", &"W".repeat(500)),
        ("sequence --from 1000000000000000000", &extremes),
        ("grid", "0"),
        ("grid --from 1000000000000000000", &extremes),
    ] {
        assert!(svg(arguments, input).contains("from standard input"));
    }
}

#[test]
fn a_title_stays_text() {
    let picture = svg("sequence", "<script>a & b\x01</script>\n0 1 2");
    assert!(
        picture.contains("&lt;script&gt;a &amp; b &lt;/script&gt;") && !picture.contains('\x01')
    );
}

#[test]
fn bad_targets_are_refused() {
    assert_refused("nim --plot nim.jpg", "", "must end in .png or .svg");
    for name in ["no-such-folder/nim.png", "no-such-folder/nim.svg"] {
        let message = format!("cannot write {name}: {}", std::fs::File::create(name).unwrap_err());
        assert_refused(&format!("nim --size 4 --plot {name}"), "", &message);
    }
}
