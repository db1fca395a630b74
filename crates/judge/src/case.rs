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
            let extension = path.extension().unwrap_or_default();
            // The data of older olympiads is named in capitals, as in `GAME1.IN`.
            let sibling = |extension: &str| {
                let spellings = [extension.to_owned(), extension.to_uppercase()];
                spellings.into_iter().map(|it| path.with_extension(it)).find(|it| it.is_file())
            };
            match extension.to_str() {
                Some("in" | "IN") => {
                    // Where both exist, `.ans` is the answer and `.out` some program's output.
                    let answer = sibling("ans").or_else(|| sibling("out"));
                    cases.push(Case { name, input: path, answer });
                }
                // `a.out` is what a C++ compiler calls its program.
                Some("out" | "OUT" | "ans" | "ANS") if sibling("in").is_none() && name != "a" => {
                    bail!("{} has no input: {name}.in is missing", path.display())
                }
                _ => {}
            }
        }
        cases.sort_by(|a, b| natord::compare(&a.name, &b.name));
        Ok(cases)
    }
}
