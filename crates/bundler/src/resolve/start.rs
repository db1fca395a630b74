//! The first segment of a path, which may come from outside the module where it stands.

use super::{Hit, Query, Start, Target};
use crate::crates::{CrateId, Origin};
use crate::path::{Namespace, Path, marked_crate, name_of};
use crate::tree::{NodeId, Tree};

impl Tree<'_> {
    pub(super) fn first_segment(
        &self,
        module: NodeId,
        path: &Path,
        query: Query,
    ) -> (Start, Vec<Hit>) {
        let root = self.root_of(module);
        let own = (query.name == "crate").then(|| self.crate_id(module));
        if let Some(krate) = own.or_else(|| marked_crate(query.name)) {
            return self.crate_root(krate);
        }
        let is_import = query.asker.is_some() || path.namespace == Namespace::Import;
        let starts_at_root = self.crate_of(module).imports_from_root
            && (is_import || path.colons.is_some())
            && !matches!(query.name, "self" | "super");
        let near = match path.colons {
            _ if starts_at_root => self.in_root(root, query),
            None => self.in_module(module, query),
            Some(_) => None,
        };
        let may_be_crate =
            is_import || query.namespace == Namespace::Prefix || path.segments.len() > 1;
        let far = || match query.namespace {
            Namespace::Macro | Namespace::Attribute => self.macro_prelude(root, query),
            _ if may_be_crate => self.extern_prelude(root, query),
            _ => None,
        };
        near.or_else(far).unwrap_or((Start::Here, vec![]))
    }

    fn in_module(&self, module: NodeId, query: Query) -> Option<(Start, Vec<Hit>)> {
        let mut hits = self.step(module, query);
        if matches!(query.namespace, Namespace::Macro | Namespace::Import) {
            let macros = self.macros_in_scope(module, query.name);
            hits.extend(macros.iter().map(|&id| Hit::direct(Target::Node(id))));
        }
        (!hits.is_empty()).then_some((Start::Here, hits))
    }

    fn in_root(&self, root: NodeId, query: Query) -> Option<(Start, Vec<Hit>)> {
        let hits = self.step(root, query);
        (!hits.is_empty()).then_some((Start::InRoot(root), hits))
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
        let mut roots = used.flat_map(|&(import, _)| self.imported_nodes(import));
        roots.find_map(|root| self.in_root(root, query))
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
}
