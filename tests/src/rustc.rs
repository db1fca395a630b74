//! Bare `rustc`, run as judges run it.

use crate::{old_rustc, run};
use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// A compiler with an edition, with or without `-O`.
pub struct Rustc {
    program: PathBuf,
    edition: &'static str,
    optimises: bool,
}

impl Rustc {
    /// The current compiler as edition 2024. With `OLD_RUSTC`, also Rust 1.75 as edition 2021,
    /// and both with `-O` too.
    pub fn all() -> Vec<Self> {
        let current = |optimises| Self { program: "rustc".into(), edition: "2024", optimises };
        let Some(program) = old_rustc() else { return vec![current(false)] };
        let old = |optimises| Self { program: program.clone(), edition: "2021", optimises };
        vec![current(false), current(true), old(false), old(true)]
    }

    /// Builds `code` in `folder`, which holds nothing else that it could use.
    pub fn build(&self, code: &str, folder: &Path) -> PathBuf {
        run(&mut self.command(code, folder)).succeeds();
        folder.join(format!("main{EXE_SUFFIX}"))
    }

    /// Asserts that `code` compiles with no warning.
    pub fn check(&self, code: &str) {
        let folder = tempfile::tempdir().unwrap();
        run(self.command(code, folder.path()).args(["--emit=metadata", "-Dwarnings"])).succeeds();
    }

    fn command(&self, code: &str, folder: &Path) -> Command {
        fs::write(folder.join("main.rs"), code).unwrap();
        let mut rustc = Command::new(&self.program);
        rustc.current_dir(folder).args(["main.rs", "--edition", self.edition]);
        rustc.args(self.optimises.then_some("-O"));
        rustc
    }
}
