//! Every way to install, from outside the checkout. The git tests see committed work only.

use end_to_end::{Finished, cache, root, run};
use std::env;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use tempfile::tempdir;

const LIBRARIES: [&str; 4] = ["games", "convolution", "cartesian-tree", "fast-io"];

fn url() -> String {
    format!("file://{}", root().display())
}

/// Cargo in `folder`, with whatever is installed there first on the `PATH`.
fn cargo(folder: &Path, arguments: &[&str]) -> Finished {
    let path = env::var_os("PATH").unwrap_or_default();
    let path =
        env::join_paths([folder.join("bin")].into_iter().chain(env::split_paths(&path))).unwrap();
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(folder).env("PATH", path).env("CARGO_INSTALL_ROOT", folder);
    run(cargo.env("CARGO_TARGET_DIR", cache().join("installation/target")).args(arguments))
        .succeeds()
}

fn assert_answers_the_nim_sample(folder: &Path) {
    let sample = File::open(root().join("problems/src/bin/luogu-p2197/samples/1.in")).unwrap();
    let answer = run(Command::new(folder.join("bin/luogu-p2197")).stdin(sample)).succeeds();
    assert_eq!(answer.stdout, "No\nYes\n");
}

#[test]
fn cargo_contest_from_git_makes_a_project_on_git_dependencies() {
    let home = tempdir().unwrap();
    let home = home.path();
    cargo(home, &["install", "--git", &url(), "cargo-contest"]);
    cargo(home, &["contest", "snippet", "nim"]).says("mod nim {");

    cargo(home, &["contest", "init", ".", "--git", &url()]);
    cargo(home, &["contest", "new", "cses-1"]);
    let solution = "fn main() { proconio::input! { a: u64, b: u64 } println!(\"{}\", games::wythoff::first_wins(a, b)); }";
    for (name, text) in [("main.rs", solution), ("samples/1.in", "3 5"), ("samples/1.out", "false")]
    {
        fs::write(home.join("src/bin/cses-1").join(name), text).unwrap();
    }
    cargo(home, &["contest", "test", "cses-1"]).says("1 of 1 cases passed");
    cargo(home, &["contest", "bundle", "cses-1"]).says("mod wythoff");
}

#[test]
fn cargo_explore_from_git() {
    let home = tempdir().unwrap();
    cargo(home.path(), &["install", "--git", &url(), "cargo-explore"]);
    cargo(home.path(), &["explore", "wythoff"]).says("golden ratio");
}

#[test]
fn a_problem_from_git() {
    let home = tempdir().unwrap();
    cargo(home.path(), &["install", "--git", &url(), "problems", "--bin", "luogu-p2197"]);
    assert_answers_the_nim_sample(home.path());
}

#[test]
fn a_problem_from_packaged_files() {
    let home = tempdir().unwrap();
    let home = home.path();
    let manifest = root().join("Cargo.toml");
    let packages = [&LIBRARIES[..], &["problems"]].concat();
    let mut arguments = vec!["package", "--no-verify", "--allow-dirty", "--exclude-lockfile"];
    arguments.extend(["--manifest-path", manifest.to_str().unwrap()]);
    arguments.extend(packages.iter().flat_map(|name| ["--package", name]));
    cargo(home, &arguments);

    let unpacked = |name: &str| PathBuf::from(format!("{name}-{}", env!("CARGO_PKG_VERSION")));
    for name in packages {
        let archive = cache()
            .join("installation/target/package")
            .join(unpacked(name))
            .with_added_extension("crate");
        run(Command::new("tar").current_dir(home).arg("-xf").arg(archive)).succeeds();
    }
    let patches =
        LIBRARIES.map(|name| format!("{name}.path = '../{}'\n", unpacked(name).display()));
    let manifest = home.join(unpacked("problems")).join("Cargo.toml");
    fs::write(
        &manifest,
        fs::read_to_string(&manifest).unwrap() + "\n[patch.crates-io]\n" + &patches.concat(),
    )
    .unwrap();

    // Offline, so no name of ours can be looked up in a registry.
    let problems = unpacked("problems");
    cargo(
        home,
        &["install", "--offline", "--path", problems.to_str().unwrap(), "--bin", "luogu-p2197"],
    );
    assert_answers_the_nim_sample(home);
}

#[test]
fn games_as_a_git_dependency() {
    let home = tempdir().unwrap();
    let home = home.path();
    cargo(home, &["init", "--name", "newcomer", "--vcs", "none"]);
    cargo(home, &["add", "games", "--git", &url()]);
    let source = "fn main() { print!(\"{:?}\", games::bash::winning_move(10, 3)); }";
    fs::write(home.join("src/main.rs"), source).unwrap();
    assert_eq!(cargo(home, &["run"]).stdout, "Some(2)");
}

/// The docs keep slow commands in `sh` blocks. `URL` there stands for the repository.
#[cfg(unix)]
#[test]
fn the_slow_commands_of_the_docs() {
    use end_to_end::docs::{pages, run_commands};

    let blocks = pages().into_iter().flat_map(|page| page.blocks()).filter(|block| block.0 == "sh");
    let text: String = blocks.map(|(_, text)| text.replace("URL", &url())).collect();
    // `.ci/run` runs these two itself, and this test with them.
    let outside =
        |line: &&str| !["cargo test", ".ci/run"].contains(&line.split('#').next().unwrap().trim());
    let commands: Vec<String> = text.lines().filter(outside).map(String::from).collect();
    for (command, (succeeded, printed)) in
        commands.iter().zip(run_commands("installation", &commands))
    {
        assert!(succeeded, "{command}\n{printed}");
    }
}
