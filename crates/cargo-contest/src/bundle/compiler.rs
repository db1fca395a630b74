//! Bare `rustc`, with nothing but what the judge has.

use crate::files::shown;
use crate::project::Solution;
use anyhow::{Context, Result, bail};
use bundler::{Crate, Origin};
use judge::Program;
use std::env::{self, consts::EXE_SUFFIX};
use std::fs;
use std::process::Command;
use tempfile::TempDir;

pub struct Compiler<'a> {
    pub solution: &'a Solution,
    pub crates: &'a [Crate],
    pub edition: &'a str,
}

impl Compiler<'_> {
    /// Builds `text` in an empty folder, which must outlive the program.
    pub fn build(&self, text: &str) -> Result<(Program, TempDir)> {
        let Solution { cache, target, .. } = self.solution;
        fs::create_dir_all(cache)?;
        let folder = tempfile::tempdir_in(cache)?;
        fs::write(folder.path().join("bundle.rs"), text)?;
        let edition = self.edition;
        let output = self
            .command(text)?
            .args(["--edition", edition, "-O", "-Awarnings", "bundle.rs"])
            .current_dir(&folder)
            .output()
            .context("cannot run rustc")?;
        if !output.status.success() {
            let kept = cache.join(format!("{}.failed.rs", target.name));
            fs::write(&kept, text)?;
            bail!(
                "the bundle does not compile as edition {edition}; it is kept in {}\n{}",
                shown(&kept),
                String::from_utf8_lossy(&output.stderr).trim_end(),
            );
        }
        Ok((Program::new(folder.path().join(format!("bundle{EXE_SUFFIX}"))), folder))
    }

    /// `rustc`, with those of the judge's crates that `code` mentions.
    pub fn command(&self, code: &str) -> Result<Command> {
        let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
        let provided = self.crates.iter().filter_map(|krate| match &krate.origin {
            Origin::Judge { package } if code.contains(&krate.name) => Some(package),
            _ => None,
        });
        let provided: Vec<_> = provided.collect();
        if provided.is_empty() {
            return Ok(rustc);
        }
        // Building the solution builds them with the features that it turns on.
        for artifact in self.solution.artifacts()? {
            let (Some(file), false) = (artifact.filenames.first(), artifact.target.is_bin()) else {
                continue;
            };
            if provided.contains(&&artifact.package_id.repr) && artifact.target.is_lib() {
                rustc.arg(format!("--extern={}={file}", artifact.target.name));
            }
            rustc.args(file.parent().map(|folder| format!("-Ldependency={folder}")));
        }
        Ok(rustc)
    }
}
