//! The solutions in `fixtures/traps`, each of which would break a simpler bundler.
//!
//! Their libraries mark the code that no bundle needs with a string that starts with "dead ".

use end_to_end::{Finished, Rustc, cache, contest, root, run};
use libtest_mimic::{Arguments, Trial};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

/// What the error must say, for each solution that cannot be bundled.
const REFUSALS: [(&str, [&str; 2]); 4] = [
    ("refused-attribute", ["`loudly` is a procedural macro of the crate `shout`", "do without"]),
    ("refused-build-script", ["lib.rs:2:5: this is the output of a build script", "copy the"]),
    ("refused-derive", ["`Loud` is a procedural macro of the crate `shout`", "do without"]),
    ("refused-environment", ["no `CARGO_MANIFEST_DIR`", "write the value"]),
];

/// A copy of the fixture, with the workspace's lock file so that cargo needs no network.
static PROJECT: LazyLock<PathBuf> = LazyLock::new(|| {
    let project = cache().join("traps");
    fs::remove_dir_all(&project).ok();
    copy(&root().join("tests/fixtures/traps"), &project);
    copy(&root().join("Cargo.lock"), &project.join("Cargo.lock"));
    // The traps are valid programs to begin with.
    let mut cargo = Command::new(env!("CARGO"));
    run(isolated(cargo.current_dir(&project)).args(["check", "--bins"])).succeeds();
    project
});

fn main() {
    let mut trials = Vec::new();
    for entry in fs::read_dir(root().join("tests/fixtures/traps/src/bin")).unwrap() {
        let name = entry.unwrap().path().file_stem().unwrap().to_str().unwrap().to_owned();
        trials.push(Trial::test(name.clone(), move || {
            if name.starts_with("refused-") {
                is_refused(&name)
            } else {
                behaves(&name)
            }
            Ok(())
        }));
    }
    trials.push(Trial::test("ten-adaptors-fit-codeforces-with-their-licences", || {
        let text = bundle("ten-adaptors", &["--minify"]).succeeds();
        assert!(text.stdout.len() <= 64_000, "{} bytes", text.stdout.len());
        let text =
            text.says("// Copyright 2019 statiolake").says("// itertools 0.14.0, licence MIT");
        text.says("// Permission is hereby granted");
        Ok(())
    }));
    libtest_mimic::run(&Arguments::from_args(), trials).exit()
}

fn behaves(name: &str) {
    let readable = bundle(name, &[]).succeeds().stdout;
    assert!(!readable.contains("\"dead "), "dead code in:\n{readable}");
    let compact = bundle(name, &["--minify"]).succeeds().stdout;
    let compilers = Rustc::all();
    let builds = compilers.iter().map(|rustc| (rustc, &readable));
    for (rustc, code) in builds.chain([(&compilers[0], &compact)]) {
        let folder = tempfile::tempdir().unwrap();
        run(&mut Command::new(rustc.build(code, folder.path()))).succeeds();
    }
}

fn is_refused(name: &str) {
    let (_, phrases) = REFUSALS.iter().find(|(it, _)| *it == name).expect("a row in REFUSALS");
    assert_eq!(bundle(name, &[]).fails().says(phrases[0]).says(phrases[1]).stdout, "");
}

fn bundle(name: &str, options: &[&str]) -> Finished {
    let arguments = ["bundle", name, "--judge", "yosupo", "--no-check"];
    run(isolated(&mut contest(&PROJECT)).args(arguments).args(options))
}

fn isolated(command: &mut Command) -> &mut Command {
    command.env("CARGO_TARGET_DIR", cache()).env("CARGO_NET_OFFLINE", "true")
}

fn copy(from: &Path, to: &Path) {
    let Ok(entries) = fs::read_dir(from) else {
        fs::copy(from, to).unwrap();
        return;
    };
    fs::create_dir_all(to).unwrap();
    for name in entries.map(|entry| entry.unwrap().file_name()) {
        copy(&from.join(&name), &to.join(&name));
    }
}
