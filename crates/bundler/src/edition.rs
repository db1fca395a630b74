//! Makes inlined code, which takes the judge's edition, valid in that edition.
//!
//! Whether a `ref` may stay depends on types, so the compiler is asked.

use std::collections::HashSet;
use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};
use rustfix::{CodeFix, Filter};

use crate::cache;

/// The lints whose fixes compile in every edition, and on Rust 1.75.
const PORTABLE: [&str; 4] = [
    "bare_trait_objects",
    "ellipsis_inclusive_range_patterns",
    "keyword_idents_2024",
    "rust_2024_incompatible_pat",
];

/// The lints whose fixes need Rust 1.82. They are applied only if edition 2024 insists.
const RECENT: [&str; 3] =
    ["impl_trait_overcaptures", "missing_unsafe_on_extern", "unsafe_attr_outside_unsafe"];

/// Applies the compiler's fixes to `code`, and returns whether it compiles as `edition`.
///
/// Code that does is remembered in the directory `cache`.
pub fn migrate(
    code: &mut String,
    edition: &str,
    cache: &Path,
    rustc: impl Fn(&str) -> Result<Command>,
) -> Result<bool> {
    let key = cache::hash((&code, edition, PORTABLE, RECENT));
    let cached = cache.join(format!("{key:016x}.rs"));
    if let Ok(fixed) = fs::read_to_string(&cached) {
        *code = fixed;
        return Ok(true);
    }
    let mut fix = |edition, lints: &[&str]| {
        let verdict = compile(code, edition, rustc(code)?)?;
        *code = apply_fixes(code, &verdict.diagnostics, lints)?;
        anyhow::Ok(verdict)
    };
    let mut verdict = fix("2021", &PORTABLE)?;
    if !verdict.compiles {
        // What 2021 refuses, 2018 only warns of, and can fix.
        fix("2018", &PORTABLE)?;
        verdict = fix("2021", &PORTABLE)?;
    }
    let is_doubtful = RECENT.iter().any(|lint| verdict.diagnostics.contains(lint));
    if edition == "2024" && (is_doubtful || !verdict.compiles) {
        verdict = fix("2024", &[])?;
        if !verdict.compiles {
            fix("2021", &RECENT)?;
            verdict = fix("2024", &[])?;
        }
    }
    if verdict.compiles {
        cache::write(&cached, code)?;
    }
    Ok(verdict.compiles)
}

struct Verdict {
    compiles: bool,
    /// As lines of JSON.
    diagnostics: String,
}

fn compile(code: &str, edition: &str, mut rustc: Command) -> Result<Verdict> {
    let scratch = tempfile::tempdir()?;
    let file = scratch.path().join("library.rs");
    fs::write(&file, code)?;
    let output = rustc
        .args(["--edition", edition, "--crate-type=lib", "--emit=metadata", "--error-format=json"])
        .args(PORTABLE.iter().chain(&RECENT).map(|lint| format!("--force-warn={lint}")))
        .args(["-Aunknown_lints", "--out-dir"])
        .args([scratch.path(), &file])
        .output()
        .context("cannot run rustc")?;
    let diagnostics = String::from_utf8_lossy(&output.stderr).into_owned();
    Ok(Verdict { compiles: output.status.success(), diagnostics })
}

fn apply_fixes(code: &str, diagnostics: &str, lints: &[&str]) -> Result<String> {
    // To rustfix, no lints means all of them.
    if lints.is_empty() {
        return Ok(code.into());
    }
    let lints: HashSet<_> = lints.iter().map(ToString::to_string).collect();
    let fixes =
        rustfix::get_suggestions_from_json(diagnostics, &lints, Filter::MachineApplicableOnly)
            .with_context(|| format!("rustc failed: {diagnostics}"))?;
    let mut fixed = CodeFix::new(code);
    for fix in &fixes {
        // A macro's text gets the same fix once for each expansion, and only the first applies.
        fixed.apply(fix).ok();
    }
    Ok(fixed.finish()?)
}
