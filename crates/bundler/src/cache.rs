//! Files that save asking cargo or rustc again.

use std::fs;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};
use tempfile::NamedTempFile;

/// The same for every run of one build of the tool.
pub fn hash(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(value)
}

/// Writes `file` in one step, so that a parallel run never reads half of it.
pub fn write(file: &Path, text: &str) -> Result<()> {
    let write = || {
        let folder = file.parent().unwrap_or(file);
        fs::create_dir_all(folder)?;
        let mut draft = NamedTempFile::new_in(folder)?;
        draft.write_all(text.as_bytes())?;
        anyhow::Ok(draft.persist(file).map(drop)?)
    };
    write().with_context(|| format!("cannot write {}", file.display()))
}
