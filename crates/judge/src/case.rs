//! Finding the cases in a folder.

use anyhow::{Context, Result, bail};
use std::fs;
use std::path::{Path, PathBuf};

/// An input, and the answer to it where one is given.
#[derive(Clone, Debug)]
pub struct Case {
    pub name: String,
    pub input: PathBuf,
    pub answer: Option<PathBuf>,
}

impl Case {
    /// Each `NAME.in` of `folder` with its `NAME.out` or `NAME.ans`, case 2 before case 10.
    pub fn all_in(folder: &Path) -> Result<Vec<Case>> {
        let entries = fs::read_dir(folder)
            .with_context(|| format!("cannot read the cases in {}", folder.display()))?;
        let mut cases = Vec::new();
        for entry in entries {
            let path = entry?.path();
            let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
            // Editors and macOS leave hidden twins, such as `._1.in`.
            if name.starts_with('.') {
                continue;
            }
            let input = path.with_extension("in");
            match path.extension().and_then(|extension| extension.to_str()) {
                Some("in") => {
                    // Where both exist, `.ans` is the answer and `.out` some program's output.
                    let answers = ["ans", "out"].map(|extension| path.with_extension(extension));
                    let answer = answers.into_iter().find(|answer| answer.is_file());
                    cases.push(Case { name, input, answer });
                }
                // `a.out` is what a C++ compiler calls its program.
                Some("out" | "ans") if !input.is_file() && name != "a" => {
                    bail!("{} has no input: {name}.in is missing", path.display())
                }
                _ => {}
            }
        }
        cases.sort_by(|a, b| natord::compare(&a.name, &b.name));
        Ok(cases)
    }
}
