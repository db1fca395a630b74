//! The bundler's input: what rustc would be told about each crate.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

/// Past this many bytes of source, a library is [`Origin::Oversized`].
pub const MOST_SOURCE_BYTES: u64 = 3_000_000;

/// An index into the list of crates.
pub type CrateId = usize;

/// One crate of a program.
#[derive(Clone, Debug, Default)]
pub struct Crate {
    /// The name that code calls it by, unless a dependent renames it.
    pub name: String,
    /// Its root source file.
    pub root: PathBuf,
    pub origin: Origin,
    /// Whether imports start at the crate's root, as they do in edition 2015.
    pub imports_from_root: bool,
    /// Whether its docs are published elsewhere, so that a bundle need not repeat them.
    pub is_published: bool,
    /// The features that are on.
    pub features: BTreeSet<String>,
    /// Its dependencies, by the names it knows them under, as indices into the list of crates.
    pub dependencies: BTreeMap<String, CrateId>,
    /// What `env!` may read.
    pub environment: BTreeMap<String, String>,
    /// Its authors and licence, to print above its code.
    pub notice: String,
}

/// Where a crate's code comes from once the program is one file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Origin {
    /// The user's program, which is kept whole.
    Solution,
    /// A library to inline.
    #[default]
    Library,
    /// A procedural macro, which cannot be inlined.
    ProcMacro,
    /// A library that is too large to read, such as the bindings to every operating system.
    Oversized,
    /// A library that the judge has. `package` is cargo's ID for it.
    Judge { package: String },
}
