//! Name resolution: what a path stands for, and through which imports.
//!
//! A name can have several meanings, under `cfg`s that are left open. All of them are returned.

mod scope;
mod start;

use std::collections::BTreeSet;

use crate::path::{Namespace, Path, name_of};
use crate::tree::{Kind, NodeId, Tree};

/// Imports that still change after this many rounds go in a circle, which rustc refuses.
const MOST_ROUNDS: usize = 64;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Target {
    Node(NodeId),
    /// Something of the standard library, or of a crate that the judge has.
    Foreign,
}

/// One meaning of a name.
#[derive(Clone)]
pub struct Hit {
    pub target: Target,
    /// The globs and then the import that it was found through.
    pub via: Vec<NodeId>,
}

/// How a path's first segment was found.
#[derive(Clone, PartialEq)]
pub enum Start {
    /// Where the path stands, or not at all.
    Here,
    /// It names a crate that is inlined.
    Crate,
    /// It names a crate that the judge knows under this name.
    Foreign(String),
    /// In the root of a crate: through `#[macro_use]`, or by the rules of edition 2015.
    InRoot(NodeId),
}

pub struct Resolution {
    pub start: Start,
    /// The meanings of each segment, up to the first that is not a module.
    pub steps: Vec<Vec<Hit>>,
}

impl Hit {
    fn direct(target: Target) -> Self {
        Self { target, via: vec![] }
    }

    pub fn foreign(via: Vec<NodeId>) -> Self {
        Self { target: Target::Foreign, via }
    }

    pub fn node(&self) -> Option<NodeId> {
        match self.target {
            Target::Node(id) => Some(id),
            Target::Foreign => None,
        }
    }
}

impl Resolution {
    /// The meanings of the last segment that has any.
    pub fn hits(&self) -> &[Hit] {
        self.steps.last().map_or(&[], |hits| hits)
    }

    /// Whether every segment of `path` has a meaning.
    pub fn is_whole(&self, path: &Path) -> bool {
        self.steps.len() == path.segments.len()
    }

    pub fn nodes(&self) -> impl Iterator<Item = NodeId> {
        self.hits().iter().filter_map(Hit::node)
    }
}

/// A name to look up.
#[derive(Clone, Copy)]
struct Query<'a> {
    name: &'a str,
    namespace: Namespace,
    /// The import that asks, which must not find itself.
    asker: Option<NodeId>,
}

impl Tree<'_> {
    /// Finds the targets of every import. They depend on each other, so it takes several rounds.
    pub fn resolve_imports(&mut self) {
        for _ in 0..MOST_ROUNDS {
            let mut changed = false;
            for id in self.ids() {
                let Some(new) = self.targets(id) else { continue };
                if let Kind::Import(_, targets) = &mut self[id].kind {
                    changed |= !targets.iter().eq(&new);
                    *targets = new.into_iter().collect();
                }
            }
            if !changed {
                break;
            }
        }
    }

    /// What `id` imports, if it is an import, going by the targets that the others have so far.
    fn targets(&self, id: NodeId) -> Option<BTreeSet<Target>> {
        let path = &self[id].as_import()?.path;
        let found = self.resolve_import(id);
        let is_end =
            |hit: &&Hit| found.is_whole(path) || !hit.node().is_some_and(|it| self[it].is_module());
        let targets: BTreeSet<_> =
            found.hits().iter().filter(is_end).map(|hit| hit.target).collect();
        // What is not in the tree comes from the prelude, or through a foreign glob.
        Some(if targets.is_empty() { [Target::Foreign].into() } else { targets })
    }

    pub fn resolve_import(&self, id: NodeId) -> Resolution {
        let import = self[id].as_import().expect("the node is an import");
        self.walk(self[id].module, &import.path, Some(id))
    }

    /// What `path` stands for in `module`.
    pub fn resolve(&self, module: NodeId, path: &Path) -> Resolution {
        self.walk(module, path, None)
    }

    fn walk(&self, module: NodeId, path: &Path, asker: Option<NodeId>) -> Resolution {
        let mut found = Resolution { start: Start::Here, steps: vec![] };
        for (at, segment) in path.segments.iter().enumerate() {
            let is_last = at + 1 == path.segments.len();
            let namespace = if is_last { path.namespace } else { Namespace::Type };
            let query = Query { name: &name_of(segment), namespace, asker };
            let hits;
            if at == 0 {
                (found.start, hits) = self.first_segment(module, path, query);
            } else {
                let modules = found.nodes().filter(|&it| self[it].is_module());
                hits = modules.flat_map(|inside| self.step(inside, query)).collect();
            }
            if hits.is_empty() {
                break;
            }
            found.steps.push(hits);
        }
        found
    }
}
