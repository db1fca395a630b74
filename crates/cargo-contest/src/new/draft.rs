//! The folder of a new problem.

use crate::files::{create, shown};
use crate::project::Project;
use anyhow::{Context, Result, ensure};
use judge::{Limits, Problem};
use std::fs;
use std::path::PathBuf;

/// Cargo keeps the first four for itself, and Windows the rest.
const RESERVED: [&str; 8] =
    ["build", "deps", "examples", "incremental", "con", "prn", "aux", "nul"];
const LONGEST_ID: usize = 100;

/// What is known of a problem before it is solved.
#[derive(Default)]
pub struct Draft {
    pub title: Option<String>,
    pub url: Option<String>,
    pub limits: Limits,
    pub interactive: bool,
    /// Inputs and their answers.
    pub samples: Vec<(String, String)>,
}

impl Draft {
    fn source(&self, id: &str) -> String {
        // The ID comes first, so that no title can pass for a `Limits:` line.
        let title = self.title.as_ref().map(|title| format!(" - {}", one_line(title)));
        let url = self.url.as_ref().map(|url| format!("//! URL: <{}>\n", one_line(url)));
        let (title, url) = (title.unwrap_or_default(), url.unwrap_or_default());
        format!(
            include_str!("../../templates/solution.txt"),
            header = format_args!("//! {id}{title}\n//!\n{url}//! Limits: {}\n", self.limits),
            input = if self.interactive { "input_interactive" } else { "input" },
        )
    }
}

/// Text that cannot leave a line comment. Rustc also rejects marks that turn the text's direction.
pub fn one_line(text: &str) -> String {
    let breaks =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.split(breaks).flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ")
}

/// The `src/bin` folder that takes new problems.
pub struct Shelf {
    folder: PathBuf,
    binaries: Vec<String>,
}

impl Shelf {
    /// In the package that `[workspace.metadata.contest]` names, or else the current one.
    pub fn of(project: &Project) -> Result<Self> {
        let package = match project.metadata.workspace_metadata["contest"]["package"].as_str() {
            Some(name) => (project.metadata.packages.iter())
                .find(|package| package.name == name)
                .with_context(|| {
                format!("the workspace has no package {name:?} to put problems in")
            })?,
            None => {
                project.current_package().context("run this inside one package of the workspace")?
            }
        };
        Ok(Self {
            folder: package.manifest_path.with_file_name("src").join("bin").into(),
            binaries: project.binaries().map(|(_, target)| target.name.clone()).collect(),
        })
    }

    /// Why `id` cannot name a new problem, if it cannot.
    pub fn admit(&self, id: &str) -> Result<()> {
        let plain = id.chars().all(|c| c.is_ascii_alphanumeric() || c == '-' || c == '_');
        ensure!(
            plain && id.starts_with(char::is_alphanumeric) && id.len() <= LONGEST_ID,
            "{id:?} cannot name a binary: use up to {LONGEST_ID} letters, digits, `-` and `_`"
        );
        ensure!(
            !RESERVED.contains(&id.to_lowercase().as_str()),
            "cargo or Windows reserves the name {id:?}"
        );
        let source = self.source(id);
        ensure!(!source.exists(), "{} exists already", shown(&source));
        ensure!(
            !self.binaries.iter().any(|name| name == id),
            "the project has a binary {id:?} already"
        );
        Ok(())
    }

    /// Whether the folder `id` exists, even without a solution in it.
    pub fn has_folder(&self, id: &str) -> bool {
        self.folder.join(id).exists()
    }

    /// The URL in the header of the problem `id`.
    pub fn url_of(&self, id: &str) -> Option<String> {
        Problem::open(&self.source(id)).ok()?.header.url
    }

    pub fn add(&self, id: &str, draft: &Draft) -> Result<()> {
        self.admit(id)?;
        let source = self.source(id);
        let samples = source.with_file_name("samples");
        fs::create_dir_all(&samples)
            .with_context(|| format!("cannot create {}", shown(&samples)))?;
        for (number, (input, answer)) in (1..).zip(&draft.samples) {
            if draft.interactive {
                // A dialogue cannot be replayed, so it is kept only to be read.
                create(&samples.join(format!("{number}.dialogue")), format!("{input}\n{answer}"))?;
            } else {
                create(&samples.join(format!("{number}.in")), input)?;
                create(&samples.join(format!("{number}.out")), answer)?;
            }
        }
        create(&source, draft.source(id))?;
        eprintln!("created {}", shown(&source));
        Ok(())
    }

    fn source(&self, id: &str) -> PathBuf {
        self.folder.join(id).join("main.rs")
    }
}
