//! Runs cargo, unless nothing that it would read has changed since the last time.

use std::collections::{BTreeSet, HashMap};
use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use cargo_metadata::{Metadata, MetadataCommand, Package};
use serde::{Deserialize, Serialize};

use crate::cache;

/// What cargo says about a package's dependencies.
#[derive(Serialize, Deserialize)]
pub struct Answers {
    pub metadata: Metadata,
    features: HashMap<String, BTreeSet<String>>,
    /// The [`fingerprint`] at the time.
    fingerprint: u64,
}

impl Answers {
    pub fn about(package: &Package, cache: &Path) -> Result<Self> {
        let has_library = package.targets.iter().any(|target| target.is_lib());
        let file = cache.join(format!("{:016x}.json", cache::hash((&package.id, has_library))));
        let known =
            fs::read(&file).ok().and_then(|json| serde_json::from_slice::<Self>(&json).ok());
        if let Some(known) = known.filter(|it| it.fingerprint == fingerprint(&it.metadata)) {
            return Ok(known);
        }
        let metadata = metadata(package)?;
        let answers =
            Self { features: features(package)?, fingerprint: fingerprint(&metadata), metadata };
        cache::write(&file, &serde_json::to_string(&answers)?)?;
        Ok(answers)
    }

    /// The features of `package`, if it is linked at all.
    pub fn features(&self, package: &Package) -> Option<&BTreeSet<String>> {
        // That is how `cargo tree` names it.
        self.features.get(&format!("{} v{}", package.name, package.version))
    }
}

/// A hash of the files that users edit to change cargo's answers, and of which downloads are there.
fn fingerprint(metadata: &Metadata) -> u64 {
    let (local, downloaded): (Vec<_>, Vec<_>) =
        metadata.packages.iter().partition(|it| it.source.is_none());
    let shared = ["Cargo.toml", "Cargo.lock", ".cargo/config.toml"]
        .map(|it| metadata.workspace_root.join(it));
    let files = shared.iter().chain(local.iter().map(|package| &package.manifest_path));
    let contents: Vec<_> = files.map(|file| fs::read(file).ok()).collect();
    cache::hash((contents, downloaded.iter().all(|package| package.manifest_path.exists())))
}

/// Only this machine's packages are listed, as cargo may not have downloaded any others.
fn metadata(package: &Package) -> Result<Metadata> {
    let options = ["--filter-platform=host-tuple".to_string()];
    Ok(MetadataCommand::new()
        .manifest_path(&package.manifest_path)
        .other_options(options)
        .exec()?)
}

/// The features of each package that `package` links, by name and version.
///
/// `cargo metadata` would give those that any member of the workspace, or any test, turns on.
fn features(package: &Package) -> Result<HashMap<String, BTreeSet<String>>> {
    let output = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()))
        .args(["tree", "--edges=normal,no-proc-macro", "--prefix=none", "--color=never"])
        .args(["--format={f} {p}", "--package", &package.id.repr, "--manifest-path"])
        .arg(&package.manifest_path)
        .output()
        .context("cannot run cargo")?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr).trim());
    let parse = |line: &str| {
        let [features, name, version, ..] = line.split(' ').collect::<Vec<_>>()[..] else {
            return None;
        };
        Some((format!("{name} {version}"), features.split(',').map(String::from).collect()))
    };
    Ok(String::from_utf8_lossy(&output.stdout).lines().filter_map(parse).collect())
}
