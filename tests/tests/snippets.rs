//! `cargo contest snippet`. The snippets to try are those that `--list` shows.

use end_to_end::{Finished, Rustc, contest, root, run};
use std::process::Command;
use std::sync::LazyLock;

/// Runs where there is no project.
fn command(arguments: &[&str]) -> Finished {
    let nowhere = tempfile::tempdir().unwrap();
    run(contest(nowhere.path()).arg("snippet").args(arguments))
}

fn snippet(arguments: &[&str]) -> String {
    command(arguments).succeeds().stdout
}

fn names() -> Vec<String> {
    snippet(&["--list"]).lines().map(|line| line.split(' ').next().unwrap().to_owned()).collect()
}

fn assert_compiles(code: &str) {
    Rustc::all().iter().for_each(|rustc| rustc.check(&format!("{code}\nfn main() {{}}")));
}

fn assert_runs(code: &str, main: &str) {
    let program = format!("#![deny(warnings)]\n{code}\nfn main() {{ {main} }}");
    for rustc in Rustc::all() {
        let folder = tempfile::tempdir().unwrap();
        run(&mut Command::new(rustc.build(&program, folder.path()))).succeeds();
    }
}

static PLAIN: LazyLock<Vec<(String, String)>> = LazyLock::new(|| from_vscode(&[]));

/// Each snippet as VS Code would paste it.
fn from_vscode(options: &[&str]) -> Vec<(String, String)> {
    let file = snippet(&[&["--vscode"], options].concat());
    let file: serde_json::Map<_, _> = serde_json::from_str(&file).unwrap();
    let paste = |line: &serde_json::Value| {
        let (mut pasted, mut characters) = (String::new(), line.as_str().unwrap().chars());
        while let Some(character) = characters.next() {
            assert_ne!(character, '$', "VS Code would see a variable in {line}");
            pasted.push(if character == '\\' { characters.next().unwrap() } else { character });
        }
        pasted + "\n"
    };
    let body =
        |entry: serde_json::Value| entry["body"].as_array().unwrap().iter().map(paste).collect();
    file.into_iter().map(|(name, entry)| (name, body(entry))).collect()
}

#[test]
fn each_compiles_alone() {
    for snippets in [&*PLAIN, &from_vscode(&["--fast"])] {
        assert_eq!(snippets.len(), names().len());
        // In a module of its own, a snippet can use nothing of the others.
        let alone = |(name, code): &(String, String)| format!("mod only_{name} {{\n{code}}}\n");
        assert_compiles(&snippets.iter().map(alone).collect::<String>());
    }
}

#[test]
fn those_made_one_by_one_share_a_file() {
    assert_compiles(&PLAIN.iter().map(|(_, code)| code.as_str()).collect::<String>());
}

#[test]
fn those_made_together_share_their_dependencies() {
    let names = names();
    let mut names: Vec<_> = names.iter().map(String::as_str).collect();
    assert_compiles(&snippet(&names));
    names.reverse();
    assert_compiles(&snippet(&[&names[..], &["--fast"]].concat()));

    let code = snippet(&["nim", "octal", "subtraction", "nim"]);
    assert_eq!(code.matches("struct HeapGame").count(), 1);
    assert_runs(
        &code,
        "let mut kayles: subtraction::HeapGame = octal::kayles(); assert_eq!(kayles.grundy(4), 1);",
    );
}

#[test]
fn every_library_crate_is_covered() {
    let names = names();
    for name in ["nim", "solver", "polynomial", "cartesian_tree", "fast_io"] {
        assert!(names.iter().any(|it| it == name), "{name} is not among {names:?}");
    }
    for line in snippet(&["--list"]).lines() {
        assert!(line.contains('.'), "no description in {line:?}");
    }
}

#[test]
fn it_is_called_as_the_library_is() {
    assert_runs(
        &snippet(&["wythoff", "retrograde"]),
        "assert!(!wythoff::first_wins(3, 5));
        assert_eq!(retrograde::from_edges(1, &[(0, 0)]).outcome(0), retrograde::Outcome::Draw);",
    );
}

#[test]
fn it_keeps_the_contracts_and_no_more() {
    let nim = snippet(&["nim"]);
    assert!(nim.lines().count() <= 60 && !nim.contains("```"), "{nim}");
    let source = std::fs::read_to_string(root().join("crates/games/src/classic/nim.rs")).unwrap();
    assert!(nim.contains(source.lines().next().unwrap()));
    assert!(nim.contains("/// Whether the player to move wins."));
}

#[test]
fn a_path_gives_just_that_much() {
    let code = snippet(&["nim::winning_move", "solver::Solver::new", "solver::Solver::grundy"]);
    assert!(!code.contains("fn first_wins"), "{code}");
    assert_runs(
        &code,
        "assert_eq!(nim::winning_move(&[9, 6, 5]).unwrap().take, 6);
        let mut game = solver::Solver::new(|&n: &u32, moves| (0..n).for_each(|to| moves.to(to)));
        assert_eq!(game.grundy(&5), 5);",
    );
}

#[test]
fn vector_kernels_come_only_when_asked_for() {
    assert!(PLAIN.iter().all(|(_, code)| !code.contains("::arch")));
    assert!(snippet(&["nimber", "--fast"]).contains("::arch"));
}

#[test]
fn vscode_pastes_what_the_command_prints() {
    let escaped = PLAIN.iter().filter(|(_, code)| code.contains(['$', '\\']));
    let escaped: Vec<_> = escaped.collect();
    assert!(!escaped.is_empty());
    for (name, code) in escaped {
        assert_eq!(*code, snippet(&[name]));
    }
}

#[test]
fn other_spellings_find_it() {
    assert_eq!(snippet(&["尼姆博弈"]), snippet(&["nim"]));
    assert_eq!(snippet(&["games::nim"]), snippet(&["nim"]));
    assert_eq!(snippet(&["fast-io"]), snippet(&["fast_io"]));
    assert_eq!(snippet(&["convolution"]), snippet(&["polynomial", "walsh_hadamard", "xor"]));
}

#[test]
fn an_unknown_name_gets_a_suggestion() {
    for (name, advice) in [
        ("whytoff", "did you mean `wythoff`?"),
        ("威佐夫", "did you mean `wythoff`?"),
        ("nim::wining_move", "did you mean `nim::winning_move`?"),
        ("kayles", "did you mean `octal::kayles`?"),
        ("zzzz", "--list"),
    ] {
        assert_eq!(command(&["nim", name]).fails().says(advice).stdout, "");
    }
    command(&[]).fails().says("NAME");
}

#[test]
fn a_large_one_says_so_and_can_be_minified() {
    assert_eq!(command(&["nim"]).stderr, "");
    let readable = command(&["octal"]).succeeds().says("--minify makes it smaller").stdout;
    let minified = snippet(&["octal", "--minify"]);
    assert!(3 * minified.len() < 2 * readable.len());
    assert_runs(&minified, "assert_eq!(octal::kayles().grundy(5), 4);");
}
