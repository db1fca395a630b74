//! Asks cargo which crates a binary is made of.

mod licence;
mod query;

use std::collections::{BTreeMap, HashMap};
use std::path::Path;

use anyhow::{Context, Result};
use cargo_metadata::{DependencyKind, Edition, Package, PackageId, Target};
use walkdir::{DirEntry, WalkDir};

use self::query::Answers;
use crate::crates::{Crate, CrateId, MOST_SOURCE_BYTES, Origin};

/// The crates of the binary of `package` whose source is `root`. The first is the binary itself.
///
/// `provided` holds the name and version of each package that the judge has. Cargo's
/// answers are remembered in the directory `cache`.
pub fn crates_of(
    package: &Package,
    root: &Path,
    provided: &[(&str, &str)],
    cache: &Path,
) -> Result<Vec<Crate>> {
    let answers = &Answers::about(package, cache)?;
    let mut graph = Graph { answers, provided, crates: vec![], ids: HashMap::new() };
    graph
        .add(package, Crate { root: root.into(), origin: Origin::Solution, ..Crate::default() })?;
    if let Some(own) = graph.library(package)? {
        let name = graph.crates[own].name.clone();
        graph.crates[0].dependencies.insert(name, own);
    }
    Ok(graph.crates)
}

struct Graph<'a> {
    answers: &'a Answers,
    provided: &'a [(&'a str, &'a str)],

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
        } else if self.answers.features(package).is_none() {
            return Ok(None);
        } else if self.provided.contains(&(&package.name, &package.version.to_string())) {
            Origin::Judge { package: package.id.repr.clone() }
        } else if source_bytes(target) > MOST_SOURCE_BYTES {
            Origin::Oversized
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
        krate.features = self.answers.features(package).cloned().unwrap_or_default();
        krate.environment = BTreeMap::from([
            ("CARGO_PKG_NAME".into(), package.name.to_string()),
            ("CARGO_PKG_VERSION".into(), package.version.to_string()),
        ]);
        let is_inlined = matches!(krate.origin, Origin::Solution | Origin::Library);
        let id = self.crates.len();
        self.crates.push(krate);
        let metadata = &self.answers.metadata;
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

fn source_bytes(library: &Target) -> u64 {
    let folder = library.src_path.parent().unwrap_or(&library.src_path);
    let is_source = |entry: &DirEntry| !["bin", "target"].iter().any(|it| entry.file_name() == *it);
    let files = WalkDir::new(folder).into_iter().filter_entry(is_source).flatten();
    let sources = files.filter(|file| file.path().extension().is_some_and(|it| it == "rs"));
    sources.filter_map(|file| file.metadata().ok()).map(|file| file.len()).sum()
}
