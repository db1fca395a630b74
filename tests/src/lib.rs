//! What the end-to-end tests share: the built tools, the compilers and scratch projects.

pub mod docs;
mod finished;
mod project;
mod rustc;

pub use finished::{Finished, run};
pub use project::Project;
pub use rustc::Rustc;

use judge::Problem;
use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

/// The checkout.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("this package is in the workspace")
}

/// Every problem of the repository.
pub fn problems() -> Vec<Problem> {
    Problem::all_in(&root().join("problems/src/bin")).expect("the problems open")
}

/// Rust 1.75's `rustc`, if `OLD_RUSTC` names it.
pub fn old_rustc() -> Option<PathBuf> {
    env::var_os("OLD_RUSTC").map(PathBuf::from)
}

/// The folder that holds the tools, built from the current sources.
pub fn tools() -> &'static Path {
    static TOOLS: LazyLock<PathBuf> = LazyLock::new(|| {
        let mut cargo = Command::new(env!("CARGO"));
        let tools = ["--bin", "cargo-contest", "--bin", "cargo-explore"];
        run(cargo.current_dir(root()).args(["build", "--quiet"]).args(tools)).succeeds();
        let test = env::current_exe().expect("the test has a path");
        test.ancestors().nth(2).expect("tests are built in PROFILE/deps").to_owned()
    });
    &TOOLS
}

/// A folder under `target/` that outlives the test run, for builds worth keeping.
pub fn cache() -> PathBuf {
    tools().with_file_name("end-to-end")
}

/// The `PATH` of a user who has installed the tools.
pub fn path_with_tools() -> OsString {
    let path = env::var_os("PATH").unwrap_or_default();
    env::join_paths([tools().to_owned()].into_iter().chain(env::split_paths(&path)))
        .expect("a valid PATH")
}

/// `cargo contest`, to be run in `folder`.
pub fn contest(folder: &Path) -> Command {
    let mut command = Command::new(tools().join("cargo-contest"));
    command.arg("contest").current_dir(folder).env_remove("RUST_BACKTRACE");
    command
}
