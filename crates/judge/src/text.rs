//! Text files, however an editor or a shell saved them.

use anyhow::{Context, Result, ensure};
use std::fs;
use std::io::Write;
use std::path::Path;
use tempfile::NamedTempFile;

/// The text of a UTF-8 or UTF-16 file, without a BOM and with every line ended by `\n`.
pub fn read_text(path: &Path) -> Result<String> {
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    let (text, _, malformed) = encoding_rs::UTF_8.decode(&bytes);
    ensure!(!malformed, "{} is not text: save it as UTF-8", path.display());
    let mut text = text.replace("\r\n", "\n").replace('\r', "\n");
    if !text.is_empty() && !text.ends_with('\n') {
        text.push('\n');
    }
    Ok(text)
}

/// A temporary file that holds `bytes`.
pub fn temporary(bytes: impl AsRef<[u8]>) -> Result<NamedTempFile> {
    let mut file = NamedTempFile::new()?;
    file.write_all(bytes.as_ref())?;
    Ok(file)
}
