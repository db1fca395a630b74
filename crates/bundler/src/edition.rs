//! Makes inlined code, which takes the judge's edition, valid in both 2021 and 2024.
//!
//! Whether a `ref` may stay depends on types, so the compiler is asked.

use std::collections::HashSet;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};
use rustfix::{CodeFix, Filter};

/// The lints whose fixes compile on every edition, and on old compilers.
const LINTS: [&str; 4] = [
    "bare_trait_objects",
    "ellipsis_inclusive_range_patterns",
    "keyword_idents_2024",
    "rust_2024_incompatible_pat",
];

/// Applies the compiler's fixes to `code`, and returns whether it compiles.
///
/// Code that does is remembered in the directory `cache`.
pub fn migrate(
    code: &mut String,
    cache: &Path,
    rustc: impl Fn(&str) -> Result<Command>,
) -> Result<bool> {
    let mut hasher = DefaultHasher::new();
    (&code, LINTS).hash(&mut hasher);
    let cached = cache.join(format!("{:016x}.rs", hasher.finish()));
    if let Ok(fixed) = fs::read_to_string(&cached) {
        *code = fixed;
        return Ok(true);
    }
    fs::create_dir_all(cache).with_context(|| format!("cannot create {}", cache.display()))?;
    let scratch = tempfile::tempdir_in(cache)?;
    let file = scratch.path().join("library.rs");
    // What 2021 refuses, 2018 only warns of, and can fix.
    for edition in ["2021", "2018", "2021"] {
        fs::write(&file, &code)?;
        let output = rustc(code)?
            .args([
                "--edition",
                edition,
                "--crate-type=lib",
                "--emit=metadata",
                "--error-format=json",
            ])
            .args(LINTS.map(|lint| format!("--force-warn={lint}")))
            .arg("--out-dir")
            .args([scratch.path(), &file])
            .output()
            .context("cannot run rustc")?;
        *code = apply_fixes(code, &String::from_utf8_lossy(&output.stderr))?;
        if output.status.success() && edition == "2021" {
            fs::write(&file, &code)?;
            fs::rename(&file, &cached)?;
            return Ok(true);
        }
    }
    Ok(false)
}

fn apply_fixes(code: &str, diagnostics: &str) -> Result<String> {
    let wanted: HashSet<_> = LINTS.into_iter().map(String::from).collect();
    let fixes =
        rustfix::get_suggestions_from_json(diagnostics, &wanted, Filter::MachineApplicableOnly)
            .with_context(|| format!("rustc failed: {diagnostics}"))?;
    let mut fixed = CodeFix::new(code);
    for fix in &fixes {
        // A macro's text gets the same fix once for each expansion, and only the first applies.
        fixed.apply(fix).ok();
    }
    Ok(fixed.finish()?)
}
