//! `cargo contest snippet`.

use crate::files::kb;
use anyhow::Result;
use bundler::{Crate, Library};
use serde_json::{Map, Value, json};
use std::io::{self, Write};
use std::mem::ManuallyDrop;
use std::path::Path;

/// Each source file of the library crates, by its path from `crates/`.
const FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/library.rs"));

/// Half of the tightest judge's limit, in bytes.
const LARGE: usize = 25_000;

/// Print library code to paste into a solution
#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("what").required(true))]
pub struct Snippet {
    /// A module such as `wythoff`, or a part of one such as `nim::winning_move`
    #[arg(value_name = "NAME", group = "what")]
    names: Vec<String>,
    /// List the snippets
    #[arg(long, group = "what")]
    list: bool,
    /// Print all the snippets as a .code-snippets file for VS Code
    #[arg(long, group = "what")]
    vscode: bool,
    /// Include the vector kernels
    #[arg(long)]
    fast: bool,
    /// Take out the white space and the comments
    #[arg(long, conflicts_with_all = ["list", "vscode"])]
    minify: bool,
}

impl Snippet {
    pub fn run(self) -> Result<()> {
        let crates = crates(self.fast);
        // Freeing the syntax trees would add a fifth to the run, which is about to end.
        let library = ManuallyDrop::new(Library::new(&crates, &read)?);
        let text = if self.list {
            list(&library)
        } else if self.vscode {
            vscode(&library)?
        } else {
            self.code(&library)?
        };
        Ok(io::stdout().write_all(text.as_bytes())?)
    }

    fn code(&self, library: &Library) -> Result<String> {
        let code = library.snippet(&self.names)?;
        if self.minify {
            return Ok(bundler::compact(&code));
        }
        if code.len() > LARGE {
            eprintln!(
                "this takes {} of a judge's limit; --minify makes it smaller",
                kb(code.len())
            );
        }
        Ok(code)
    }
}

fn crates(fast: bool) -> Vec<Crate> {
    let with_root = |&(file, _): &(&str, _)| {
        let root = Path::new(file);
        let folder = root.iter().next()?;
        (root == Path::new(folder).join("src/lib.rs")).then(|| Crate {
            name: folder.to_string_lossy().replace('-', "_"),
            root: root.into(),
            features: fast.then(|| "simd".into()).into_iter().collect(),
            ..Crate::default()
        })
    };
    FILES.iter().filter_map(with_root).collect()
}

fn read(path: &Path) -> io::Result<Vec<u8>> {
    let file = FILES.iter().find(|(name, _)| Path::new(name) == path);
    file.map(|(_, bytes)| bytes.to_vec()).ok_or(io::ErrorKind::NotFound.into())
}

fn list(library: &Library) -> String {
    let width = library.entries().iter().map(|entry| entry.name.len()).max().unwrap_or_default();
    let line = |entry: &bundler::Entry| match entry.aliases.join(", ").as_str() {
        "" => format!("{:width$}  {}\n", entry.name, entry.summary),
        aliases => format!("{:width$}  {} ({aliases})\n", entry.name, entry.summary),
    };
    library.entries().iter().map(line).collect()
}

fn vscode(library: &Library) -> Result<String> {
    let mut snippets = Map::new();
    for entry in library.entries() {
        let code = library.snippet(&[&entry.name])?.replace('\\', r"\\").replace('$', r"\$");
        let snippet = json!({
            "scope": "rust",
            "prefix": ([std::slice::from_ref(&entry.name), &entry.aliases].concat()),
            "description": entry.summary,
            "body": code.lines().collect::<Vec<_>>(),
        });
        snippets.insert(entry.name.clone(), snippet);
    }
    Ok(format!("{:#}\n", Value::Object(snippets)))
}
