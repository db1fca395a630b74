//! Writing files without losing any, and naming them briefly.

use anyhow::{Context, Result};
use std::env;
use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

/// Creates the file and its folders. It is an error if the file exists.
pub fn create(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    let write = || {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        File::create_new(path)?.write_all(contents.as_ref())
    };
    write().with_context(|| format!("cannot create {}", shown(path)))
}

/// `path` as seen from the current folder, if it lies below it.
pub fn shown(path: &Path) -> String {
    let below = env::current_dir().ok().and_then(|here| path.strip_prefix(here).ok());
    below.unwrap_or(path).display().to_string()
}

/// `stem`, then `stem-2`, `stem-3` and so on.
pub fn numbered(stem: &str) -> impl Iterator<Item = String> {
    std::iter::once(stem.to_owned()).chain((2..).map(move |number| format!("{stem}-{number}")))
}

/// A file's size as judges state it.
pub fn kb(bytes: usize) -> String {
    format!("{:.1} KB", bytes as f64 / 1000.0)
}
