//! What a module has under a name: its own items, its imports, and what its globs bring.

use std::collections::{BTreeSet, HashSet};
use std::mem::discriminant;

use syn::Item;

use super::{Hit, Query, Target};
use crate::cfg::Condition;
use crate::path::Namespace;
use crate::tree::{Kind, NodeId, Syntax, Tree, Visibility};

impl Tree<'_> {
    pub(super) fn step(&self, module: NodeId, query: Query) -> Vec<Hit> {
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
        let scope = &self[module].scope;
        let is_usable = |&&id: &&NodeId| Some(id) != query.asker && self.is_visible(id, viewer);
        let declared = scope.names.get(query.name).into_iter().flatten().filter(is_usable);
        let mut hits: Vec<_> = declared.flat_map(|&id| self.meanings(id)).collect();
        hits.retain(|hit| hit.node().is_none_or(|id| self.is_in(id, query.namespace)));
        if !hits.is_empty() && query.namespace == Namespace::Type {
            return hits;
        }
        let own: Vec<_> = hits.iter().filter_map(Hit::node).collect();
        let is_hidden = |it: NodeId| own.iter().any(|&own| self.hides(own, it));
        for &glob in scope.globs.iter().filter(is_usable) {
            for inside in self.imported_nodes(glob) {
                let found = match &self[inside].syntax {
                    Syntax::Item(Item::Enum(it)) => {
                        let variants = it.variants.iter().filter(|it| it.ident == query.name);
                        variants.map(|_| Hit::direct(Target::Node(inside))).collect()
                    }
                    _ => self.lookup(inside, query, module, seen),
                };
                for mut hit in found.into_iter().filter(|hit| !hit.node().is_some_and(is_hidden)) {
                    hit.via.insert(0, glob);
                    hits.push(hit);
                }
            }
        }
        hits
    }

    /// What the name of the item or import `id` stands for.
    fn meanings(&self, id: NodeId) -> Vec<Hit> {
        match &self[id].kind {
            Kind::Import(_, targets) => {
                targets.iter().map(|&target| Hit { target, via: vec![id] }).collect()
            }
            _ => vec![Hit::direct(Target::Node(id))],
        }
    }

    /// Whether the item `own` surely hides a namesake that a glob brings.
    fn hides(&self, own: NodeId, other: NodeId) -> bool {
        discriminant(&self[own].kind) == discriminant(&self[other].kind)
            && self[own].condition == Condition::Known(true)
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
