//! Reads the pages of the docs, and runs their commands.

use crate::{cache, path_with_tools, root, run};
use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

#[cfg(doctest)]
include!(concat!(env!("OUT_DIR"), "/pages.rs"));

/// Printed after each command, with its exit code.
const SEPARATOR: char = '\u{1e}';

pub struct Page {
    pub path: PathBuf,
    pub text: String,
}

/// The README and each page under `docs/`.
pub fn pages() -> Vec<Page> {
    let docs = fs::read_dir(root().join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let paths = docs
        .filter(|path| path.extension() == Some("md".as_ref()))
        .chain([root().join("README.md")]);
    paths.map(|path| Page { text: fs::read_to_string(&path).unwrap(), path }).collect()
}

impl Page {
    fn events(&self) -> Parser<'_> {
        Parser::new_ext(&self.text, Options::ENABLE_TABLES)
    }

    /// The language and the text of each fenced block.
    pub fn blocks(&self) -> Vec<(String, String)> {
        let mut events = pulldown_cmark::TextMergeStream::new(self.events());
        let mut blocks = Vec::new();
        while let Some(event) = events.next() {
            if let Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(language))) = event
                && let Some(Event::Text(text)) = events.next()
            {
                blocks.push((language.to_string(), text.to_string()));
            }
        }
        blocks
    }

    /// Where its links and images lead.
    pub fn links(&self) -> Vec<String> {
        let link = |event| match event {
            Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                Some(dest_url.to_string())
            }
            _ => None,
        };
        self.events().filter_map(link).collect()
    }
}

/// Runs `commands` in one bash, in a fresh copy of the checkout under the cache folder `name`.
/// Returns whether each succeeded, and what it printed on either stream.
pub fn run_commands(name: &str, commands: &[String]) -> Vec<(bool, String)> {
    let home = cache().join(name).join("home");
    fs::remove_dir_all(&home).ok();
    copy(root(), &home.join("games"));
    let framed = |command| format!("{{ {command}\n}} 2>&1; printf '{SEPARATOR}%s{SEPARATOR}' $?\n");
    let mut bash = Command::new("bash");
    bash.args(["-c", &commands.iter().map(framed).collect::<String>()])
        .current_dir(home.join("games"));
    bash.env("PATH", path_with_tools()).env("CARGO_INSTALL_ROOT", &home);
    bash.env("CARGO_TARGET_DIR", home.with_file_name("target")).env_remove("RUST_BACKTRACE");
    let printed = run(&mut bash).succeeds().stdout;
    let pieces: Vec<&str> = printed.split(SEPARATOR).collect();
    assert_eq!(pieces.len(), 2 * commands.len() + 1, "bash stopped early:\n{printed}");
    pieces.chunks_exact(2).map(|piece| (piece[1] == "0", piece[0].to_owned())).collect()
}

/// Keeps the files' times, so that cargo sees nothing to rebuild.
fn copy(from: &Path, to: &Path) {
    if from.is_dir() {
        fs::create_dir_all(to).unwrap();
        let names = fs::read_dir(from).unwrap().map(|entry| entry.unwrap().file_name());
        for name in names.filter(|name| name != "target" && name != ".git") {
            copy(&from.join(&name), &to.join(&name));
        }
    } else {
        fs::copy(from, to).unwrap();
        let modified = from.metadata().unwrap().modified().unwrap();
        File::open(to).unwrap().set_modified(modified).unwrap();
    }
}
