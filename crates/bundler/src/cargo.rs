//! Asks cargo which crates a binary is made of.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use cargo_metadata::{
    DependencyKind, Edition, Metadata, MetadataCommand, Package, PackageId, Target,
};

use crate::crates::{Crate, CrateId, Origin};
use crate::licence;

/// The crates of the binary of `package` whose source is `root`. The first is the binary itself.
///
/// `provided` holds the name and version of each package that the judge has.
pub fn crates_of(package: &Package, root: &Path, provided: &[(&str, &str)]) -> Result<Vec<Crate>> {
    let (metadata, features) = std::thread::scope(|scope| {
        let features = scope.spawn(|| features(package));
        (metadata(package), features.join().expect("running cargo does not panic"))
    });
    let (metadata, features) = (&metadata?, features?);
    let mut graph = Graph { metadata, provided, features, crates: vec![], ids: HashMap::new() };
    graph
        .add(package, Crate { root: root.into(), origin: Origin::Solution, ..Crate::default() })?;
    if let Some(own) = graph.library(package)? {
        let name = graph.crates[own].name.clone();
        graph.crates[0].dependencies.insert(name, own);
    }
    Ok(graph.crates)
}

struct Graph<'a> {
    metadata: &'a Metadata,
    provided: &'a [(&'a str, &'a str)],
    features: HashMap<String, BTreeSet<String>>,
    crates: Vec<Crate>,
    ids: HashMap<&'a PackageId, CrateId>,
}

impl<'a> Graph<'a> {
    /// Adds the library of `package`, if it has one that the binary links.
    fn library(&mut self, package: &'a Package) -> Result<Option<CrateId>> {
        if let Some(&id) = self.ids.get(&package.id) {
            return Ok(Some(id));
        }
        let is_library = |t: &&Target| t.is_lib() || t.is_rlib() || t.is_proc_macro();
        let Some(target) = package.targets.iter().find(is_library) else { return Ok(None) };
        let origin = if target.is_proc_macro() {
            Origin::ProcMacro
        } else if !self.features.contains_key(&label(package)) {
            return Ok(None);
        } else if self.provided.contains(&(&package.name, &package.version.to_string())) {
            Origin::Judge { package: package.id.repr.clone() }
        } else {
            Origin::Library
        };
        self.ids.insert(&package.id, self.crates.len());
        let library = Crate {
            name: target.name.replace('-', "_"),
            root: target.src_path.clone().into(),
            origin,
            imports_from_root: target.edition == Edition::E2015,
            is_published: package
                .source
                .as_ref()
                .is_some_and(|source| !source.repr.starts_with("git+")),
            notice: licence::notice(package, target),
            ..Crate::default()
        };
        self.add(package, library).map(Some)
    }

    /// Adds a crate of `package` with its features and dependencies.
    fn add(&mut self, package: &Package, mut krate: Crate) -> Result<CrateId> {
        krate.features = self.features.get(&label(package)).cloned().unwrap_or_default();
        krate.environment = BTreeMap::from([
            ("CARGO_PKG_NAME".into(), package.name.to_string()),
            ("CARGO_PKG_VERSION".into(), package.version.to_string()),
        ]);
        let is_inlined = matches!(krate.origin, Origin::Solution | Origin::Library);
        let id = self.crates.len();
        self.crates.push(krate);
        let metadata = self.metadata;
        let resolve = metadata.resolve.as_ref().context("cargo listed no dependencies")?;
        for dependency in resolve[&package.id].deps.iter().filter(|_| is_inlined) {
            if dependency.dep_kinds.iter().any(|info| info.kind == DependencyKind::Normal)
                && let Some(library) = self.library(&metadata[&dependency.pkg])?
            {
                self.crates[id].dependencies.insert(dependency.name.clone(), library);
            }
        }
        Ok(id)
    }
}

/// A package as `cargo tree` names it.
fn label(package: &Package) -> String {
    format!("{} v{}", package.name, package.version)
}

/// Only this machine's packages are listed, as cargo may not have downloaded any others.
fn metadata(package: &Package) -> Result<Metadata> {
    let options = ["--filter-platform=host-tuple".to_string()];
    Ok(MetadataCommand::new()
        .manifest_path(&package.manifest_path)
        .other_options(options)
        .exec()?)
}

/// The features of each package that `package` links, by label.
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
