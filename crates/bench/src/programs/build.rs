//! Builds bundles and rivals as a judge would: optimised, with no other flag.

use anyhow::{Result, ensure};
use judge::{Problem, Program};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// AtCoder's crates, and those that the rivals use. Other bundles bring their own.
const MANIFEST: &str = r#"
[package]
name = "programs"
edition = "2024"

[dependencies]
ac-library-rs = "=0.2.0"
games.path = "../../crates/games"
itertools = "=0.14.0"
proconio = "=0.5.0"

[workspace]
"#;

pub fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// A package under `target/`, kept so that an unchanged bundle is not built again.
pub fn folder() -> PathBuf {
    root().join("target/programs")
}

pub fn bundle(problem: &Problem) -> Result<Program> {
    let tool = ["run", "--release", "--bin", "cargo-contest", "--", "contest"];
    let source = cargo(&root(), &[&tool[..], &["bundle", &problem.id(), "--no-check"]].concat())?;
    build(&problem.id(), &source)
}

/// The program in `rivals/ID.rs`.
pub fn rival(id: &str) -> Result<Program> {
    let source = fs::read(root().join(format!("crates/bench/rivals/{id}.rs")))?;
    build(&format!("rival-{id}"), &source)
}

fn build(name: &str, source: &[u8]) -> Result<Program> {
    let folder = folder();
    fs::create_dir_all(folder.join("src/bin"))?;
    fs::write(folder.join("Cargo.toml"), MANIFEST)?;
    let path = folder.join(format!("src/bin/{name}.rs"));
    if fs::read(&path).ok().as_deref() != Some(source) {
        fs::write(path, source)?;
    }
    cargo(&folder, &["build", "--release", "--target-dir", "target", "--bin", name])?;
    Ok(Program::new(folder.join("target/release").join(name)))
}

fn cargo(folder: &Path, arguments: &[&str]) -> Result<Vec<u8>> {
    let output = Command::new(env!("CARGO")).args(arguments).current_dir(folder).output()?;
    ensure!(
        output.status.success(),
        "cargo {arguments:?}:\n{}",
        String::from_utf8_lossy(&output.stderr)
    );
    Ok(output.stdout)
}
