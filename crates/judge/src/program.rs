//! A program that can be run again and again.

use crate::header::Limits;
use crate::process::{Output, Process};
use crate::report::{Report, Verdict};
use anyhow::{Context, Result, ensure};
use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{Read, Seek};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// An executable and its first arguments. No shell is involved.
#[derive(Clone, Debug)]
pub struct Program {
    executable: PathBuf,
    arguments: Vec<OsString>,
}

/// A finished run. Its report says `Accepted` unless it crashed or passed a limit.
pub struct Run {
    pub report: Report,
    /// Standard output, if the run ended well.
    pub output: Vec<u8>,
}

impl Program {
    pub fn new(executable: impl Into<PathBuf>) -> Self {
        Self { executable: executable.into(), arguments: Vec::new() }
    }

    /// The same program with more arguments.
    pub fn with(&self, arguments: impl IntoIterator<Item = impl Into<OsString>>) -> Self {
        let mut program = self.clone();
        program.arguments.extend(arguments.into_iter().map(Into::into));
        program
    }

    /// Builds one stand-alone Rust file, unless `cache` holds a build of the same text.
    pub fn compile(source: &Path, cache: &Path) -> Result<Self> {
        let mut hasher = DefaultHasher::new();
        crate::read_text(source)?.hash(&mut hasher);
        let executable = cache.join(format!("program-{:016x}{EXE_SUFFIX}", hasher.finish()));
        if !executable.exists() {
            fs::create_dir_all(cache)?;
            // Built aside and then moved, so that a parallel run never starts half a file.
            let scratch = tempfile::tempdir_in(cache)?;
            let built = scratch.path().join(format!("program{EXE_SUFFIX}"));
            let rustc = Command::new("rustc")
                .args(["--edition=2021", "-O", "-Coverflow-checks", "-o"])
                .args([&built, source])
                .output()
                .context("cannot run rustc")?;
            let errors = String::from_utf8_lossy(&rustc.stderr);
            ensure!(rustc.status.success(), "{} does not compile:\n{errors}", source.display());
            fs::rename(built, &executable)?;
        }
        Ok(Self::new(executable))
    }

    /// Runs the program on the file `input`, or on no input.
    pub fn run(&self, input: Option<&Path>, limits: Limits) -> Result<Run> {
        let input = input.map(File::open).transpose()?.map_or_else(Stdio::null, Stdio::from);
        let mut file = tempfile::tempfile()?;
        let report = Report::from(self.start(input, Output::File(&file), limits)?.wait()?);
        let mut output = Vec::new();
        if report.verdict == Verdict::Accepted {
            file.rewind()?;
            file.read_to_end(&mut output)?;
        }
        Ok(Run { report, output })
    }

    pub(crate) fn start(&self, input: Stdio, output: Output, limits: Limits) -> Result<Process> {
        let mut command = Command::new(&self.executable);
        command.args(&self.arguments);
        Process::start(command, input, output, limits)
    }
}
