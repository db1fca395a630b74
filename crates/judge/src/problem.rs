//! A solution's source and the files that lie beside it.

use crate::{Case, Header, Judge, Program, Referee, read_text};
use anyhow::{Context, Result};
use std::fs;
use std::path::{Path, PathBuf};

/// A solution with its header. Its folder may hold `samples/`, and `checker.rs` or `interactor.rs`.
#[derive(Clone, Debug)]
pub struct Problem {
    pub source: PathBuf,
    pub header: Header,
}

impl Problem {
    pub fn open(source: &Path) -> Result<Self> {
        let header = read_text(source)?.parse();
        let header = header.with_context(|| format!("in the header of {}", source.display()))?;
        Ok(Self { source: source.to_owned(), header })
    }

    /// The problem in each subfolder of `folder`, by ID.
    pub fn all_in(folder: &Path) -> Result<Vec<Self>> {
        let mut problems = Vec::new();
        for entry in fs::read_dir(folder)? {
            let path = entry?.path();
            if path.is_dir() {
                problems.push(Self::open(&path.join("main.rs"))?);
            }
        }
        problems.sort_by(|a, b| natord::compare(&a.id(), &b.id()));
        Ok(problems)
    }

    /// `a/` for both `a/main.rs` and `a.rs`.
    pub fn folder(&self) -> PathBuf {
        match self.source.parent() {
            Some(parent) if self.source.ends_with("main.rs") => parent.to_owned(),
            _ => self.source.with_extension(""),
        }
    }

    /// The name of the folder.
    pub fn id(&self) -> String {
        self.folder().file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    pub fn samples_folder(&self) -> PathBuf {
        self.folder().join("samples")
    }

    /// Empty if there is no folder of samples.
    pub fn samples(&self) -> Result<Vec<Case>> {
        let folder = self.samples_folder();
        if folder.exists() { Case::all_in(&folder) } else { Ok(Vec::new()) }
    }

    /// The limits and the referee. A checker or an interactor is built in `cache`.
    pub fn judge(&self, cache: &Path) -> Result<Judge> {
        let [interactor, checker] =
            ["interactor.rs", "checker.rs"].map(|name| self.folder().join(name));
        let referee = if interactor.exists() {
            Referee::Interactor(Program::compile(&interactor, cache)?)
        } else if checker.exists() {
            Referee::Checker(Program::compile(&checker, cache)?)
        } else {
            Referee::Compare
        };
        Ok(Judge { limits: self.header.limits.unwrap_or_default(), referee })
    }
}
