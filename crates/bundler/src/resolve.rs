//! Name resolution: what a path stands for, and through which imports.
//!
//! A name can have several meanings, under `cfg`s that are left open. All of them are returned.

use std::collections::{BTreeSet, HashSet};

use syn::Item;

use crate::crates::{CrateId, Origin};
use crate::path::{Namespace, Path, marked_crate, name_of};
use crate::tree::{Kind, NodeId, Syntax, Tree, Visibility};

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
                let Some(import) = self[id].as_import() else { continue };
                let found = self.resolve_import(id);
                let is_whole = found.steps.len() == import.path.segments.len();
                let ends_well =
                    |hit: &&Hit| is_whole || !hit.node().is_some_and(|it| self[it].is_module());
                let new: BTreeSet<_> =
                    found.hits().iter().filter(ends_well).map(|hit| hit.target).collect();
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

    fn first_segment(&self, module: NodeId, path: &Path, query: Query) -> (Start, Vec<Hit>) {
        let root = self.root_of(module);
        let own = (query.name == "crate").then(|| self.crate_id(module));
        if let Some(krate) = own.or_else(|| marked_crate(query.name)) {
            return self.crate_root(krate);
        }
        let is_import = query.asker.is_some() || path.namespace == Namespace::Import;
        let is_relative = matches!(query.name, "self" | "super");
        let mut hits = vec![];
        if self.crate_of(module).imports_from_root
            && (is_import || path.colons.is_some())
            && !is_relative
        {
            hits = self.lookup(root, query, root, &mut HashSet::new());
            hits.retain(|hit| hit.target != Target::Foreign);
            if !hits.is_empty() {
                return (Start::InRoot(root), hits);
            }
        } else if path.colons.is_none() {
            hits = self.step(module, query);
            if matches!(query.namespace, Namespace::Macro | Namespace::Import) {
                let macros = self.macros_in_scope(module, query.name);
                hits.extend(macros.iter().map(|&id| Hit::direct(Target::Node(id))));
            }
        }
        let may_be_crate =
            is_import || query.namespace == Namespace::Prefix || path.segments.len() > 1;
        let prelude = match query.namespace {
            _ if !hits.is_empty() => None,
            Namespace::Macro | Namespace::Attribute => self.macro_prelude(root, query),
            _ if may_be_crate => self.extern_prelude(root, query),
            _ => None,
        };
        prelude.unwrap_or((Start::Here, hits))
    }

    /// Whether `path`, in the rules of the exported macro `within`, is the bare name of another
    /// that its crate exports. The caller of the first need not have imported the second.
    pub fn is_sibling_macro(&self, within: NodeId, path: &Path) -> bool {
        let [name] = &path.segments[..] else { return false };
        let is_exported = |id: NodeId| self[id].is_exported_macro() && !self.is_in_solution(id);
        path.namespace == Namespace::Macro
            && is_exported(within)
            && self
                .named(self.root_of(within), &name_of(name))
                .iter()
                .filter_map(Hit::node)
                .any(is_exported)
    }

    /// The macros that `module` can call as `name` for having been defined above.
    pub fn macros_in_scope(&self, module: NodeId, name: &str) -> &[NodeId] {
        self.ancestors(module).find_map(|it| self[it].scope.macros.get(name)).map_or(&[], |all| all)
    }

    fn macro_prelude(&self, root: NodeId, query: Query) -> Option<(Start, Vec<Hit>)> {
        let used = self[root].scope.extern_crates.iter().filter(|(_, macro_use)| *macro_use);

        used.flat_map(|&(import, _)| self.imported_nodes(import)).find_map(|root| {
            let mut hits = self.lookup(root, query, root, &mut HashSet::new());
            hits.retain(|hit| hit.target != Target::Foreign);
            (!hits.is_empty()).then_some((Start::InRoot(root), hits))
        })
    }

    fn extern_prelude(&self, root: NodeId, query: Query) -> Option<(Start, Vec<Hit>)> {
        let declared = self[root].scope.extern_crates.iter().map(|&(id, _)| id);
        let mut renames =
            declared.filter(|&id| self[id].name == query.name && Some(id) != query.asker);
        let renamed = renames.find_map(|id| self[id].as_import());
        let name = renamed.map_or(query.name.into(), |import| name_of(&import.path.segments[0]));
        let foreign =
            |name: &str| (Start::Foreign(name.into()), vec![Hit::direct(Target::Foreign)]);
        match (name.as_str(), self.crate_of(root).dependencies.get(&name)) {
            (_, Some(&krate)) => Some(self.crate_root(krate)),
            ("crate", _) => Some(self.crate_root(self.crate_id(root))),
            // `std` has all of `alloc`, and needs no `extern crate`.
            ("alloc", _) if !self.is_in_solution(root) => Some(foreign("std")),
            ("std" | "core" | "alloc", _) => Some(foreign(&name)),
            _ => None,
        }
    }

    fn crate_root(&self, krate: CrateId) -> (Start, Vec<Hit>) {
        if let Origin::Judge { .. } = self.crates[krate].origin {
            return (
                Start::Foreign(self.crates[krate].name.clone()),
                vec![Hit::direct(Target::Foreign)],
            );
        }
        let root = self.roots.get(&krate).map(|&root| Hit::direct(Target::Node(root)));
        (Start::Crate, root.into_iter().collect())
    }

    fn step(&self, module: NodeId, query: Query) -> Vec<Hit> {
        match query.name {
            "self" => vec![Hit::direct(Target::Node(module))],
            "super" => vec![Hit::direct(Target::Node(self[module].module))],
            _ => self.lookup(module, query, module, &mut HashSet::new()),
        }
    }

    /// All that `module` has under `name`.
    pub fn named(&self, module: NodeId, name: &str) -> Vec<Hit> {
        self.step(module, Query { name, namespace: Namespace::Import, asker: None })
    }

    /// What `module` has under a name, as far as the module `viewer` can see.
    fn lookup(
        &self,
        module: NodeId,
        query: Query,
        viewer: NodeId,
        seen: &mut HashSet<NodeId>,
    ) -> Vec<Hit> {
        if !seen.insert(module) {
            return vec![];
        }
        let is_usable = |&&id: &&NodeId| Some(id) != query.asker && self.is_visible(id, viewer);
        let mut hits = Vec::new();
        for &id in self[module].scope.names.get(query.name).into_iter().flatten().filter(is_usable)
        {
            match &self[id].kind {
                Kind::Import(_, targets) => {
                    hits.extend(targets.iter().map(|&target| Hit { target, via: vec![id] }));
                }
                _ => hits.push(Hit::direct(Target::Node(id))),
            }
        }
        hits.retain(|hit| hit.node().is_none_or(|id| self.is_in(id, query.namespace)));
        // A name hides what the globs bring, but only in its own namespace.
        if !hits.is_empty() && query.namespace == Namespace::Type {
            return hits;
        }
        let hides = |own: &Hit, other: &Hit| match (own.node(), other.node()) {
            (Some(own), Some(other)) => {
                let same = std::mem::discriminant(&self[own].kind)
                    == std::mem::discriminant(&self[other].kind);
                same && self[own].condition.predicate() == "all()"
            }
            _ => false,
        };
        let own = hits.clone();
        for &glob in self[module].scope.globs.iter().filter(is_usable) {
            for inside in self.imported_nodes(glob) {
                let found = match &self[inside].syntax {
                    Syntax::Item(Item::Enum(it))
                        if it.variants.iter().any(|it| it.ident == query.name) =>
                    {
                        vec![Hit::direct(Target::Node(inside))]
                    }
                    _ => self.lookup(inside, query, module, seen),
                };
                for mut hit in
                    found.into_iter().filter(|hit| !own.iter().any(|own| hides(own, hit)))
                {
                    hit.via.insert(0, glob);
                    hits.push(hit);
                }
            }
        }
        hits
    }

    /// Every name that `module` declares or imports, and the globs from outside the tree that it
    /// sees, each with the globs that lead to it.
    pub fn contents(&self, module: NodeId) -> (BTreeSet<&str>, Vec<Vec<NodeId>>) {
        let (mut names, mut foreign_globs) = (BTreeSet::new(), Vec::new());
        let (mut todo, mut seen) = (vec![(module, module, vec![])], HashSet::from([module]));
        while let Some((module, viewer, via)) = todo.pop() {
            let scope = &self[module].scope;
            names.extend(scope.names.keys().map(String::as_str));
            for &glob in scope.globs.iter().filter(|&&glob| self.is_visible(glob, viewer)) {
                let via = [&via[..], &[glob]].concat();
                if self.imported_nodes(glob).next().is_none() {
                    foreign_globs.push(via.clone());
                }
                let unseen = self.imported_nodes(glob).filter(|&inside| seen.insert(inside));
                todo.extend(unseen.map(|inside| (inside, module, via.clone())));
            }
        }
        (names, foreign_globs)
    }

    pub fn imported_nodes(&self, import: NodeId) -> impl Iterator<Item = NodeId> {
        let targets = match &self[import].kind {
            Kind::Import(_, targets) => &targets[..],
            _ => &[],
        };
        targets.iter().filter_map(|&target| Hit::direct(target).node())
    }

    fn is_visible(&self, id: NodeId, viewer: NodeId) -> bool {
        match self[id].visibility {
            Visibility::Public => true,
            Visibility::Restricted => self.crate_id(id) == self.crate_id(viewer),
            Visibility::Private => self.ancestors(viewer).any(|it| it == self[id].module),
        }
    }

    fn is_in(&self, id: NodeId, namespace: Namespace) -> bool {
        match (&self[id].kind, namespace) {
            (_, Namespace::Import) => true,
            (Kind::ProcMacro, _) => matches!(namespace, Namespace::Macro | Namespace::Attribute),
            (_, Namespace::Attribute) => false,
            (Kind::Macro { .. }, _) => namespace == Namespace::Macro,
            (_, Namespace::Unknown | Namespace::Prefix) => true,
            (Kind::Module | Kind::Unreadable(_) | Kind::Trait | Kind::Alias, _) => {
                namespace == Namespace::Type
            }
            (Kind::Function, _) => namespace == Namespace::Value,
            _ => namespace != Namespace::Macro,
        }
    }
}
