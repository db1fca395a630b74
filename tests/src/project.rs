use crate::{Finished, cache, contest, root, run};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use tempfile::TempDir;

/// A contestant's project outside the checkout, made by `cargo contest init`.
///
/// All such projects share one target folder, so the libraries are built once. Tests must
/// therefore give their binaries different names.
pub struct Project(TempDir);

impl Project {
    pub fn init() -> Self {
        let project = Self(tempfile::tempdir().unwrap());
        run(project.command().args(["init", ".", "--path"]).arg(root())).succeeds();
        // With the workspace's versions, cargo has all that it needs offline.
        fs::copy(root().join("Cargo.lock"), project.path("Cargo.lock")).unwrap();
        project
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> &Self {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
    }

    /// `cargo contest` in this project.
    pub fn command(&self) -> Command {
        let mut command = contest(self.0.path());
        command.env("CARGO_TARGET_DIR", cache()).env("CARGO_NET_OFFLINE", "true");
        command
    }

    pub fn contest(&self, arguments: &[&str]) -> Finished {
        run(self.command().args(arguments))
    }
}
